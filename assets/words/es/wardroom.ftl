### Spanish, model-translated from English.
### The player is addressed as "tú", in words that read well in both Spain and Latin America.
###
### 21 With Primes = 21 con Primos
### Sea Battle = Batalla Naval
### Battleboats = Cazabarcos
### Challenge, daily challenge = Reto, reto diario
### dealt hands, daily deal = Con reparto, reparto diario
### a daily = un juego diario
### the computer = la máquina (its name keeps the article, so it opens a sentence; the device is el equipo)
### game, round, table = partida, ronda, mesa
### tile = ficha (a value is masculine: el 5)
### target = meta
### bust = pasarse (to pass is pasar turno)
### mark, to fire = marca, activarse
### the marks = Subida, Bajada, Eco, Primo, Ancla, Flotador
### lay it out = ensayar
### officers = Cocinero, Contramaestre, Contador, Artillero, Cirujano, Navegante, Capitán, Almirante (all take "el")
### the wardroom = la cámara de oficiales
### lantern = farol
### sea chest = cofre
### rank = rango
### hint, undo = pista, deshacer
### practice = práctica
### puzzle = acertijo
### review = análisis, analizar
### coach = instructor
### best, fine, mistake = óptima, buena, error
### turning point = momento clave
### Records, a game's record = Historial, registro
### ranking, streak = ranking, racha
### commendation = mención
### ship, boat = barco (every class takes "el", so a launch is a Bote)
### square = casilla
### shot, to fire, salvo = tiro, disparar, salva
### miss, hit, sunk = agua, tocado, hundido (counted: fallos, impactos)
### wreck = barco hundido, or hundido
### across, down = en horizontal, en vertical
### power, to scan = poder, rastrear
### ranked = puntuable
### resign, give up = rendirse, abandonar
### room, seat, to host = sala, asiento, alojar
### seed = semilla

## Words that many screens use

wardroom = Wardroom
back = Atrás
close = Cerrar
done = Listo
next = Siguiente
menu = Menú
review = Análisis
hint = Pista
undo = Deshacer
settings = Ajustes
shots =
    { $count ->
        [one] { $count } tiro
       *[other] { $count } tiros
    }
turns =
    { $count ->
        [one] { $count } turno
       *[other] { $count } turnos
    }

## Lists, numbers and dates

list-comma = { $first }, { $second }
list-and = { $first } y { $second }
list-or = { $first } o { $second }
list-sentences = { $first } { $second }
percent = { $number } %
decimal = { $whole },{ $fraction }
thousands = { $high } { $low }
date = { $day } { $month } { $year }
day = { $day } { $month }
date-and-time = { $date }, { $time }
month =
    { $number ->
        [1] ene
        [2] feb
        [3] mar
        [4] abr
        [5] may
        [6] jun
        [7] jul
        [8] ago
        [9] sep
        [10] oct
        [11] nov
       *[12] dic
    }

## Names

level-easy = Fácil
level-normal = Normal
level-hard = Difícil
level-impossible = Imposible
kind-primes = 21 con Primos
kind-dealt = Con reparto
kind-daily-deal = Reparto diario
kind-officers = Los Oficiales
kind-primes-for-two = Primos para dos
kind-sea-battle = Batalla Naval
kind-battle-for-two = Batalla Naval para dos
kind-challenge = Reto
kind-daily = Reto diario
kind-boats-standard = Cazabarcos Estándar
kind-boats-expert = Cazabarcos Experto
game-against = { $game }, { $level }
game-against-friend = { $game } contra { $friend }
rule-set-wardroom = Wardroom
rule-set-classic = Clásicas
rule-set-russian = Rusas
rule-set-salvo = Salva
boats-standard = Estándar
boats-expert = Experto
power-missile = Misil
power-drone = Dron
power-coordinates = Coordenadas
name-player = Jugador
name-player-numbered = Jugador { $number }
name-computer = La máquina
name-house = La casa
ship-carrier = Portaaviones
ship-boxed-carrier = Portaaviones
ship-battleship = Acorazado
ship-cruiser = Crucero
ship-destroyer = Destructor
ship-submarine = Submarino
ship-launch = Bote
ship-boat = barco de { $length }
line-row = fila { $number }
line-column = columna { $number }

## The marks

mark-rising = Subida
mark-falling = Bajada
mark-echo = Eco
mark-prime = Primo
mark-anchor = Ancla
mark-lifebuoy = Flotador
mark-rising-explained = Subida da { $bonus } más si es mayor que la ficha anterior.
mark-falling-explained = Bajada da { $bonus } más si es menor que la ficha anterior.
mark-echo-explained = Eco da { $bonus } más si es igual a la ficha anterior.
mark-prime-explained = Primo da { $bonus } más si deja un total primo.
mark-anchor-explained = Ancla da { $bonus } más si cae en la meta, o a 1 o 2 de llegar.
mark-lifebuoy-explained = Flotador anota sus puntos aunque se pase.
tile-plain =
    { $value } ({ $points ->
        [one] { $points } punto
       *[other] { $points } puntos
    })
tile-marked =
    { $value } ({ $points ->
        [one] { $points } punto
       *[other] { $points } puntos
    }, { $mark })

## The officers, and the habit on each one's card

officer-cook = Cocinero
officer-bosun = Contramaestre
officer-purser = Contador
officer-gunner = Artillero
officer-surgeon = Cirujano
officer-navigator = Navegante
officer-captain = Capitán
officer-admiral = Almirante
officer-habit-most-points = Siempre juega la que más anota.
officer-habit-biggest = Siempre juega la ficha mayor.
officer-habit-five-first = Paga primero el 5; luego, la ficha menor.
officer-habit-higher = Juega la que sigue a la tuya o, si no, la menor.
officer-habit-copies = Copia tu ficha o, si no, juega la menor.
officer-habit-makes-prime = Deja un total primo o, si no, juega la mayor.
officer-habit-looks-ahead = Prevé cuatro fichas.
officer-habit-perfect = Su juego es perfecto.

## The officers' voices. $line is an occasion, and which of its three lines is wanted.
## "own" is the officer's and "your" the player's. "won" and "lost" are the officer's, of a table.
## A line on a mark, a bust or being outwitted shares a bubble with a reason, so it is short.

voice-cook =
    { $line ->
       *[greeting-1] Siéntate, { $name }, cielo. Aún está calentito.
        [greeting-2] Lávate las manos, { $name }. ¡Antes del postre, a jugar!
        [greeting-3] ¡Pasa, corazón! Yo siempre me sirvo el trozo mayor.
        [own-mark-1] ¡Uy, con más salsita!
        [own-mark-2] ¡Y la cereza encima!
        [own-mark-3] ¡Yo repito, cielo!
        [your-mark-1] Uy, qué buena sazón.
        [your-mark-2] ¿Quién te dio la receta?
        [your-mark-3] ¡Eso sí es una ración!
        [own-bust-1] ¡Ay, se me derramó!
        [own-bust-2] ¡Cielos, todo por el fogón!
        [own-bust-3] ¡Un cucharón de más!
        [your-bust-1] ¡Ojo con la olla, cielo!
        [your-bust-2] ¡Allá va la tapa!
        [your-bust-3] ¡Que rebosa, corazón!
        [outwitted-1] ¡Me pudo la gula!
        [outwitted-2] Me lo dejaste a propósito, ¿eh?
        [outwitted-3] No me resisto a un buen trozo.
        [won-1] No es nada, cielo. Toma un panecillo y vuelve.
        [won-2] Esta es mía, corazón. Queda más en la olla.
        [won-3] Casi a punto, { $name }. Cinco minutitos más.
        [lost-1] ¡Ni las migas dejaste! Llévate algo para el camino.
        [lost-2] En su punto, { $name }. Sírvete.
        [lost-3] ¡Estoy frito! Anda, ve con el Contramaestre.
        [tied-1] ¡Mitad y mitad! Así no come nadie. ¿Otra?
        [tied-2] Partido justo por la mitad, cielo.
        [tied-3] Raciones iguales. Voy a hacer más café.
    }
voice-bosun =
    { $line ->
       *[greeting-1] ¡Con brío, { $name }! ¡Lo más pesado, primero!
        [greeting-2] ¡Todos a cubierta! ¡Tú también, { $name }!
        [greeting-3] ¡En mi mesa no se afloja! ¡Siéntate!
        [own-mark-1] ¡Iza! ¡Y otro tirón!
        [own-mark-2] ¡Así se tira de un cabo!
        [own-mark-3] ¡Bien amarrado!
        [your-mark-1] ¡Buena maniobra!
        [your-mark-2] ¿Quién te enseñó ese nudo?
        [your-mark-3] ¡Eso sí es un tirón!
        [own-bust-1] ¡Rayos! ¡Se partió el cabo!
        [own-bust-2] ¡Todo por la borda!
        [own-bust-3] ¡Cuidado abajo!
        [your-bust-1] ¡Alto! ¡Te pasaste!
        [your-bust-2] ¡Allá va, al agua!
        [your-bust-3] ¡Aguanta ese cabo!
        [outwitted-1] ¡Atado con mi propio cabo!
        [outwitted-2] ¿Conque me enredé yo solo?
        [outwitted-3] ¡Me la jugaste, granuja!
        [won-1] ¡Arriba, { $name }! ¡Otra vez, con ganas!
        [won-2] ¡Poco nervio! ¡Tú das para más!
        [won-3] ¡Mesa mía! ¡Recoge el cabo y vuelve!
        [lost-1] ¡Impecable, { $name }! ¡Elige!
        [lost-2] ¡Ja! ¡Aún te haremos gente de mar!
        [lost-3] ¡Tiraste más! ¡Te rindo honores de silbato!
        [tied-1] ¡Iguales! ¡Nadie deja la cubierta!
        [tied-2] ¡Nadie cedió un palmo! ¡Otra!
        [tied-3] ¿Conque tira y afloja? ¡Pues a tirar!
    }
voice-purser =
    { $line ->
       *[greeting-1] Buenas noches, { $name }. Ya te abrí una cuenta.
        [greeting-2] Toma asiento. La silla son cuatro reales.
        [greeting-3] Yo pago mis deudas al día, { $name }. ¿Y tú?
        [own-mark-1] Con intereses, claro.
        [own-mark-2] Un modesto dividendo.
        [own-mark-3] Lo anoto como ganancia.
        [your-mark-1] Tendrás recibo, supongo.
        [your-mark-2] Un gasto imprevisto.
        [your-mark-3] Habrá que auditar eso.
        [own-bust-1] Números rojos. Qué vulgar.
        [own-bust-2] Lo paso a pérdidas.
        [own-bust-3] Un derroche lamentable.
        [your-bust-1] Has excedido tu límite.
        [your-bust-2] Esa cuenta queda cerrada.
        [your-bust-3] Sin fondos, por lo que veo.
        [outwitted-1] La prudencia tiene su precio.
        [outwitted-2] Has estado leyendo mis libros.
        [outwitted-3] Todo en regla, y con pérdidas.
        [won-1] El saldo me favorece. Se concede crédito.
        [won-2] Un pequeño déficit, { $name }. ¿Refinanciamos?
        [won-3] Todo pagado, gracias. Vuelve cuando gustes.
        [lost-1] Lo conté dos veces. Firma aquí por tu ficha.
        [lost-2] Los libros no mienten, { $name }. Por desgracia.
        [lost-3] Estoy en deuda contigo, y me disgusta. Elige.
        [tied-1] Las cuentas cuadran. Precioso, pero no decide.
        [tied-2] Ni un real de diferencia. Otra vez.
        [tied-3] Nadie debe nada. Reabrimos.
    }
voice-gunner =
    { $line ->
       *[greeting-1] ¡Elevación, { $name }! ¡Cada tiro, más alto!
        [greeting-2] ¡Más fuerte, { $name }! ¿A jugar, dices? ¡Espléndido!
        [greeting-3] ¡Fichas en batería! ¡Tápate los oídos!
        [own-mark-1] ¡Bum! ¡De lleno!
        [own-mark-2] ¡Carga doble!
        [own-mark-3] ¿Oíste cómo cayó?
        [your-mark-1] ¡Epa! ¡Nos responden!
        [your-mark-2] ¡Esa me despeinó!
        [your-mark-3] ¡Buena puntería!
        [own-bust-1] ¡Tiro largo, mil truenos!
        [own-bust-2] ¡Demasiada pólvora!
        [own-bust-3] ¡Por encima del mástil!
        [your-bust-1] ¡Largo! ¡Al mar!
        [your-bust-2] ¡Chof! ¡Muy lejos!
        [your-bust-3] ¡Reventaste el cañón!
        [outwitted-1] ¿Conque era un señuelo?
        [outwitted-2] ¡Bajo mis cañones, rayos!
        [outwitted-3] ¡Me salió por la culata!
        [won-1] ¡Alto el fuego! ¡Limpia y recarga, { $name }!
        [won-2] ¡Mesa mía! ¡Pero ya afinas el tiro!
        [won-3] ¡Adiós, mástil! ¡Repara y vira de nuevo!
        [lost-1] ¡Arrío la bandera! ¡Toma tu botín!
        [lost-2] ¡En plena santabárbara! ¡Bravo, { $name }!
        [lost-3] ¡Qué cañoneo! ¡Me zumban los oídos!
        [tied-1] ¡Tiro por tiro! ¡A recargar!
        [tied-2] ¡Mucho humo y nadie se hunde! ¡Otra!
        [tied-3] ¿Empate? ¿EMPATE? ¡Más pólvora!
    }
voice-surgeon =
    { $line ->
       *[greeting-1] Siéntate, { $name }. Casi no te va a doler.
        [greeting-2] Ah, la siguiente consulta. A ver esa mano.
        [greeting-3] Lo igual cura lo igual, { $name }. Respira con calma.
        [own-mark-1] Una pequeña incisión.
        [own-mark-2] Notarás un pinchazo.
        [own-mark-3] Tal como lo receté.
        [your-mark-1] Mm. Buenos reflejos.
        [your-mark-2] Eso dolió. Interesante.
        [your-mark-3] Un síntoma inesperado.
        [own-bust-1] La dosis fue excesiva.
        [own-bust-2] Ah. Una complicación.
        [own-bust-3] Este caso no se publica.
        [your-bust-1] Un claro cuadro de exceso.
        [your-bust-2] Eso dejará marca.
        [your-bust-3] Superaste la dosis.
        [outwitted-1] Me has diagnosticado.
        [outwitted-2] Un hábito crónico, me temo.
        [outwitted-3] Acerté la cura, no el paciente.
        [won-1] No es mortal, { $name }. Reposo, y otra vez.
        [won-2] El pronóstico es bueno. El resultado, no.
        [won-3] Tómate dos fichas y vuelve a verme.
        [lost-1] Un corte limpio, { $name }. Apenas lo noté.
        [lost-2] Certifico mi derrota. Toma una muestra.
        [lost-3] Notable. Te doy el alta.
        [tied-1] Paciente sin cambios. Repetimos la dosis.
        [tied-2] Cuadro estable. Qué aburrido.
        [tied-3] No es concluyente. Pido una segunda opinión.
    }
voice-navigator =
    { $line ->
       *[greeting-1] ¿Eh? Ah, { $name }. Estaba contando estrellas.
        [greeting-2] Cada total es un lugar, { $name }. ¿Zarpamos?
        [greeting-3] Me guío por los primos, { $name }. Nunca se mueven.
        [own-mark-1] Lo decían las estrellas.
        [own-mark-2] Qué buen viento.
        [own-mark-3] Justo según mi estima.
        [your-mark-1] Oh, qué hermoso rumbo.
        [your-mark-2] Eso no estaba en mi carta.
        [your-mark-3] Encontraste una corriente.
        [own-bust-1] Ah. Eso debe de ser tierra.
        [own-bust-2] Me salí del mapa.
        [own-bust-3] ¿Quién puso ahí ese arrecife?
        [your-bust-1] Dejaste atrás el puerto.
        [your-bust-2] Aquí hay dragones.
        [your-bust-3] Encallaste, me parece.
        [outwitted-1] Me moviste el faro.
        [outwitted-2] Buen rumbo, puerto equivocado.
        [outwitted-3] Seguí mi estrella hasta las rocas.
        [won-1] Por un grado, { $name }. Vuelve al sextante.
        [won-2] Llegué antes a puerto. Ya cambiará la marea.
        [won-3] Solo es un rodeo. Las estrellas esperan.
        [lost-1] Hallaste un paso que no estaba en mis cartas.
        [lost-2] Tierra, { $name }. Le pondré tu nombre a un cabo.
        [lost-3] Perdido, y por una ruta tan bonita.
        [tied-1] La misma latitud exacta. Qué rareza.
        [tied-2] Navegamos en círculo. ¿Otra vez?
        [tied-3] Calma chicha. Esperemos la marea.
    }
voice-captain =
    { $line ->
       *[greeting-1] Descansa, { $name }. Tengo buenos informes de ti.
        [greeting-2] Venciste a seis de mis oficiales, { $name }. A ver cómo.
        [greeting-3] Yo miro lejos, { $name }. Te sugiero lo mismo.
        [own-mark-1] Según el plan.
        [own-mark-2] Tal como ordené.
        [own-mark-3] Deber cumplido, y algo más.
        [your-mark-1] Consta en la bitácora.
        [your-mark-2] Bien. Continúa.
        [your-mark-3] Eso es iniciativa.
        [own-bust-1] Asumo la responsabilidad.
        [own-bust-2] Decisión mía. Que conste.
        [own-bust-3] Aquí terminamos.
        [your-bust-1] Confío en que fue adrede.
        [your-bust-2] Cruzaste la línea.
        [your-bust-3] Una orden audaz.
        [outwitted-1] Viste más lejos que yo.
        [outwitted-2] Eso no lo vi venir.
        [outwitted-3] Me ganaste la maniobra. Mm.
        [won-1] Aún no, { $name }. Reorganízate y preséntate.
        [won-2] Buen plan. Le faltó una ficha.
        [won-3] Yo también he perdido barcos. Otra.
        [lost-1] Mi sable, { $name }. El Almirante te recibirá.
        [lost-2] Buen combate. Te citaré en el parte.
        [lost-3] El barco es tuyo. Elige tu botín.
        [tied-1] Digno empate. Pero no decide nada.
        [tied-2] Nadie cede. Vuelve a tu puesto.
        [tied-3] Tablas. Volvemos al combate.
    }
voice-admiral =
    { $line ->
       *[greeting-1] Así que tú eres { $name }. Te esperaba.
        [greeting-2] Cincuenta años en esta mesa, criatura. Empieza.
        [greeting-3] Yo no cometo errores, { $name }. Trae mejor mano.
        [own-mark-1] Naturalmente.
        [own-mark-2] Como le enseñé al Capitán.
        [own-mark-3] Privilegios del rango.
        [your-mark-1] Ah. Ahí está la chispa.
        [your-mark-2] Yo habría hecho lo mismo.
        [your-mark-3] Elegiste bien esa ficha.
        [own-bust-1] Mis naves las hundo yo.
        [own-bust-2] Con eso basta.
        [own-bust-3] Ya vi suficiente.
        [your-bust-1] ¿Quemas tus naves?
        [your-bust-2] Lo hice una vez, de joven.
        [your-bust-3] Bien. Le pones fin.
        [outwitted-1] Hasta lo mejor tiene un precio.
        [outwitted-2] Poco me dejas, criatura.
        [outwitted-3] Conque ese era tu plan.
        [won-1] Casi, { $name }. A mí me llevó once intentos.
        [won-2] Esta noche la flota sigue siendo mía. Vuelve.
        [won-3] No es deshonra. Revisa tu cofre.
        [lost-1] Por fin. Toma mi silla, { $name }. Es tuya.
        [lost-2] Cincuenta años esperando esto. Gracias.
        [lost-3] Arrío mi insignia, y con gusto.
        [tied-1] ¿A mi altura? Pocos pueden decirlo. Otra.
        [tied-2] Empate. Empiezo a divertirme.
        [tied-3] Ninguna bandera baja. Una vez más.
    }

## Steps of a campaign that the rules refuse

misstep-no-campaign = Solo una campaña tiene mesas y premios.
misstep-no-table = Ningún oficial se ha sentado a la siguiente mesa.
misstep-choosing = A la mesa le queda una ronda por repartir.
misstep-playing = Hay una ronda en juego.
misstep-reward = Primero hay que elegir un premio.
misstep-over = La campaña terminó.
misstep-not-in-chest = En el cofre no hay ningún { $tile }.
misstep-other-table = La meta y la mano del oficial deben ser las de la mesa.
misstep-no-such-reward = El premio es una ficha del oficial, o una de sus marcas en una ficha sin marca del cofre.

## Moves that the rules refuse

illegal-other-game = Esa jugada es de otro juego.
illegal-resigning = Solo es posible rendirse en una partida de dos bandos que siga en juego, y no en una campaña.
illegal-not-your-turn = Le toca al otro bando.
illegal-round-over = La ronda terminó.
illegal-played = El { $tile } ya se jugó. Elige { $hand }.
illegal-no-tile = No hay ficha { $value }. Elige { $hand }.
illegal-round-unfinished = La ronda anterior está sin terminar: su total es solo { $total }.
illegal-extra-round = La partida terminó en la ronda { $last }.
illegal-starter = Los bandos se turnan para empezar.
illegal-game-over = La partida terminó.
illegal-used-up = { $power }: no quedan usos.
illegal-off-board = { $square } está fuera del tablero.
illegal-tried = Ya se disparó a { $square }. Elige otra casilla.
illegal-clear = { $square } está junto a un barco hundido, así que no puede haber otro. Elige otra casilla.
illegal-aimed-twice = La salva apunta dos veces a { $square }. Cada tiro necesita su casilla.
illegal-salvo-size =
    { $due ->
        [one] Esta salva tiene 1 tiro, no { $aimed }.
       *[other] Esta salva tiene { $due } tiros, no { $aimed }.
    }
illegal-no-salvos = Con estas reglas no hay salvas.
illegal-salvos-only = Con estas reglas, cada turno es una salva.
illegal-no-line = No hay { $line }.
illegal-nothing-to-show = Ya se ven todos los barcos a flote.
no-undo-nothing = No tienes nada que deshacer en esta ronda.
no-undo-at-sea = En los juegos navales no se puede deshacer.
no-undo-in-campaign = En la mesa de un oficial no se puede deshacer.
no-undo-game-over = La partida terminó y el resultado es firme. En su análisis puedes reintentar una jugada.

## Entries that are refused

bad-level = Los niveles son {"easy"}, {"normal"}, {"hard"} e {"impossible"}.
bad-seed = Una semilla es un número entero de 0 a { $most }.
bad-length = Una partida tiene de { $least } a { $most } rondas.
bad-rank = Elige un rango de { $least } a { $most }.
bad-hand-value = Ninguna ficha tiene el valor { $value }. Puede ser { $values }.
bad-hand-points = Una ficha da de { $least } a { $most } puntos, no { $points }.
bad-hand-count = Una mano tiene { $size } fichas, no { $count }.
bad-hand-repeated = Una mano tiene cinco valores distintos, y esta repite el { $value }.
bad-hand-no-five = Una mano debe tener un 5.
bad-target = La meta es un número de { $least } a { $most }.
bad-name-length = Un nombre tiene de 3 a 10 caracteres; ese tiene { $count }.
bad-name-huge = Un nombre tiene de 3 a 10 caracteres; ese es larguísimo.
bad-name-control = Un nombre tiene de 3 a 10 caracteres, ninguno de control ni invisible.
bad-square = Una casilla es una letra de columna y un número de fila, como {"E5"}.
bad-pair = Una casilla son dos números de 0 a { $last }, como (2,3).
bad-pair-off-board = ({ $x },{ $y }) está fuera del tablero: {"x"} e {"y"} van de 0 a { $last }.
bad-salvo = Ninguna salva tiene más de { $most } tiros.
bad-ship = Un barco se indica por sus dos extremos, como {"A1-C1"}.
bad-ship-diagonal = { $ship } no está en horizontal ni en vertical.
bad-move = Una jugada es una casilla, como (2,3), o {"missile"} (2,3), {"drone r"} 2, {"drone c"} 2 o {"coordinates"}.
bad-drone-direction = El dron lleva {"r"} para una fila o {"c"} para una columna, y un número de 0 a { $last }.
bad-drone-line = La línea del dron es un número de 0 a { $last }.
bad-fleet-no-such-class = Un barco mide de 1 a 6 casillas, no { $length }.
bad-fleet-empty = Una flota necesita al menos un barco, de 1 a 6 casillas.
bad-fleet-no-room = Esta flota no cabe con los barcos separados. Quita uno o deja que se toquen.
bad-fleet-too-many = Una flota tiene de 0 a { $most } barcos de la clase { $ship }.
bad-lengths-player = Los barcos del jugador deben medir { $lengths }.
bad-lengths-computer = Los barcos del rival deben medir { $lengths }.
bad-layout-off-board = { $ship } se sale del tablero.
bad-layout-touch = { $ship } toca a { $other }, y con estas reglas los barcos no pueden tocarse.
bad-layout-overlap = { $ship } se superpone a { $other }.

## What is wrong with a file. Each follows a colon or "because", and a $detail is a library's own.

illegal-setup = la configuración no es válida. { $rule }
illegal-round = la ronda { $round } no es válida. { $rule }
illegal-round-move = la jugada { $number } de la ronda { $round } no es válida. { $rule }
illegal-table = la mesa { $table } no es válida. { $rule }
illegal-resignation = la rendición no es válida. { $rule }
illegal-move = la jugada { $number } no es válida. { $rule }
document-too-large = supera el límite de 1 MiB
document-newer = está en el formato { $format }, de una versión más reciente de Wardroom
document-empty = no contiene nada
document-damaged = el contenido está incompleto o dañado
document-is-export = es una exportación de muchas partidas, que se abre con Importar, y no una sola partida
document-no-such-seat = un asiento es 0 o 1
document-solo-in-format-2 = un Reto o una partida de Cazabarcos se escribe en el formato 1, no en el 2
document-launch-in-format-1 = tiene un barco de una casilla, que requiere el formato 2
document-cut-short = el contenido está incompleto ({ $detail })
document-not-json = no es JSON válido ({ $detail })
document-bad-field = en `{ $path }`: { $detail }
document-missing-field = falta el campo `{ $field }`
document-no-format = no es un objeto JSON con "{"format"}": { $expected }

## Requests that the game refuses

refusal-no-such-entry = Elige 1, 2, 3 o 4. {"P"} abre los acertijos; {"R"}, el historial.
refusal-no-layout = No se encontró forma de colocar esa flota.
refusal-ships-touch = Dos barcos se tocan. Deja una casilla entre ellos, también en las esquinas.
refusal-same-name = Ese es tu nombre. Tu amigo necesita otro.
refusal-not-for-two = Entre dos se puede jugar al Clásico, con reparto o a Batalla Naval.
refusal-no-hints-for-two = Entre dos personas no hay pistas.
refusal-not-connected = No hay conexión con el servidor.
refusal-move-on-its-way = Tu última jugada aún va en camino.
refusal-no-undo-online = En línea no se puede deshacer una jugada.
refusal-no-randomness = Este sistema no dio números aleatorios, así que no se puede proteger un asiento.
address-no-code = El código de una sala tiene seis letras.
address-no-server = Eso no es la dirección de un servidor, como https://example.org o 192.168.1.20:2121.
address-not-http = La dirección de un servidor empieza por http:// o https://.
address-no-link = Eso no es el enlace de una sala, como https://example.org/room/KRTBHE.
address-too-long = Una dirección puede tener hasta { $most } caracteres.
message-other-protocol = El mensaje usa el protocolo { $other }, y esta versión usa el { $version }.
message-malformed = No se puede leer el mensaje: { $detail }
view-bad-setup = El servidor describió un juego que Wardroom no tiene.
view-bad-seats = El servidor describió mal los asientos.
view-bad-moves = El servidor envió una jugada contraria a las reglas.
view-bad-results = El servidor envió resultados que ninguna flota podría dar.
view-bad-fleet = El servidor envió una flota contraria a las reglas.
view-bad-phase = El servidor envió un turno que no cuadra con las jugadas.
socket-unreachable = No se puede conectar con el servidor.
socket-unreachable-because = No se puede conectar con el servidor: { $detail }.
socket-too-many = El servidor recibió demasiadas llamadas de tu dirección. Aceptará más dentro de un rato.
socket-server-down = El servidor está fuera de servicio (estado { $status }).
socket-declined = Lo que responde en esa dirección no es un servidor de Wardroom (estado { $status }).
socket-insecure = Esta página usa https, y el navegador no le deja conectar con un servidor http. Abre la página del propio servidor.
socket-silent = El servidor no responde.
socket-dropped = Se perdió la conexión.
socket-frame-too-long = El servidor envió un mensaje demasiado largo.
code-room-taken = Otra sala tiene ese código.
code-no-such-room = No hay ninguna sala con ese código. Revisa las letras o pide otro enlace a tu amigo.
code-room-full = Esa sala ya tiene dos jugadores.
code-bad-token = El servidor no reconoce este asiento.
code-not-your-turn = No es tu turno.
code-stale = La partida avanzó desde que se hizo esa jugada.
code-protocol = El servidor usa una versión de Wardroom incompatible con esta.
code-too-fast = El servidor recibió demasiadas solicitudes tuyas. Espera un poco y reinténtalo.
code-server-full = En el servidor no cabe otra sala. Inténtalo más tarde.
code-storage = El servidor no pudo guardarlo, así que nada cambió. Inténtalo más tarde.
code-replaced = Esta partida se abrió en otro lugar.
code-room-closed = La sala se cerró.
code-other = El servidor lo rechazó.
server-refused = El servidor lo rechazó: { $message }
server-unreadable = El servidor envió algo que no es de Wardroom. { $cause }
refusal-ships-overlap = Los barcos pueden tocarse, pero no superponerse. Mueve los marcados.
refusal-ships-unplaced =
    { $count ->
        [one] Falta { $count } barco por colocar.
       *[other] Faltan { $count } barcos por colocar.
    }
refusal-moved-on = Esta partida siguió en otra ventana. Así va ahora.
refusal-try-taken = El intento de hoy ya se usó, así que este es de práctica.
refusal-try-under-way = { $name } tiene a medias el intento de hoy. Nadie más puede verlo hasta que termine.
refusal-no-such-puzzle = Elige un acertijo del 1 al { $count }.
refusal-no-retry-for-two = Una partida entre dos personas no se puede reintentar desde su análisis.
refusal-no-retry-in-campaign = La mesa de un oficial no se puede reintentar desde su análisis.
refusal-puzzle-solved = Este ya está resuelto.
refusal-wrong-answer = { $refutation } Prueba otra.
refusal-off-script = En una partida eliges tú. En esta lección, juega el { $tile }.
refusal-no-help-in-lesson = En la ronda guiada y los acertijos no hay pistas ni se puede deshacer.
refusal-no-hints-left = No quedan pistas en esta campaña.
refusal-rank-closed = El rango { $rank } se abre al vencer al Almirante en el rango { $below }.
refusal-not-own-move = Ve primero a una jugada del jugador.
refusal-no-review-open = No hay ningún análisis al que volver.
no-review-illegal = Esa partida no se puede analizar porque { $cause }
no-review-unfinished = Una partida naval solo se puede analizar cuando termina.
no-review-no-shot = No hay ningún tiro que analizar.
no-review-no-round = No hay ninguna ronda terminada que analizar.
no-review-moves-dropped = Las jugadas de esa partida ya no se conservan.

## Notices from the game

notice-resumes-early = La partida se reanuda en un punto anterior porque { $cause }
notice-review-stops-early = El análisis se detiene antes del final porque { $cause }
notice-shows-daily-fleet = Esa partida contiene la flota de hoy. Queda guardada y se abrirá cuando hagas tu intento.
notice-shows-daily-deal = Esa partida es el reparto de hoy. Queda guardada y se abrirá cuando hagas tu intento.
notice-save-spoiled = Ese registro revela una partida guardada, que pasa a ser de práctica.
notice-waiting-game-opens = Aquí está la partida compartida que esperaba a tu intento.

## Why a tile was chosen
## $voice is "computer" when it explains its own tile, and "advice" in a hint.

reason-last-tile =
    { $voice ->
        [advice] Juega el { $tile }: es tu última ficha.
       *[computer] Jugué el { $tile }: es mi última ficha.
    }
reason-all-bust =
    { $voice ->
        [advice] Juega el { $tile }: todas tus fichas se pasan, y hay que jugar.
       *[computer] Jugué el { $tile }: todas mis fichas se pasan, y hay que jugar.
    }
reason-bust-wins =
    { $voice ->
        [advice] Juega el { $tile }: al pasarte cierras la ronda y ganas { $own } a { $other }.
       *[computer] Jugué el { $tile }: al pasarme cierro la ronda y gano { $own } a { $other }.
    }
reason-bust-ties =
    { $voice ->
        [advice] Juega el { $tile }: al pasarte cierras la ronda en empate, { $own } a { $other }.
       *[computer] Jugué el { $tile }: al pasarme cierro la ronda en empate, { $own } a { $other }.
    }
reason-bust-loses =
    { $voice ->
        [advice] Juega el { $tile }: al pasarte cierras la ronda, aunque pierdes { $own } a { $other }.
       *[computer] Jugué el { $tile }: al pasarme cierro la ronda, aunque pierdo { $own } a { $other }.
    }
reason-target-wins =
    { $voice ->
        [advice] Juega el { $tile }: cae en la meta, cierra la ronda y ganas { $own } a { $other }.
       *[computer] Jugué el { $tile }: cae en la meta, cierra la ronda y gano { $own } a { $other }.
    }
reason-target-ties =
    { $voice ->
        [advice] Juega el { $tile }: cae en la meta y cierra la ronda en empate, { $own } a { $other }.
       *[computer] Jugué el { $tile }: cae en la meta y cierra la ronda en empate, { $own } a { $other }.
    }
reason-target-loses =
    { $voice ->
        [advice] Juega el { $tile }: cae en la meta y cierra la ronda, aunque pierdes { $own } a { $other }.
       *[computer] Jugué el { $tile }: cae en la meta y cierra la ronda, aunque pierdo { $own } a { $other }.
    }
reason-most-points =
    { $voice ->
        [advice] { $points ->
            [one] Juega el { $tile }: anota { $points } punto, el máximo de tu mano.
           *[other] Juega el { $tile }: anota { $points } puntos, el máximo de tu mano.
        }
       *[computer] { $points ->
            [one] Jugué el { $tile }: anota { $points } punto, el máximo de mi mano.
           *[other] Jugué el { $tile }: anota { $points } puntos, el máximo de mi mano.
        }
    }
reason-most-points-that-fit =
    { $voice ->
        [advice] { $points ->
            [one] Juega el { $tile }: anota { $points } punto, el máximo de las fichas que aún caben.
           *[other] Juega el { $tile }: anota { $points } puntos, el máximo de las fichas que aún caben.
        }
       *[computer] { $points ->
            [one] Jugué el { $tile }: anota { $points } punto, el máximo de las fichas que aún caben.
           *[other] Jugué el { $tile }: anota { $points } puntos, el máximo de las fichas que aún caben.
        }
    }
reason-biggest =
    { $voice ->
        [advice] Juega el { $tile }: es la mayor de las tuyas que aún cabe.
       *[computer] Jugué el { $tile }: es la mayor de las mías que aún cabe.
    }
reason-clears-penalty =
    { $voice ->
        [advice] { $points ->
            [one] Juega el { $tile }: anota { $points } punto y te evita perder 3.
           *[other] Juega el { $tile }: anota { $points } puntos y te evita perder 3.
        }
       *[computer] { $points ->
            [one] Jugué el { $tile }: anota { $points } punto y me evita perder 3.
           *[other] Jugué el { $tile }: anota { $points } puntos y me evita perder 3.
        }
    }
reason-shuts-out-five =
    { $voice ->
        [advice] { $points ->
            [one] Juega el { $tile }: anota { $points } punto, y mi 5 ya se pasaría.
           *[other] Juega el { $tile }: anota { $points } puntos, y mi 5 ya se pasaría.
        }
       *[computer] { $points ->
            [one] Jugué el { $tile }: anota { $points } punto, y tu 5 ya se pasaría.
           *[other] Jugué el { $tile }: anota { $points } puntos, y tu 5 ya se pasaría.
        }
    }
reason-avoids =
    { $voice ->
        [advice] Juega el { $tile }: el { $tempting } anota más, pero yo podría forzar la victoria.
       *[computer] Jugué el { $tile }: el { $tempting } anota más, pero ya veo cómo me ganarías.
    }
reason-leaves =
    { $voice ->
        [advice] Juega el { $tile }: a { $room } de la meta, puedes guardarte una ficha de más puntos.
       *[computer] Jugué el { $tile }: a { $room } de la meta, puedo guardarme una ficha de más puntos.
    }
reason-denies =
    { $voice ->
        [advice] Juega el { $tile }: el { $tempting } anota más, pero me dejaría activar mi { $mark }.
       *[computer] Jugué el { $tile }: el { $tempting } anota más, pero te dejaría activar tu { $mark }.
    }
reason-forgoes =
    { $voice ->
        [advice] Juega el { $tile }: el { $tempting } activaría ya su marca, pero puedes guardártelo.
       *[computer] Jugué el { $tile }: el { $tempting } activaría ya su marca, pero me lo guardo.
    }
reason-mark-counted = Eso incluye { $bonus } por { $mark }.
reason-lifebuoy-counted = Su Flotador salva esos puntos.
reason-mark-fires = Con { $mark }, anota { $points }.
reason-lifebuoy-fires = Con Flotador, aún anota { $points }.
reason-only-win =
    { $voice ->
        [advice] Juega el { $tile }: es la única ficha que gana haga yo lo que haga.
       *[computer] Jugué el { $tile }: es la única ficha que gana hagas lo que hagas.
    }
reason-wins =
    { $voice ->
        [advice] Juega el { $tile }: así puedes ganar haga yo lo que haga.
       *[computer] Jugué el { $tile }: así puedo ganar hagas lo que hagas.
    }
reason-holds-tie =
    { $voice ->
        [advice] Juega el { $tile }: asegura al menos el empate.
       *[computer] Jugué el { $tile }: asegura al menos el empate.
    }
reason-holds-tie-with-traps =
    { $voice ->
        [advice] { $losing ->
            [one] Juega el { $tile }: asegura el empate, y { $losing } de mis { $replies } respuestas pierde.
           *[other] Juega el { $tile }: asegura el empate, y { $losing } de mis { $replies } respuestas pierden.
        }
       *[computer] { $losing ->
            [one] Jugué el { $tile }: asegura el empate, y { $losing } de tus { $replies } respuestas pierde.
           *[other] Jugué el { $tile }: asegura el empate, y { $losing } de tus { $replies } respuestas pierden.
        }
    }
reason-resists =
    { $voice ->
        [advice] Juega el { $tile }: aún puedo ganar, pero solo con { $winning } de mis { $replies } respuestas.
       *[computer] Jugué el { $tile }: aún puedes ganar, pero solo con { $winning } de tus { $replies } respuestas.
    }
reason-lost =
    { $voice ->
        [advice] Juega el { $tile }: puedo ganar hagas lo que hagas, y ninguna tiende más trampas.
       *[computer] Jugué el { $tile }: puedes ganar haga yo lo que haga, y ninguna tiende más trampas.
    }

## An officer's plain reason, and a hint against an officer
## $result is "win", "tie" or "loss", and $by is its margin.

reason-habit-most-points = Jugué el { $tile }: anota { $points }, y ninguna da más.
reason-habit-biggest = Jugué el { $tile }: es mi ficha mayor.
reason-habit-five-first = Jugué el { $tile }: primero pago el 5.
reason-habit-five-paid = Jugué el { $tile }: pagado el 5, juego la menor.
reason-habit-higher = Jugué el { $tile }: es la que sigue a la tuya.
reason-habit-none-higher = Jugué el { $tile }: si no puedo subir, juego la menor.
reason-habit-copies = Jugué el { $tile }: copia la tuya.
reason-habit-no-copy = Jugué el { $tile }: si no puedo copiar, juego la menor.
reason-habit-prime = Jugué el { $tile }: deja un total primo.
reason-habit-no-prime = Jugué el { $tile }: sin primos al alcance, juego la mayor.
reason-habit-looks-ahead = Jugué el { $tile }: a cuatro fichas, no veo nada mejor.
reason-habit-perfect = Jugué el { $tile }: ninguna me da un final mejor.
reason-foresees =
    { $result ->
        [win] Juega el { $tile }: responderá con el { $reply }, y puedes acabar la ronda { $by } arriba.
        [tie] Juega el { $tile }: responderá con el { $reply }, y puedes empatar la ronda.
       *[loss] Juega el { $tile }: responderá con el { $reply }, y puedes acabar la ronda solo { $by } abajo.
    }
reason-decides =
    { $result ->
        [win] Juega el { $tile }: responderá con el { $reply }, y puedes ganar la mesa por { $by }.
        [tie] Juega el { $tile }: responderá con el { $reply }, y aún puedes empatar la mesa.
       *[loss] Juega el { $tile }: responderá con el { $reply }. La mesa está perdida, pero solo por { $by }.
    }
reason-decides-end =
    { $result ->
        [win] Juega el { $tile }: cierra la ronda, y ganas la mesa por { $by }.
        [tie] Juega el { $tile }: cierra la ronda y empata la mesa, y no hay nada mejor.
       *[loss] Juega el { $tile }: pierde la mesa por { $by }, y no hay nada mejor.
    }
reason-foresees-end =
    { $result ->
        [win] Juega el { $tile }: cierra la ronda con { $by } a tu favor, y no hay nada mejor.
        [tie] Juega el { $tile }: cierra la ronda en empate, y no hay nada mejor.
       *[loss] Juega el { $tile }: cierra la ronda con { $by } en tu contra, y no hay nada mejor.
    }

## Why the computer fired where it did

aim-untried = Disparé a { $square }: aún no había probado ahí.
aim-near-hit = Disparé a { $square }: toqué algo cerca.
aim-next-to-hit = Disparé a { $square }: está junto a un tocado que me falta hundir.
aim-in-line = Disparé a { $square }: mis impactos van en línea, y el barco debe de seguir.
aim-chequerboard = Disparé a { $square }: busco en casillas alternas, como en un damero.
aim-fills-gaps = Disparé a { $square }: agoté mi damero y ahora relleno los huecos.
aim-could-lie =
    { $ways ->
        [one] Disparé a { $square }: tus barcos podrían ocuparla de { $ways } forma.
       *[other] Disparé a { $square }: tus barcos podrían ocuparla de { $ways } formas.
    }
aim-could-run-on =
    { $ways ->
        [one] Disparé a { $square }: un barco tocado podría llegar ahí de { $ways } forma.
       *[other] Disparé a { $square }: un barco tocado podría llegar ahí de { $ways } formas.
    }
aim-likeliest =
    { $basis ->
        [habits] Disparé a { $square }: por tus hábitos es la más probable, en torno al { $chance }.
       *[chance] Disparé a { $square }: es la más probable, en torno al { $chance }.
    }
aim-wastes-fewest =
    { $basis ->
        [habits] Disparé a { $square }: por tus hábitos ronda el { $chance } y, a la larga, es la que menos tiros gasta.
       *[chance] Disparé a { $square }: ronda el { $chance } y, a la larga, es la que menos tiros gasta.
    }
aim-crowds-small-ships =
    { $basis ->
        [habits] Disparé a { $square }: por tus hábitos ronda el { $chance }, y quita espacio a tus barcos pequeños.
       *[chance] Disparé a { $square }: ronda el { $chance }, y quita espacio a tus barcos pequeños.
    }
aim-salvo-searches = Repartí mi salva por aguas sin explorar.
aim-salvo-follows-up =
    { $shots ->
        [one] Apunté { $shots } tiro de mi salva cerca de un tocado que me falta hundir.
       *[other] Apunté { $shots } tiros de mi salva cerca de lo que toqué y me falta hundir.
    }
aim-salvo-weighed =
    { $basis ->
        [habits] Apunté mi salva en conjunto: por tus hábitos esperaba unos { $hits } impactos.
       *[chance] Apunté mi salva en conjunto: esperaba unos { $hits } impactos.
    }

## A hint at sea

aim-hint = Prueba { $square }: hay barco en cerca del { $chance } de las colocaciones posibles.
aim-hint-salvo = Prueba { $squares }: juntas prometen unos { $hits } impactos.
aim-hint-rough = Prueba { $square }. En un mar tan lleno, el cálculo es solo aproximado.

## The habits that Impossible finds

habit-favourite-direction = Algunos barcos tienen orientación favorita.
habit-across = Tus barcos suelen ir en horizontal.
habit-down = Tus barcos suelen ir en vertical.
habit-same-berths = Repites las mismas posiciones.
habit-alternate = Tus barcos van en filas, columnas o casillas alternas.
habit-favourite-squares = Tienes casillas favoritas.
habit-right = Prefieres la derecha.
habit-left = Prefieres la izquierda.
habit-bottom = Prefieres la zona baja.
habit-top = Prefieres la zona alta.
habit-edges = Prefieres los bordes.
habit-away-from-edges = Te alejas de los bordes.
habit-avoids-squares = Evitas algunas casillas.
habit-close = Pones los barcos muy juntos.
habit-apart = Pones los barcos separados.
habit-gathered = Tus barcos suelen reunirse en una zona.
habit-scattered = Repartes los barcos por el tablero.
habit-lined-up = Tus barcos suelen alinearse.
habit-seldom-lined-up = Tus barcos rara vez se alinean.

## The arena's ways to place a fleet

style-uniform = Toda colocación es igual de probable
style-rim = Todos los barcos van por el borde
style-apart = Ningún barco toca a otro, ni por una esquina
style-across = Todos los barcos van en horizontal
style-parallel = Todos en horizontal en una partida, y en vertical en otra
style-huddled = Cada barco toca a uno anterior
style-corner = Todos abajo a la derecha, en dos tercios de cada lado
style-repeat = Una colocación para toda la serie
style-rota = Tres colocaciones por turno
style-change = Quince partidas en el borde y quince lejos de él
style-fickle = En el borde y lejos de él, por turno

## The coach

coach-grade-best = Óptima
coach-grade-fine = Buena
coach-grade-mistake = Error

## The coach on a tile
## $result and $best are "win", "tie" or "loss", and $by and $best_by are their margins.

coach-you-played = Jugaste el { $tile }
coach-player-played = { $name } jugó el { $tile }
coach-computer-played = La máquina jugó el { $tile }
coach-forced = Era la última ficha de la mano.
coach-upshot =
    { $result ->
        [win] Gana por { $by }
        [tie] Empata
       *[loss] Pierde por { $by }
    }
coach-best =
    { $result ->
        [win] Con juego perfecto gana por { $by }, y no hay ficha mejor.
        [tie] Con juego perfecto empata, y no hay ficha mejor.
       *[loss] Con juego perfecto pierde por { $by }, y no hay ficha mejor.
    }
coach-trap =
    { $result ->
        [win] Con juego perfecto gana por { $by }, y es la que más ocasiones me da de fallar.
        [tie] Con juego perfecto empata, y es la que más ocasiones me da de fallar.
       *[loss] Con juego perfecto pierde por { $by }, y es la que más ocasiones me da de fallar.
    }
coach-fine =
    { $result ->
        [win] Con juego perfecto gana por { $by }.
        [tie] Con juego perfecto empata.
       *[loss] Con juego perfecto pierde por { $by }.
    }
coach-a-little-better =
    { $result ->
        [win] El { $tile } es algo mejor: gana por { $by }.
        [tie] El { $tile } es algo mejor: empata.
       *[loss] El { $tile } es algo mejor: pierde por { $by }.
    }
coach-better-tile =
    { $result ->
        [win] Era mejor el { $tile }, que gana por { $by }.
        [tie] Era mejor el { $tile }, que empata.
       *[loss] Era mejor el { $tile }, que pierde por { $by }.
    }
coach-refuted =
    { $result ->
        [win] El { $tile } gana por { $by } si respondo con mi { $reply }.
        [tie] El { $tile } empata si respondo con mi { $reply }.
       *[loss] El { $tile } pierde por { $by } si respondo con mi { $reply }.
    }
coach-trap-for =
    { $result ->
        [win] Con juego perfecto gana por { $by }, y es la que da a { $name } más ocasiones de fallar.
        [tie] Con juego perfecto empata, y es la que da a { $name } más ocasiones de fallar.
       *[loss] Con juego perfecto pierde por { $by }, y es la que da a { $name } más ocasiones de fallar.
    }
coach-refuted-by =
    { $result ->
        [win] El { $tile } gana por { $by } si { $name } responde con el { $reply }.
        [tie] El { $tile } empata si { $name } responde con el { $reply }.
       *[loss] El { $tile } pierde por { $by } si { $name } responde con el { $reply }.
    }
coach-ends-round =
    { $result ->
        [win] El { $tile } cierra la ronda y gana por { $by }.
        [tie] El { $tile } cierra la ronda y empata.
       *[loss] El { $tile } cierra la ronda y pierde por { $by }.
    }
coach-reply =
    { $result ->
        [win] Con juego perfecto desde aquí, gana por { $by }.
        [tie] Con juego perfecto desde aquí, empata.
       *[loss] Con juego perfecto desde aquí, pierde por { $by }.
    }
coach-slip =
    { $best ->
        [win] { $result ->
            [tie] Fue un desliz: su { $better } gana por { $best_by }, pero el { $tile } empata.
           *[loss] Fue un desliz: su { $better } gana por { $best_by }, pero el { $tile } pierde por { $by }.
        }
        [tie] Fue un desliz: su { $better } empata, pero el { $tile } pierde por { $by }.
       *[loss] Fue un desliz: su { $better } pierde por { $best_by }, pero el { $tile } pierde por { $by }.
    }
coach-mark-adds = La marca { $mark } del { $tile } da { $bonus } más.
coach-lifebuoy-saves = Con Flotador, el { $tile } aún anota { $points }.
coach-mark-missed = La marca { $mark } del { $tile } habría dado { $bonus } más.
coach-lifebuoy-missed = Con Flotador, el { $tile } aún habría anotado { $points }.
coach-answer-mark-adds = Esa respuesta anota { $bonus } más por { $mark }.
coach-answer-lifebuoy-saves = Con Flotador, esa respuesta aún anota { $points }.

## The coach at an officer's table, where $by is the margin over both rounds

coach-table-best =
    { $result ->
        [win] Con el mejor juego gana la mesa por { $by }, y no hay ficha mejor.
        [tie] Con el mejor juego empata la mesa, y no hay ficha mejor.
       *[loss] Con el mejor juego pierde la mesa por { $by }, y no hay ficha mejor.
    }
coach-table-fine =
    { $result ->
        [win] Con el mejor juego gana la mesa por { $by }.
        [tie] Con el mejor juego empata la mesa.
       *[loss] Con el mejor juego pierde la mesa por { $by }.
    }
coach-table-better =
    { $result ->
        [win] Era mejor el { $tile }, que la gana por { $by }.
        [tie] Era mejor el { $tile }, que la empata.
       *[loss] Era mejor el { $tile }, que la pierde por { $by }.
    }
coach-table-refuted =
    { $result ->
        [tie] El { $tile } provoca el { $reply } del { $officer } y, como mucho, empata la mesa.
       *[loss] El { $tile } provoca el { $reply } del { $officer } y pierde la mesa al menos por { $by }.
    }
coach-table-ends-round =
    { $result ->
        [tie] El { $tile } cierra la ronda y, como mucho, empata la mesa.
       *[loss] El { $tile } cierra la ronda y pierde la mesa al menos por { $by }.
    }
coach-table-habit = El hábito del { $officer }: «{ $habit }»
coach-table-reply =
    { $result ->
        [win] Desde aquí se puede ganar la mesa por { $by }.
        [tie] Desde aquí, como mucho, se empata la mesa.
       *[loss] Desde aquí la mesa se pierde, al menos por { $by }.
    }

## The coach on a shot or a power

coach-you-hit = Acertaste en { $square }
coach-you-missed = Fallaste en { $square }
coach-player-hit = { $name } acertó en { $square }
coach-player-missed = { $name } falló en { $square }
coach-missile = Misil a { $square }
coach-drone = Dron en la { $line }
coach-coordinates = Coordenadas
coach-shot-chance = Su probabilidad era del { $chance }.
coach-shot-shade-likelier = { $square } era algo más probable.
coach-shot-better = Era mejor { $square }, con un { $chance }.
coach-shot-likeliest = No había casilla más probable.
coach-shot-as-good = Vale tanto como la más probable: { $square }, con un { $chance }.
coach-shot-lucky = Fue un golpe de suerte.
coach-shot-unlucky = Fallar fue mala suerte.
coach-your-salvo = Tu salva acertó { $hits } de { $shots }
coach-player-salvo = La salva de { $name } acertó { $hits } de { $shots }
coach-salvo-expected = Cabía esperar { $expected } impactos.
coach-salvo-better = En conjunto valía el { $share } de otra mejor: { $squares }.
coach-salvo-better-begins = En conjunto valía el { $share } de otra mejor, que incluye { $squares }.
coach-salvo-best = En conjunto, ninguna salva prometía mucho más.
coach-missile-scored = Cabía esperar { $expected } impactos nuevos, y logró { $hits }.
coach-missile-shade-more = { $square } prometía algo más.
coach-missile-better = Era mejor { $square }, con { $expected }.
coach-missile-best = Ningún blanco prometía mucho más.
coach-drone-counted = Contó { $count }.
coach-drone-better = Rastrear rinde más donde hay más dudas. Era mejor la { $line }: esta solo rendía el { $share } de aquella.
coach-drone-best = Rastrear rinde más donde hay más dudas, y ninguna línea tenía muchas más.
coach-coordinates-worth = Encuentra el barco más corto, el más difícil de hallar a tiros.

## The store. A $cause is a whole clause, such as one of those in the next group.

store-cannot-save = Wardroom no puede guardar en { $place }: { $cause }. Aun así puedes jugar.
store-cannot-lock = Wardroom no puede bloquear { $place }: { $cause }. Abre solo una copia del juego a la vez.
store-moves-dropped = No queda espacio en { $place }, así que tus partidas más antiguas ya no se pueden analizar. Se conservan sus resultados, los rankings y tus estadísticas.
store-left-alone = { $name } no se puede leer, y se deja como está: { $cause }.
store-set-aside = { $name } no se pudo leer, y se conserva como { $spare }: { $cause }.
store-not-exported = { $name } queda fuera de la exportación: { $cause }.
store-place-browser = este navegador
store-place-memory = la memoria
store-line-is-no-win =
    La línea { $number } de { $file } ({ $start }) no consta de tiros, fecha y nombre. { $others ->
        [0] Se conserva, pero no entra en el ranking.
       *[other] Se conserva, pero no entra en el ranking, al igual que { $others } más.
    }
store-line-is-not-utf8 =
    La línea { $number } de { $file } no está en UTF-8, y su nombre puede verse mal. { $others ->
        [0] Se conserva y entra en el ranking.
       *[other] Se conserva y entra en el ranking, al igual que { $others } más.
    }
store-imported-nothing = Importación terminada. No traía ninguna partida nueva.
store-imported =
    Se importaron { $games ->
        [one] { $games } partida anterior
       *[other] { $games } partidas anteriores
    } y { $saves ->
        [one] { $saves } partida guardada
       *[other] { $saves } partidas guardadas
    }.
store-imported-players = Cada jugador verá las suyas al registrarse: { $names }.

## Why something cannot be stored, read or imported. Each follows a colon.

store-blocked = su almacenamiento está bloqueado
store-full-or-blocked = su almacenamiento está lleno o bloqueado
store-oversized = { $name } superaría el límite de 1 MiB
store-illegal-game = su partida incumple las reglas
store-unknown-name = una carpeta de datos no tiene tal archivo
store-export-too-large = supera el límite de { $mebibytes } MiB
store-not-an-export = no es una exportación, que lleva una lista "{"files"}"
store-export-has-bad-file = su { $name } no se puede leer: { $cause }

## The command line's help

usage-about = 21 con Primos, Batalla Naval y Cazabarcos. Sin comando, abre la ventana
usage-heading = Uso:
usage-commands = Comandos:
usage-arguments = Argumentos:
usage-options = Opciones:
usage-help = Mostrar la ayuda
usage-help-command = Mostrar esta ayuda o la de un comando
usage-version = Mostrar la versión
usage-default = { $help } [por defecto: { $value }]
usage-values = { $help } [valores posibles: { $values }]
usage-unknown = { $word } no es aquí un comando ni una opción.
usage-missing = Falta esto: { $word }.
usage-bad-value = { $word } no puede ser «{ $value }».
usage-conflict = { $word } no se puede usar con { $other }.
usage-see-help = Hay más información en {"--help"}.
usage-seed = Hace repetible todo el azar
usage-data-dir = Guarda aquí el nombre y las partidas [env: {"WARDROOM_DATA_DIR"}]
usage-json = Imprime un objeto JSON ({"solve"}, {"replay"}, {"records"} y {"arena"})
usage-level = El nivel para {"solve"}, {"engine"} y {"arena"}: {"easy"}, {"normal"}, {"hard"} o {"impossible"}
usage-target = El total que cierra la ronda en {"solve"} y {"arena"}, de 15 a 30
usage-language = El idioma: { $tags }
usage-open = Abre en la ventana el registro de una partida, o su enlace, para seguirla o analizarla
usage-text = Juega en la terminal
usage-join = Ocupa el asiento libre de una partida en línea, o vuelve al tuyo
usage-join-link = El enlace de la sala, o su código si indicaste un servidor
usage-join-text = Juega en la terminal, y no en la ventana
usage-solve = Analiza la ronda de 21 con Primos que empezó con estas fichas
usage-solve-record = Analiza la última ronda de este registro, o de - para la entrada estándar
usage-target-and-record = Un registro trae su propia meta, así que {"--target"} no puede ir con {"--record"}.
usage-replay = Reproduce un registro con los sistemas del juego e imprime el resultado
usage-replay-file = El registro de una partida, o - para la entrada estándar
usage-records = Imprime los rankings y las estadísticas de cada jugador
usage-export = Escribe toda la carpeta de datos en un archivo
usage-export-file = El archivo que escribir, o - para la salida estándar
usage-import = Añade a la carpeta de datos las partidas y el historial de una exportación
usage-import-file = Una exportación, o - para la entrada estándar
usage-engine = Hace de rival naval por la entrada y la salida estándar
usage-engine-hide = Deja que Imposible esconda sus flotas aun con semilla, que si no las da al azar
usage-arena = Mide un nivel, o un programa que use el protocolo del motor
usage-games = Cuántas partidas jugar o, con {"--primes"}, cuántas rondas por pareja de niveles
usage-rules = Las reglas, cuyas partes cambian las opciones siguientes
usage-fleet = La longitud de los barcos [por defecto: la de las reglas]
usage-side = El lado del tablero
usage-layout = Cómo se colocan las flotas
usage-hide-wrecks = Al hundir un barco, solo se dice su longitud
usage-apart = Los barcos no se tocan, ni por una esquina
usage-turn = Qué es un turno y, por tanto, si se cuentan tiros, fallos o salvas
usage-counting = Mide el simple recuento de posiciones en lugar de un nivel
usage-hiding = Mide el recuento de posiciones y todos los niveles contra las flotas de cada nivel
usage-match = Las partidas de una serie. Cada serie estrena tirador, sin nada aprendido
usage-threads = Cuántas series jugar a la vez [por defecto: una por núcleo]
usage-timeout = Cuánto puede tardar un programa en responder
usage-campaign = Juega campañas enteras de Los Oficiales con jugadores simulados
usage-rank = El rango de esas campañas, de 1 a 5
usage-deals = Cronometra la criba de los repartos
usage-primes = Enfrenta entre sí los niveles de 21 con Primos
usage-program = Un programa y sus argumentos, para medirlo en lugar de un nivel
usage-bad-length = Un lado o una longitud es un número de 1 a { $most }.
usage-unknown-language = Los idiomas son { $tags }.

## The commands. A failure follows "wardroom: ", and so starts in lower case.

command-standard-input = la entrada estándar
command-link = el enlace
command-no-home = no hay carpeta personal donde guardar partidas. {"--data-dir"} indica otro lugar.
command-cannot-join = no se puede entrar en «{ $link }». { $cause }
command-no-server = no se indicó un servidor, así que no basta el código { $code }. Usa el enlace completo de la sala.
command-cannot-play = no se puede jugar en { $link }. { $cause }
command-cannot-read = no se puede leer { $input }: { $cause }
command-cannot-use = no se puede usar { $input }: { $cause }
command-illegal-record = en { $input }, { $cause }
command-solve-at-sea = no se puede resolver { $input }: es una partida naval, y solo se resuelve 21 con Primos
command-solve-no-round = no se puede resolver { $input }: no tiene ninguna ronda repartida
command-cannot-write = no se puede escribir { $file }: { $cause }
command-own-file = no se puede escribir { $file }: es un archivo propio de la carpeta de datos
command-cannot-export = no se puede exportar: { $cause }
command-cannot-import = no se puede importar { $input }: { $cause }
command-partly-imported = no se pudo guardar todo lo que contiene { $input }. Repite la importación para añadir el resto.
command-illegal-move = la jugada { $number } no es válida. { $rule }
command-not-a-tile = la jugada { $number } no es válida. { $word } no es una ficha. Las fichas son { $tiles }.
command-line-too-long = Esa línea supera el límite de { $limit } bytes.
command-window-failed = { $cause } No se puede usar la ventana, así que aquí tienes el juego en la terminal.
command-no-window = Esta compilación no tiene ventana, así que aquí tienes el juego en la terminal.
command-exported = Exportado a { $file }.
replay-unfinished = La partida está sin terminar
replay-verdict = { $headline }. { $rounds }
replay-resigned = { $name } se rindió.
replay-table = { $round }, contra el { $name }
replay-campaign-won = Campaña ganada
replay-campaign-lost = Campaña perdida
replay-campaign-unfinished = La campaña está sin terminar
replay-voyage = { $headline }. Rango { $rank }. Oficiales vencidos: { $beaten }. Faroles encendidos: { $lit }.
solve-total = Total { $total }: { $distance }.
solve-first-to-play = Le toca a quien empezó. Con juego perfecto, antes del bono:
solve-second-to-play = Le toca a quien no empezó. Con juego perfecto, antes del bono:
solve-ties = { $tile } empata
solve-wins = { $tile } gana por { $margin }
solve-loses = { $tile } pierde por { $margin }
solve-says = { $level } dice: { $reason }
solve-over = La ronda terminó. Antes del bono, quien empezó tiene { $first }, y su rival, { $second }.

## The server's help

usage-serve = Arbitra partidas en línea y sirve la página web
usage-listen = La dirección y el puerto de escucha. El puerto 0 toma uno libre
usage-site = Sirve la página web desde esta carpeta
usage-trust-proxy = Toma la dirección de cada cliente de la última entrada de {"X-Forwarded-For"}
usage-max-rooms = El máximo total de salas
usage-max-connections = El máximo total de conexiones
usage-max-database = El tamaño máximo de la base de datos, en mebibytes
usage-connections-per-address = El máximo de conexiones desde una dirección
usage-rooms-per-address = El máximo de salas que una dirección puede abrir al día
usage-wrong-codes-per-address = El máximo de códigos erróneos que una dirección puede probar por hora
usage-messages-per-second = El máximo de mensajes por segundo de una conexión
usage-idle-days = Los días que se conserva una sala inactiva
usage-unjoined-hours = Las horas que se conserva una sala a la que nadie se unió
usage-bad-address = Una dirección lleva puerto, como en 127.0.0.1:2121.

## The server. Scripts read the address from the end of its first line, so that must stay there.

serve-listening = Escuchando en { $address }
serve-cannot-listen = no se puede escuchar en { $address }: { $cause }
serve-cannot-start = no se puede iniciar el servidor: { $cause }
serve-cannot-open = no se puede abrir { $file }: { $cause }
serve-database-in-use = otro servidor está usando { $file }
serve-database-newer = { $file } es de una versión más reciente de Wardroom
serve-database-failed = se rechazan las jugadas porque falló la base de datos: { $cause }
serve-room-damaged = la sala { $code } está dañada en la base de datos
serve-few-files = el límite de archivos abiertos del sistema solo permite { $most } conexiones

## What the server refuses

denial-protocol = Este servidor usa el protocolo { $spoken }, no el { $asked }.
denial-malformed = Eso no es un mensaje: { $detail }
denial-not-text = Un mensaje es una trama de texto, en UTF-8.
denial-frame-too-long = Esa trama supera el límite de { $limit } bytes.
denial-not-seated = Primero toma asiento, con {"create"}, {"join"} o {"resume"}.
denial-already-seated = Esta conexión ya tiene asiento.
denial-not-a-tile = En este juego, una jugada es el valor de una ficha.
denial-no-fleets = Este juego no tiene flotas.
denial-already-placed = Tu flota ya está colocada.
denial-not-begun = La partida no ha empezado.
denial-not-over = La revancha debe esperar al final de la partida.
denial-stale = Esa jugada no va al paso de la partida: toca la número { $due }.
denial-too-many-messages = Los mensajes llegan demasiado rápido. Espera un momento.
denial-too-many-signals = Son demasiadas señales. Espera un momento.
denial-too-many-connections = Tu dirección tiene demasiadas conexiones con este servidor.
denial-too-many-rooms = Tu dirección abrió demasiadas salas. Inténtalo en unos minutos.
denial-too-many-wrong-codes = Tu dirección probó demasiados códigos erróneos. Inténtalo en unos minutos.
denial-crowded = El servidor no admite más conexiones. Inténtalo más tarde.
denial-fault = Falló el sistema del servidor, así que nada cambió. Inténtalo de nuevo.

## A server's own pages, and hosting from the game

site-no-page = no hay página web que servir en { $file }: { $cause }. {"--site"} lleva la carpeta {"page"} de una versión publicada, o {"dist"} de una compilación.
site-welcome-title = Un servidor de Wardroom
site-welcome = Para jugar aquí con un amigo, abre Wardroom e indica este servidor en Ajustes:
site-invitation-title = Te invitan a Wardroom
site-invitation-window = En Wardroom, pega este enlace en «¿Tienes código?»
site-invitation-command = O ejecuta:
site-invitation-no-page = Necesitas tu propia copia del juego, porque este servidor no tiene página web donde jugar.
site-this-address = la dirección de esta página
site-bad-code-title = Ese enlace no es correcto
site-bad-code = El enlace de una sala termina en un código de seis letras. Pide a tu amigo que lo reenvíe.
hosting-no-network = Este equipo no está en una red local. Conéctate al mismo wifi que tu amigo o indica un servidor.
hosting-moved = Tu amigo busca esta partida en { $server }, que ya no es la dirección de este equipo. Vuelve a esa red o empieza otra partida.
hosting-no-folder = Para alojar hace falta una carpeta de datos, y no hay ninguna.
hosting-bad-address = { $variable } debe ser una dirección IP de este equipo, no { $text }.
hosting-cannot-start = Este equipo no puede alojar la partida: { $cause }

## The arena

arena-progress = { $done }/{ $all }, faltan { $time }
arena-primes-heading = 21 con Primos a { $target }: { $rounds } rondas por pareja, semilla { $seed }
arena-pairing = { $level } contra { $against } ganó { $won } % ± { $error }, empató { $tied } %, perdió { $lost } %
arena-campaign-heading = Los Oficiales en rango { $rank }: { $games } campañas por jugador, semilla { $seed }
arena-looks-ahead = prevé { $depth }
arena-careless = distraído
arena-cleared = { $player } completó { $share } % ± { $error }, y venció a { $beaten } oficiales de media
arena-deals-heading = Criba de { $games } repartos de cada tipo, semilla { $seed }
arena-deals-starting = { $level }, primero
arena-deals-second = { $level }, segundo
arena-deals-equals = Dos personas
arena-deals = { $sort } { $fair } % de repartos justos; media { $mean } ms, percentil 99 { $high }, peor tramo { $slice }
arena-sea-heading =
    { $wrecks ->
        [hidden] { $shooter }: { $games } × flota { $fleet } en { $side } × { $side }, { $layout }, hundidos ocultos, semilla { $seed }
       *[shown] { $shooter }: { $games } × flota { $fleet } en { $side } × { $side }, { $layout }, hundidos visibles, semilla { $seed }
    }
arena-hiding-heading =
    { $measure ->
        [misses] Media de fallos: { $games } × flota { $fleet } en { $side } × { $side }, en series de { $bout }, semilla { $seed }
        [salvos] Media de salvas: { $games } × flota { $fleet } en { $side } × { $side }, en series de { $bout }, semilla { $seed }
       *[shots] Media de tiros: { $games } × flota { $fleet } en { $side } × { $side }, en series de { $bout }, semilla { $seed }
    }
arena-hider = Contra las flotas de { $level }, colocadas en { $time } ms cada una:
arena-counting = Recuento
arena-apart = Los barcos no se tocan.
arena-scores =
    { $measure ->
        [misses] Fallos: media { $mean }, mediana { $median }, mejor { $best }, peor { $worst }
        [salvos] Salvas de { $size }: media { $mean }, mediana { $median }, mejor { $best }, peor { $worst }
       *[shots] Tiros: media { $mean }, mediana { $median }, mejor { $best }, peor { $worst }
    }
arena-time = Tiempo: { $game } ms por partida; por jugada { $mean } ms, percentil 99 { $high }, peor { $worst }
arena-fleet-too-large = esa flota no cabe en el tablero
arena-ship-too-long = un barco de { $length } no cabe en un lado de { $side }
arena-no-layout = no se encontró una colocación { $layout } de esa flota
arena-cannot-start = no se puede iniciar { $program }: { $cause }
arena-foul = en la partida { $game }, jugada { $shot }, { $foul }. La semilla era { $seed }.
arena-refused = el tirador respondió a { $request } con { $reply }
arena-long-reply = el tirador respondió a { $request } con una línea de más de 4 KiB
arena-not-reading = el tirador no leyó { $request } en { $seconds } s: responde sin leer
arena-no-answer = el tirador no respondió a { $request } en { $seconds } s
arena-stopped = el tirador se detuvo sin responder a { $request }
arena-exited = el tirador se detuvo sin responder a { $request } ({ $status })
arena-no-square = el tirador disparó a { $reply }, que no es una casilla del tablero
arena-same-square = el tirador disparó a { $square } por segunda vez
arena-clear-square = el tirador disparó a { $square }, que está libre por tocar un barco hundido
arena-salvo-size = el tirador disparó a { $reply } cuando tocaba una salva de { $due }

## The window: names of keys

key-enter = Enter
key-escape = Esc
key-space = Espacio
key-delete = Supr
key-backspace = Retroceso
key-home = Inicio
key-end = Fin
key-page-up = Re Pág
key-page-down = Av Pág

## The window: controls

field-less = { $label }, { $value }: menos
field-more = { $label }, { $value }: más
field-off = No
field-on = Sí
field-named = { $label }: { $value }
button-with-detail = { $label }. { $detail }
bar-status = { $status } · { $detail }

## The window: the list of keys

keys-title = Teclas
keys-here = Aquí
keys-everywhere = Siempre
keys-tabs = Tab, Mayús+Tab
keys-page-up-and-down = Re Pág, Av Pág
keys-arrows = Flechas
keys-digits = 1 a 9
keys-mac-full-screen = Control+Comando+F
keys-move-focus = Elegir un botón
keys-confirm = Pulsarlo, o el principal
keys-back = Volver o pausar
keys-scroll = Desplazar
keys-full-screen = Pantalla completa
keys-this-list = Esta lista
keys-step = Recorrer las jugadas
keys-jump = Toda la partida, última jugada
keys-next-mistake = Próximo error
keys-try-again = Reintentar
keys-share = Compartir
keys-play-tile = Jugar esa ficha
keys-choose-tile = Elegir una ficha y jugarla
keys-explain-tile = Con marcas: leer una ficha
keys-signal = Señal a tu amigo
keys-lay-out = Con marcas: ensayar
keys-review-round = Analizar la ronda jugada
keys-next-ship = Siguiente barco
keys-move-ship = Moverlo
keys-turn-ship = Girarlo
keys-tell-squares = Entre dos: decir las casillas
keys-remove-ship = Devolverlo al muelle
keys-shuffle-or-clear = Flota al azar, o vaciar
keys-aim = Apuntar y disparar
keys-aim-salvo = Apuntar un tiro de la salva
keys-take-back-shot = Retirar el último
keys-powers = Los poderes, en Cazabarcos
keys-review-game = Analizar la partida jugada
keys-menu-entries = Registro, jugar, ayuda, salir
keys-menu-saves = Continuar, partidas guardadas
keys-menu-extras = Acertijos, historial, ajustes
keys-menu-daily = El reto de hoy
keys-ways = Elegir cómo jugar
keys-options = Más opciones
keys-rounds-or-rules = Fijar rondas o reglas navales
keys-digits-up-to = 1 a { $last }
keys-open-tab = Abrir esa pestaña
keys-turn-page = Pasar la página
keys-guide = La ronda guiada
keys-continue = Continuar esa partida
keys-other-player = Otro jugador
keys-open-game = Abrir partida compartida
keys-forget = Olvídame

## The window: pause

pause-title = Pausa
pause-saved = Partida guardada. Continúala desde el menú.
pause-unsaved = Aquí no se puede guardar: la partida solo dura hasta que salgas.
pause-resume = Reanudar
pause-back-to-review = Volver al análisis
pause-how-to-play = Cómo jugar
pause-resign = { $name } se rinde
pause-main-menu = Ir al menú
pause-room = Sala { $code }
pause-online =
    Si sales, la partida espera.
    Continúala desde el menú.
pause-hosted = Este equipo aloja la partida. Si sales, { $name } no podrá jugar hasta que la continúes desde el menú.
pause-resign-own = Rendirse
pause-leave = Salir

## The window: settings

settings-sound = Sonido
settings-motion = Animación
settings-display = Pantalla
settings-backup = Respaldo
settings-volume = Volumen
settings-volume-note = De 1 a 10
settings-mute = Silencio
settings-mute-note = Ningún sonido
settings-speed = Velocidad
settings-speed-note = En porcentaje
settings-reduced-motion = Menos movimiento
settings-reduced-motion-note = Nada vuela ni tiembla
settings-size = Escala
settings-size-note = En porcentaje, si cabe
settings-high-contrast = Alto contraste
settings-high-contrast-note = Blanco sobre negro
settings-games = Tus partidas
settings-games-note = En un solo archivo
settings-export = Exportar
settings-import = Importar
settings-about = Créditos
settings-language = Idioma
settings-language-note = Language
settings-language-automatic = Automático
settings-language-no-font = { $language } necesita una fuente que falta en este equipo. Instala una, como Noto Sans CJK.
settings-online = En línea
settings-server = Servidor
settings-no-server = Ninguno

## The window: about

about-title = Wardroom { $version }
about-licence = El código, el arte y los sonidos tienen licencia MIT.
about-typefaces = Tipografías
about-typeface-credits = Inter, de The Inter Project Authors; Libertinus Serif, de The Libertinus Project Authors, y en la web Noto Sans SC, de Adobe y Google. Todas tienen la licencia SIL Open Font License 1.1.
about-built-with = Hecho con
about-others = Estos incluyen otros, como egui y wgpu. El archivo {"licences.txt"}, en cada versión y junto a la página web, los nombra todos con sus licencias.

## The window: notices

notice-title = Aviso
notice-dismiss = OK

## The window: what a screen reader hears

narration-sentence = { $words }.
narration-button = { $label }: botón
narration-button-selected = { $label }: botón, seleccionado
narration-button-disabled = { $label }: botón: desactivado
narration-button-disabled-selected = { $label }: botón: desactivado, seleccionado

## The window: files

file-dialog-open = Abrir una partida
file-dialog-import = Importar partidas
file-dialog-export = Exportar partidas
file-dialog-our-files = Archivos de Wardroom
file-dialog-all-files = Todos los archivos
file-dialog-missing = No se pudo abrir el selector de archivos. En Linux necesita un portal de escritorio o zenity. Los comandos {"wardroom open"}, {"export"} e {"import"} hacen lo mismo sin él.
file-not-read = No se puede leer { $name }: { $cause }.
file-not-opened = No se puede abrir { $name }: { $cause }.
file-not-imported = No se puede importar { $name }: { $cause }. No cambió nada.
file-not-written = No se puede escribir { $name }: { $cause }.
file-no-export = No se puede exportar: { $cause }.
file-exported = Exportado a { $name }.

## The window: failures

window-no-display = No hay pantalla.
window-dead-display = Ninguna pantalla responde.
window-no-driver = Ningún controlador gráfico puede dibujar la ventana. { $advice }
window-cannot-open = No se puede abrir la ventana ({ $cause }).
window-graphics-stopped = Los gráficos dejaron de funcionar ({ $cause }). Tu partida está guardada: vuelve a abrir Wardroom. Si se repite: { $advice }
window-fault = Wardroom se detuvo por un error ({ $cause }). Tu partida está guardada: vuelve a abrir Wardroom.
window-closed-with-error = Wardroom se detuvo por un error (la ventana se cerró con un fallo). Tu partida está guardada: vuelve a abrir Wardroom.
window-driver-advice = Actualiza el controlador gráfico o el sistema.
window-driver-advice-linux = Instala o actualiza un controlador de Vulkan: en Debian o Ubuntu, mesa-vulkan-drivers sirve para cualquier tarjeta gráfica.

## The web page

web-seed-ignored = Se ignora la semilla de la dirección. { $rule }
web-language-ignored = Se ignora el idioma de la dirección. Elige { $tags }.
web-link-not-opened = No se puede abrir la partida de ese enlace: { $cause }.
web-room-not-opened = No se puede entrar en la sala de ese enlace: { $cause }.
web-file-not-read = No se puede leer { $name }: el navegador no lo logró.
web-downloading = La exportación se está descargando como { $name }.
web-erasure-title = Guarda copia de tus partidas
web-erasure-warning = Este navegador puede borrar tus partidas si le falta espacio, y Safari lo hace tras 7 días sin visitas. Exportar las guarda todas en un archivo, e Importar las recupera. Ambos están en Ajustes.
web-erasure-not-now = Ahora no
web-farewell-title = ¡Buen viento!
web-farewell-saved = Todo está guardado. Puedes cerrar esta pestaña.
web-farewell-unsaved = Aquí no se puede guardar: al cerrar esta pestaña se pierde toda partida en curso.
web-farewell-back = Volver a bordo
web-name-field = Tu nombre
web-friend-field = El nombre de tu amigo
web-copy-by-hand = El navegador no lo copió. Aquí lo tienes para copiarlo a mano.
web-text-to-copy = El texto para copiar
web-graphics-lost = El navegador detuvo los gráficos. El juego volverá en cuanto se recuperen.
web-fault = Wardroom se detuvo por un error. Lo sentimos. Las partidas guardadas están a salvo.
web-try-again = Reintentar
web-language-not-fetched = No se pudo descargar el idioma { $language }. Revisa tu conexión.
web-loading = Poniendo la mesa…
web-starting = Barajando…
web-download = Descarga
web-download-failed = Falló la descarga. Revisa tu conexión.
web-no-webgl = Wardroom necesita WebGL2, que este navegador no tiene o tiene desactivado.
web-no-javascript = Wardroom necesita JavaScript, que está desactivado.
web-not-started = Wardroom no pudo iniciarse: { $cause }

## The menu

menu-greeting = ¡Sube a bordo!
menu-greeting-by-name = ¡Sube a bordo, { $name }!
menu-continue = Continuar: { $game }
menu-register = Registrar jugador
menu-play = Jugar
menu-help = Ayuda
menu-exit = Salir
menu-puzzles = Acertijos
menu-records = Historial
menu-other-saves =
    { $count ->
        [0] Lista
       *[other] { $count } más
    }

## The daily challenge's ticket

menu-daily = Reto diario
menu-daily-date = Hoy · { $day }
menu-daily-terms = Hunde una flota en 60 tiros
menu-daily-deal-terms = Tres rondas, de menos a más
menu-daily-again = Repítelo como práctica
menu-daily-unplayed = Aún sin jugar
menu-daily-under-way = En curso
menu-daily-won = Ganado en { $shots } tiros
menu-daily-lost = Hoy, tiros agotados
menu-daily-abandoned = Abandonado hoy
menu-daily-practice = Jugado como práctica

## A finished daily. $days is how many days in a row the player has finished one.

daily-occasion = { $daily } · { $day }
daily-occasion-streak =
    { $daily } · { $day } · { $days ->
        [one] racha de { $days } día
       *[other] { $days } días seguidos
    }
daily-paste =
    Wardroom · { $occasion }
    { $symbols } { $score }
daily-paste-practice =
    Wardroom · { $occasion }
    { $symbols } { $score }, como práctica
daily-copy = Copiar resultado
daily-copied = Copiado
daily-not-copied = No se copió
daily-copied-spoken = El resultado está en el portapapeles. No revela nada.
daily-not-copied-spoken = No se pudo copiar el resultado.
terminal-daily-paste = Para compartir, pues no revela nada:

## Registration

register-title = Registrar jugador
register-first = Para jugar hay que registrarse. ¿Cómo te llamas?
register-invitation = ¿Cómo te llamamos en la mesa?
register-another = Ahora juega { $name }. Otro nombre cambia de jugador.
register-rule = Un nombre tiene de { $least } a { $most } caracteres.
register-typed = Llevas { $count }.
register-suggestion = Cadete
register-keep-or-type = Deja este nombre o escribe el tuyo.
register-confirm = Registrar
register-joining-title = Únete a tu amigo
register-joining = ¿Cómo te llamamos en su mesa?
register-joining-first = Te unes a la partida de un amigo. ¿Cómo te llamas?

## Saved games

saves-title = Partidas guardadas
saves-note = Cada modo de juego y cada sala en línea guardan su partida. Elige una para continuar.
saves-numbered = { $number }. { $title }
saves-give-up = Abandonar
saves-give-up-spoken = Abandonar { $title }
saves-placing = colocando barcos
saves-placing-named = { $name } coloca sus barcos
saves-between = { $game }, { $one } y { $other }
saves-room-with = { $game }, en línea con { $friend }
saves-room-code = { $game }, sala { $code }
saves-room-unseen = Sala { $code }
saves-room-brief = { $game } con { $friend }
saves-room-waiting = esperando a un amigo
saves-room-own-fleet = falta colocar tu flota
saves-room-friends-fleet = { $friend } colocaba sus barcos
saves-room-own-turn = { $position }, te toca
saves-room-friends-turn = { $position }, le tocaba a { $friend }
saves-room-result-owed = terminada; { $friend } aún no ha visto el resultado
saves-room-rematch = pediste la revancha
saves-room-hosted = { $progress }, alojada aquí
saves-room-forget = Dejarás tu asiento en la sala { $code }.
saves-room-closing = La sala { $code } se cerrará para ambos. Nadie gana, y su enlace dejará de funcionar.
saves-room-resigning = Te rendirás ante { $friend }, que gana la partida. No se puede deshacer.
saves-room-ending = Terminará la partida que alojabas con { $friend }. Nadie la gana.
saves-under = { $rules }, { $position }
saves-last-result = tu último resultado
saves-over = terminada; falta ver el resultado
saves-round = ronda { $round } de { $rounds }
saves-table = mesa { $table } de { $tables }
saves-game-at-rank = { $game }, rango { $rank }
saves-turn = turno { $turn }
saves-practice = { $position }, práctica
saves-begun = { $progress } · inicio: { $time }
saves-game-of-day = { $game } del { $day }
saves-daily = Diario
saves-daily-of-day = Diario del { $day }
saves-brief = { $game }, { $position }
saves-replacing = Se reemplazará tu partida guardada: { $title }, { $progress }.
saves-giving-up = Terminará tu partida guardada: { $title }, { $progress }.
saves-cost-unbegun = No tiene jugadas tuyas, y no deja rastro.
saves-cost-practice = Es de práctica, así que no corta ninguna racha.
saves-cost-for-two = Quedará abandonada, y nadie la gana.
saves-cost-daily = Quedará abandonada, lo que gasta el intento de su día y corta la racha.
saves-cost-campaign = Su cofre se perderá.
saves-cost-streak = Quedará abandonada, lo que corta la racha.

## Questions

practice-rule = Con una pista o al deshacer, la partida es de práctica: no entra en el ranking ni alarga la racha.
question-play-on = Seguir
question-keep = Conservar
question-hint = ¿Usar una pista?
question-hint-daily = Una pista gasta el único intento del día y lo vuelve práctica, fuera del ranking.
question-hint-yes = Usar la pista
question-undo = ¿Retirar tu ficha?
question-undo-yes = Retirarla
question-replace = ¿Reemplazar tu partida?
question-replace-yes = Reemplazar
question-host = ¿Alojarla de nuevo?
question-host-text = Wardroom escuchará en tu red local, en el puerto { $port }, hasta que salgas de la partida.
question-host-no = Ahora no
question-host-yes = Alojar
question-resign = ¿Rendirse?
question-resign-text = { $loser } se rinde y { $winner } gana. No se puede deshacer.
question-resign-yes = Rendirse
question-give-up = ¿Abandonar la partida?
question-give-up-placement = Se quitarán los barcos que ya colocaste.
question-give-up-placement-for-two = Se quitarán los barcos ya colocados para la batalla con tu amigo.
question-give-up-yes = Abandonar
question-start = ¿Nueva partida?
question-start-same = Empezará una partida tuya, con la misma configuración: { $game }.
question-start-counts = Cuenta en tu historial.
question-start-practice = Con semilla elegida, es de práctica.
question-start-no = Ahora no
question-start-yes = Empezar

## The list of puzzles

puzzles-title = Acertijos
puzzles-rule = Toda posición se puede ganar. Gánala sin un desliz y tendrás una estrella.
puzzles-tally = { $solved } de { $count } resueltos
puzzles-stars =
    { $stars ->
        [one] { $stars } estrella
       *[other] { $stars } estrellas
    }
puzzles-play = Jugar el n.º { $number }
puzzles-length = Gana en { $length }
puzzles-target = Meta { $target }
puzzles-lower-target = Bajar la meta
puzzles-higher-target = Subir la meta
puzzles-set = Serie { $set }
puzzles-previous-set = Serie anterior
puzzles-next-set = Serie siguiente
puzzles-classic = Clásico
puzzles-dealt = Con reparto
puzzles-dealing = Repartiendo acertijos…
puzzles-spoken-group = { $topic }, { $tally }
puzzles-spoken-open = Acertijo { $number }, se gana en { $length }
puzzles-spoken-solved = Acertijo { $number }, resuelto
puzzles-spoken-starred = Acertijo { $number }, resuelto a la primera
puzzles-printed-group = { $topic }, { $tally }:
puzzles-printed-key = Un + marca un acertijo resuelto; un *, uno resuelto a la primera.

## The idea behind a puzzle

idea-land = Justo en la meta
idea-land-lesson = Cierra la ronda en la meta, con una ficha cuyos puntos te den ventaja.
idea-pay = Paga el 5 a tiempo
idea-pay-lesson = Juega tu 5 mientras quepa, y no te costará 3.
idea-bust = Pásate y gana
idea-bust-lesson = Pasarse no anota, pero puede cerrar la ronda cuando vas ganando.
idea-shut-out = Deja fuera el 5
idea-shut-out-lesson = Sube el total hasta que el 5 del rival ya no quepa.
idea-squeeze = No dejes salida
idea-squeeze-lesson = Juega una ficha discreta, tras la cual toda respuesta pierda.
idea-long-win = Hasta el final
idea-long-win-lesson = La victoria queda lejos. Consérvala turno tras turno.

## The grade of a puzzle from dealt hands. $depth counts the tiles of both sides.

depth =
    { $depth ->
        [one] Prevé { $depth } ficha
       *[other] Prevé { $depth } fichas
    }
depth-lesson =
    { $depth ->
        [1] Una ficha cierra la ronda a tu favor. Cuenta las marcas y los 5 que se deben.
        [2] Tras la ficha correcta, toda respuesta cierra la ronda a tu favor.
        [3] Tu ficha, la respuesta y otra tuya para rematar.
        [4] Dos fichas tuyas, dos respuestas, y la ronda es tuya.
        [5] Tres fichas tuyas, cada una lista para cualquier respuesta.
       *[other] La victoria está a { $depth } fichas, y la primera decide.
    }

## The set-up

setup-level-prompt = Nivel
setup-mode = Modo
setup-back = ‹ Atrás
setup-start = Empezar
setup-continue = Continuar
setup-options = Opciones
setup-ranking = Ranking
setup-ranking-empty = Aún no hay nadie en esta lista. El primer puesto te espera.
setup-saved = Guardada · { $position }
setup-saved-short = En curso
setup-chosen-seed = Con semilla elegida, la partida es de práctica y no entra en el ranking.

## The set-up of 21 With Primes

setup-primes-tagline = Un duelo a cinco fichas
setup-classic = Clásico
setup-classic-tagline = Las mismas cinco fichas para ambos
setup-summary-target = Meta { $target }
setup-summary-rounds =
    { $count ->
        [one] { $count } ronda
       *[other] { $count } rondas
    }
setup-rounds = Rondas
setup-rounds-note = De { $least } a { $most }
setup-rounds-prompt = Rondas, de { $least } a { $most }
setup-primes-easy = Juega a ojo y nunca piensa en tu respuesta.
setup-primes-normal = Piensa en tu respuesta, pero descuida los puntos.
setup-primes-hard = Prevé cuatro fichas y castiga casi todo desliz.
setup-primes-impossible = Tiene el juego resuelto, y tiende trampas aunque vaya perdiendo.
setup-house-rules = Variantes
setup-house-rules-remark = Con juego perfecto, gana la ronda quien empieza. Cualquiera de las dos lo equilibra.
setup-alternate = Empezar por turnos
setup-alternate-note = Solo se sortea la ronda 1
setup-alternate-prompt = Variante: ¿empezar por turnos?
setup-target = Meta
setup-target-note = De 22 a 28 es lo más justo
setup-target-prompt = Variante: meta, de { $least } a { $most }
setup-guide = Ronda guiada
setup-guide-tagline = Aprende a jugar en una ronda corta
setup-guide-terms = Gana quien más anota; el 21 solo cierra la ronda. Un guía te explica cada ficha.
setup-skip-guide = Ir al Clásico
setup-puzzles-tagline = Halla la ficha que gana la ronda
setup-puzzles-terms = Cada acertijo es una ronda que aún se puede ganar. Inténtalo cuanto quieras.

## The set-up of dealt hands, the daily deal and The Officers

setup-dealt-tagline = Fichas y marcas nuevas cada ronda
setup-daily-deal-tagline = Tres rondas, iguales para todos
setup-daily-deal-terms = Tres rondas con reparto, contra Fácil, Normal e Imposible. Cuenta un intento al día.
setup-officers-tagline = Ocho mesas, de Cocinero a Almirante
setup-officers-terms = Gánale una ficha a cada oficial. Tienes { $lanterns } faroles.
setup-officers-opens = Vence al Almirante y abre el rango { $rank }.
setup-officers-continue = Continuar partida
setup-rank = Rango { $rank }
setup-rank-prompt = Rango
setup-rank-first = Tres faroles, y los tres primeros oficiales muestran su respuesta.
setup-rank-no-replies = Nadie muestra su respuesta.
setup-rank-steep = Los oficiales tienen mejores manos y no muestran su respuesta.
setup-rank-two-lanterns = Solo dos faroles, contra mejores manos y sin ver las respuestas.
setup-rank-perfect = Todos los oficiales juegan a la perfección, además de todo lo anterior.

## The set-up of Sea Battle

setup-sea-tagline = Flota contra flota
setup-battle = Batalla
setup-battle-tagline = Coloca tus barcos y abre fuego
setup-battle-description = Tu flota contra la de la máquina.
setup-sea-easy = Dispara al tuntún y remata con torpeza.
setup-sea-normal = Busca en casillas alternas y hunde lo que encuentra.
setup-sea-hard = Cuenta las posiciones posibles de cada barco.
setup-sea-impossible = Se anticipa, y aprende tus hábitos de las batallas terminadas.
setup-fleet = Flota de cada bando
setup-ships-note =
    { $length ->
        [one] { $length } casilla, de 0 a { $most }
       *[other] { $length } casillas, de 0 a { $most }
    }
setup-ships-prompt =
    { $length ->
        [6] Portaaviones de 6 casillas, de 0 a { $most }
        [5] Acorazados de 5 casillas, de 0 a { $most }
        [4] Cruceros de 4 casillas, de 0 a { $most }
        [3] Destructores de 3 casillas, de 0 a { $most }
        [2] Submarinos de 2 casillas, de 0 a { $most }
        [1] Botes de 1 casilla, de 0 a { $most }
       *[other] Barcos de { $length } casillas, de 0 a { $most }
    }
setup-ships-limits = Elige un número de 0 a { $most }.
setup-hide-wrecks = Ocultar hundidos
setup-hide-wrecks-note = Solo se dice qué barco era
setup-hide-wrecks-prompt = Variante: ¿ocultar los hundidos?
setup-rules = Reglas
setup-rules-fixed = Un reto tiene sus propias reglas, iguales para todos.
setup-custom-description = Elige tú la flota y cada regla.
setup-fighting = La batalla
setup-touching-note = Si no, ni por las esquinas
setup-touching-prompt = ¿Pueden tocarse los barcos?
setup-turn = Turno
setup-turn-one = Un tiro
setup-turn-again = Repite
setup-turn-salvo = Salva
setup-habits = Lo que ha aprendido
setup-habits-short = Hábitos
setup-place-ships = Colocar flota
setup-challenge = Reto
setup-challenge-tagline = Hunde una flota oculta en 60 tiros
setup-challenge-description = Hunde una flota oculta en 60 tiros o menos.
setup-challenge-remark = Hunde una flota oculta de cinco barcos en 60 tiros o menos. Nadie te dispara, y si ganas entras en el ranking.
setup-daily = Diario
setup-daily-tagline = Una flota al día, igual para todos
setup-daily-description = El Reto de hoy, igual para todos.
setup-daily-terms = Hoy todos juegan el mismo Reto. Cuenta un intento, desde el primer tiro o pista. El día cambia a medianoche UTC.
setup-daily-under-way = Tu intento está en curso. Volverás a él.
setup-daily-begun = { $name } ya empezó el intento de hoy.
setup-daily-practice-under-way = El intento de hoy ya se usó. Volverás a tu partida de práctica.

## The rules of a battle, each part in a few words

rules-custom = A medida
rules-line = { $name }: { $turn } · { $other }
rules-fleet = Flota { $lengths }
rules-no-ships = sin barcos
rules-turn-one = Un tiro por turno
rules-turn-again = Dispara hasta fallar
rules-turn-salvo = Un tiro por barco
rules-touching = Pueden tocarse
rules-apart = Barcos separados
rules-wrecks-shown = Hundidos visibles
rules-wrecks-hidden = Hundidos ocultos

## Two people: the set-up, the invitation and the curtain

setup-two = Un amigo
setup-two-tagline = En este equipo o en línea
setup-hands = Manos
setup-sea-two-description = Tu flota contra la de un amigo, en este equipo o en línea.
setup-sea-two-remark = En una sola pantalla, una cortina oculta cada flota al colocarla. En línea, cada cual tiene la suya.
invite-question = ¿Quién juega con { $name }?
invite-vacant = Un amigo
invite-toss = Una moneda dirá quién empieza
invite-title = Juega con un amigo
invite-device = En este equipo
invite-device-at-sea = Por turnos en una pantalla. Una cortina oculta cada flota.
invite-device-at-cards = Por turnos en una pantalla, en la misma mesa.
invite-online = En línea
invite-online-tagline = Envía un enlace o un código. Cada cual en su pantalla.
invite-their-game = La partida de tu amigo
invite-their-choice = Quien abre la sala elige el juego.
invite-network = En tu red
invite-network-listens = Este equipo escuchará en tu red local, en { $address }, hasta que salgas de la partida.
invite-network-any-browser = A tu amigo le basta un navegador.
invite-network-no-page = Tu amigo también necesita Wardroom.
invite-host = Alojar aquí
invite-server = En un servidor
invite-server-named = La sala estará en { $server }, para jugar desde cualquier lugar y durante días.
invite-server-unnamed = Para jugar desde cualquier lugar y durante días, indica un servidor de Wardroom tuyo o de tu amigo.
invite-server-unknown = Comprobando si este sitio tiene servidor de juego…
invite-server-absent = Este sitio no tiene servidor de juego, así que no puede abrir salas. Juega en este equipo o indica un servidor.
invite-open = Abrir sala
invite-use-device = Jugar en este equipo

## Joining a friend's room, and naming a server

menu-join = Unirse
join-title = ¿Tienes código?
join-heading = Entra en la sala de tu amigo
join-how = Escribe sus seis letras o pega el enlace.
join-looks-on = Los códigos se buscan en { $server }.
join-no-server = Pega el enlace de tu amigo. Para entrar solo con las seis letras, indica antes su servidor.
join-connects = Entrarás en la sala { $code }, en { $server }.
join-field = Código o enlace de la sala
join-server = Servidor…
join-confirm = Entrar
server-title = Tu servidor
server-field = Dirección del servidor
server-example = Como https://wardroom.example
server-about = Ahí se abren las salas y se buscan los códigos. Solo se contacta al abrir una o entrar en ella. Déjalo vacío si no usas ninguno.
server-about-on-page = Ahí se abren las salas y se buscan los códigos. Déjalo vacío para usar el servidor de esta página, si lo hay.
server-name = Indicar servidor
server-change = Otro servidor
server-save = Guardar

## An online room, before its game

room-connecting = Conectando…
room-connecting-text = Llamando a { $server }.
room-open = Tu sala está abierta
room-share = Dile este código a tu amigo o envíale el enlace.
room-share-hosted = Envía el enlace a un amigo que esté en tu red.
room-code-spelt = El código de la sala es { $letters }.
room-copy = Copiar
room-copied = Copiado
room-copy-spoken = Copiar el enlace de la sala
room-not-copied = No se pudo copiar el enlace. Aún puedes dictarlo.
room-scan = O escanéalo con el teléfono
room-scan-no-page = Escanéalo y verás cómo entrar
room-fleet = Esperando la flota de { $name }
room-fleet-text = Tu flota está colocada. La batalla empieza en cuanto lo esté la suya.
room-rules = { $title }: { $turn } · { $wrecks }
room-unreachable = Sin conexión
room-retrying = Wardroom sigue llamando a { $server }.
room-missing = La sala no existe
room-gone = { $server } ya no tiene esta sala. Quizá pasó demasiado tiempo inactiva.
room-full = La sala está llena
room-closed = La sala está cerrada
room-closed-text = Se cerró antes de empezar la partida, así que nadie gana ni pierde.
room-elsewhere = Abierta en otro lugar
room-ended = No se puede usar la sala
room-play-here = Jugar aquí
room-other-code = Otro código
room-try-again = Reintentar
room-close = Cerrar la sala
room-leave = Salir
room-menu = Ir al menú
room-seat-own = Tú · { $state }
room-seat-free = Por llegar
room-where = Dónde está
room-where-server = En el servidor { $server }.
room-where-hosted = En este equipo, que escucha en { $server } hasta que salgas.
room-who = Quién entra
room-who-text = Quien use primero el enlace o el código ocupa el asiento libre. No hace falta cuenta.
room-leaving = Si sales
room-leaving-server = Una vez que tienes asiento, se te guarda. Vuelve con Continuar, en el menú.
room-leaving-hosted = La partida se detiene y se guarda. Continuar, en el menú, vuelve a alojarla.
curtain-heading = { $name } toma el equipo
curtain-first = { $other }, no mires mientras { $name } coloca su flota.
curtain-second = La flota de { $other } está oculta. { $other }, no mires mientras { $name } coloca la suya.
curtain-tossed = Por sorteo, { $name } dispara primero
curtain-swapped = Esta vez { $name } dispara primero
curtain-whole = { $heading }. { $text } { $start }.
curtain-open = Soy { $name }: abrir la cortina
curtain-key = { $key } abre la cortina.
curtain-menu = Menú

## The set-up of Battleboats

setup-battleboats = Cazabarcos
setup-battleboats-tagline = Caza a solas, con poderes
setup-boats-tagline = { $boats } barcos en { $side } × { $side } casillas
setup-boats-remark = Hunde una flota oculta en el menor número de turnos.
setup-boats-mode =
    { $uses ->
        [one] { $boats } barcos en { $side } × { $side } casillas. Misil, dron y coordenadas: { $uses } uso de cada uno.
       *[other] { $boats } barcos en { $side } × { $side } casillas. Misil, dron y coordenadas: { $uses } usos de cada uno.
    }

## The help

help-title = Cómo jugar
help-page = Página { $page } de { $pages }
help-page-spoken = Página { $page }: { $title }
help-previous = Anterior
help-guide = Aprende con una ronda guiada

## The help's pictures

help-adds = suma { $value }
help-scores = anota { $points }
help-you = Tú
help-computer = CPU
help-total = Total { $total }
help-total-bust = { $total }: se pasa
help-most-points = Gana quien más anota
help-only-ends = El { $target } solo cierra la ronda
help-penalty = Si guardas el 5, pierdes 3
help-bonus = Ganar la ronda da 5 más
help-target = Meta de { $target }
help-take-tile = Toma su ficha
help-move-mark = O solo su marca
help-medal-shots = Hasta { $count } tiros
help-medal-turns = { $mode }: { $count } turnos

## The help's pages. Each has a title, its gist in one sentence, and a text.

help-goal = El objetivo
help-example = Un ejemplo
help-primes-goal = Gana quien más anota; el 21 solo cierra la ronda.
help-primes-goal-text = Por turnos, juegas una ficha tú y otra la máquina. Cada ficha da puntos a quien la juega y sube un total común. Llegar a 21 no da nada: hay que ir ganando cuando acabe la ronda.
help-tiles = Las fichas
help-tiles-gist = Las fichas bajas anotan más.
help-tiles-text = En cada ronda tienes estas cinco fichas boca arriba, igual que la máquina. Una moneda decide quién empieza. Luego se juega una ficha por turno, y nadie puede pasar turno. Su valor se suma al total, y sus puntos son para quien la jugó.
help-winning = Cómo ganar
help-winning-gist = La ronda acaba cuando el total llega a 21 o más.
help-winning-text = Quien aún tenga su 5 pierde entonces 3 puntos. Quien quede con más gana la ronda y un bono de 5; si hay empate, nadie. Se juegan todas las rondas, y la partida es de quien ganó más. A igual número, hay empate.
help-round-gist = Empiezas tú y ganas 19 a 7.
help-round-text = Tus fichas 3, 5, 1 y 2 anotan 14. El 1, el 7 y el 2 de la máquina anotan 10, menos 3 por guardarse el 5. Tienes más puntos, así que te llevas el bono de 5.
help-bust = Pasarse
help-bust-gist = La ficha que lleva el total más allá de 21 cierra la ronda y no anota.
help-bust-text = Siempre vale pasarse, y un 5 que se pasa cuenta como jugado. Aquí te pasas a propósito y ganas 4 a 3 antes del bono, porque la máquina se queda con su 5.
help-house-rules = Variantes
help-house-rules-gist = Con juego perfecto, gana quien empieza.
help-house-rules-text = Para equilibrarlo, se puede empezar por turnos, sorteando solo la primera ronda, o elegir otra meta de 15 a 30. Con metas de 22 a 28, el juego perfecto da empate.
help-dealt = Con reparto
help-dealt-gist = Cada bando recibe sus cinco fichas, boca arriba.
help-dealt-text = Lo demás es como en el Clásico, con una meta de 23 a 30. Contra la máquina, todo reparto se puede ganar. Cada moneda indica lo que su ficha anota ahora, y con Ensayar pruebas antes las fichas de ambos. El reparto diario son tres rondas así, iguales para todos.
help-marks = Marcas
help-marks-gist = Una marca da puntos si su ficha se juega en el momento justo.
help-marks-text = Al pasarse no hay extra, y la primera ficha de la ronda no tiene ficha anterior.
help-officers = Los Oficiales
help-officers-gist = Vence a ocho oficiales, uno a uno, usando sus hábitos en su contra.
help-officers-text = Una mesa son dos rondas y la gana la suma mayor, sin el bono de 5. Perder apaga uno de tus tres faroles y empatar no cuesta nada; en ambos casos se repite. Tienes tres pistas y no puedes deshacer. Vencer al Almirante abre el siguiente rango.
help-chest = El cofre
help-chest-gist = Cada mesa que ganas refuerza tu cofre.
help-chest-text = Toma una ficha del oficial, o pasa su marca a una ficha tuya sin marca. Antes de cada ronda, elige una mano del cofre: cinco valores distintos, entre ellos el 5. Tus fichas iniciales no bastan contra los últimos oficiales.
help-sea-goal = Hunde toda la flota enemiga antes de perder la tuya.
help-sea-goal-text = Cada bando esconde la misma flota en 10 × 10 casillas y, por turnos, dispara a una. Un barco se hunde cuando todas sus casillas están tocadas. La máquina nunca ve tus barcos.
help-battle = La batalla
help-battle-gist = Disparas primero; luego, un tiro cada uno, acierte o no.
help-battle-text = Los barcos van en horizontal o en vertical, y pueden tocarse, pero no superponerse. Un tiro repetido se rechaza y no cuesta nada. La batalla sigue hasta hundir una flota.
help-battle-caption = Dos barcos que se tocan, dos fallos, un tocado y un hundido.
help-line-gist = Dos impactos contiguos indican cómo está el barco.
help-line-text = Tocado en D2, agua arriba en D1 y tocado en E2: hay que probar C2 y F2. Al tocar su última casilla, el barco se hunde, se nombra y se muestra. Con hundidos ocultos solo se nombra, como en el papel.
help-line-caption = Prueba en ambos extremos.
help-rule-sets = Otras reglas
help-rule-sets-gist = Juega con las reglas de tu infancia o combina las tuyas.
help-rule-sets-text = Hasta aquí, las reglas Wardroom. Las Clásicas usan la flota del juego de mesa (5, 4, 3, 3 y 2) y ocultan los hundidos. Las Rusas y Salva vienen a continuación. También puedes cambiar una sola cosa: la flota, si los barcos se tocan, el turno o los hundidos.
help-russian = Reglas rusas
help-russian-gist = Los barcos nunca se tocan, y disparas hasta fallar.
help-russian-text = La flota tiene un barco de 4 casillas, dos de 3, tres de 2 y cuatro botes de 1. No pueden tocarse ni por una esquina, así que las casillas en torno a un hundido se marcan libres y no admiten tiros. Tocar o hundir da otro tiro.
help-russian-caption = Los puntos marcan agua en torno al hundido.
help-salvo = Reglas Salva
help-salvo-gist = Disparas a la vez un tiro por cada barco tuyo a flote.
help-salvo-text = La flota es la clásica: empiezas con cinco tiros y pierdes uno con cada barco. Apúntalos a casillas distintas; puedes retirarlos antes de disparar. Los resultados llegan en el orden en que apuntaste. Los hundidos quedan ocultos.
help-salvo-caption = Cinco tiros: dos siguen el impacto y tres buscan.
help-two-people = Con un amigo
help-two-at-sea-gist = Juega con un amigo en este equipo o en línea, con cualquier regla.
help-two-at-sea-text = En un solo equipo, una cortina oculta cada flota al colocarla, y luego los tableros solo muestran tiros y hundidos. En línea, envía a tu amigo el enlace o el código de la sala; la partida se guarda y puede durar días. Una moneda decide quién dispara primero, y en la revancha se alterna. No hay pistas, y cualquiera puede rendirse.
help-two-at-cards-gist = Juega con un amigo en este equipo o en línea, con reparto o al Clásico.
help-two-at-cards-text = Una moneda decide quién empieza, y luego se alterna. Con juego perfecto, todo reparto da empate. No hay pistas, y cualquiera puede rendirse. En un solo equipo, Deshacer retira una ficha. En línea, envía a tu amigo el enlace o el código de la sala; la partida se guarda y puede durar días. El Historial lleva la cuenta del cara a cara.
help-challenge = El Reto
help-challenge-gist = No tienes flota: solo 60 tiros para hundir cinco barcos.
help-challenge-text = Miden 6, 5, 4, 3 y 2 casillas, y el tiro 60 aún puede ganar. Las victorias entran en el ranking: primero las de menos tiros y, si empatan, la más antigua. Con pista, o con semilla o archivo elegidos, la partida es de práctica y no entra. No se puede deshacer.
help-boats-goal = Hunde una flota oculta en el menor número de turnos.
help-boats-goal-text = Estándar tiene 5 barcos en 8 × 8 casillas, y Experto, 10 en 12 × 12. Nadie te dispara. Te ayudan tres poderes, cada uno con un uso en Estándar y dos en Experto.
help-hunt = La caza
help-hunt-gist = Disparar cuesta un turno y un tiro; un poder, solo un turno.
help-hunt-text = Los barcos van en horizontal o en vertical, y pueden tocarse. Una casilla es (x,y): columna y fila, desde (0,0), arriba a la izquierda. Con pista, la partida es de práctica y no entra en el ranking.
help-hunt-caption = Agua en (2,0) y tocado en (3,2).
help-missile = El misil
help-missile-gist = Alcanza las 3 × 3 casillas en torno a su blanco.
help-missile-text = Las que caen fuera del tablero no cuentan. Puede cubrir casillas ya atacadas y hundir varios barcos a la vez.
help-missile-caption = Un misil en (2,2) cubre de (1,1) a (3,3) y acierta dos veces.
help-drone = Dron y coordenadas
help-drone-gist = Encuentran barcos, pero aún tienes que hundirlos.
help-drone-text = El dron cuenta las casillas con barco de una fila o columna, también las tocadas y hundidas. Las coordenadas marcan el barco más corto que siga a flote y sin marcar.
help-drone-caption = Si la fila 1 da 3, el resto es agua. Debajo, un barco marcado.
help-medals = Medallas
help-medals-gist = Cuanto antes hundas la flota, mejor será la medalla.
help-medals-text = El Reto y Cazabarcos tienen límites para el oro, la plata y el bronce, medidos con los niveles de la máquina. Al terminar, sabrás también cuánto necesitó Difícil con la misma flota.
help-at-table = En la mesa
help-at-table-gist = Haz clic en una ficha, arrástrala a la mesa o pulsa su número.
help-at-table-text = Con el dedo, un toque la levanta y otro la juega. También sirven las flechas y Enter. La ficha que se pasaría va señalada. Pista muestra la mejor ficha y por qué, Deshacer retira tu última ficha de la ronda y Menú pausa. Cada jugada se guarda.
help-at-chart = En el mar
help-at-chart-gist = Haz clic en una casilla para disparar, o usa las flechas y Enter.
help-at-chart-text = Con el dedo, un toque apunta y otro dispara. Pista muestra la probabilidad de barco en cada casilla, y Menú pausa. Cada jugada se guarda.
help-at-chart-powers = Para usar un poder, elígelo antes con su botón o su número. El dron tiene uno para filas y otro para columnas.

## The terminal, outside a game. What stands in {"quotes"} is typed, and is the same in any language.

terminal-banner = WARDROOM
terminal-farewell = ¡Buen viento!
terminal-prompt-with-usual = { $prompt } [{ $usual }]:
terminal-yes-or-no = Responde {"yes"} (sí) o {"no"}.
terminal-yes-words = sí si s
terminal-no-words = no
terminal-after-game = ¿{ $offer }? O escribe {"review"}
terminal-aside = { $offer }: escribe { $keyword }.
terminal-yes-no-or-review = Responde {"yes"} (sí) o {"no"}, o escribe {"review"}.
terminal-undone = Se retira tu última ficha, y la respuesta si la hubo.
terminal-undone-for-two = Se retira la última ficha.
terminal-menu-prompt = Tu elección:
terminal-menu-saves =
    { $count ->
        [0] Otras opciones para la partida guardada
       *[other] Otras partidas guardadas: { $count }
    }
terminal-menu-habits = Hábitos: lo que Imposible sabe de ti en el mar
terminal-menu-daily = { $title } ({ $state })
terminal-menu-open-room = Amigo: abre una sala para jugar en línea
terminal-menu-join-room = Unirse: entra en la sala de un amigo, con su enlace o código
terminal-menu-guide = Ronda guiada: aprende 21 con Primos jugando
terminal-register = { $rule } Escribe {"m"} para volver al menú.
terminal-register-prompt = Tu nombre:
terminal-register-prompt-suggesting = Tu nombre [{ $suggestion }]:
terminal-register-help = { $rule } Escribe el tuyo, o {"menu"} o {"quit"}.
terminal-saves = Tus partidas guardadas, desde la más reciente:
terminal-saves-line = { $title }: { $detail }
terminal-saves-prompt = Escribe un número para continuar esa partida, o «{"give up"} 1», o {"menu"}:
terminal-saves-limits = Elige de 1 a { $count }, o abandona una así: {"give up"} 1
terminal-saves-over = Esa partida ya terminó.
terminal-puzzles-tally = { $name }: { $tally }, { $stars }.
terminal-puzzles-prompt = Un número de acertijo, {"target"} N, o {"dealt"} para jugar con reparto
terminal-puzzles-dealt-prompt = Un número de acertijo, {"set"} N o {"classic"}
terminal-puzzles-no-such-set = Una serie es un número de 1 a { $most }, así: {"set"} 2
terminal-puzzles-limits = Elige un acertijo del 1 al { $count }, u otra lista, como {"target"} 24 o {"set"} 2.
terminal-setup = Enter acepta la respuesta entre corchetes, y {"m"} vuelve al menú.
terminal-setup-newcomer = Gana quien más anota; el 21 solo cierra la ronda. Para aprender con una ronda guiada, escribe {"m"} y luego {"g"}.
terminal-setup-newcomer-dealt = Gana quien más anota; la meta solo cierra la ronda. Para aprender con una ronda guiada, escribe {"m"} y luego {"g"}.
terminal-setup-free-hints = En una campaña no se puede deshacer, y sus { $hints } pistas no la vuelven práctica.
terminal-setup-game = Juego
terminal-setup-limits = Elige de 1 a { $count }, o escribe el nombre.
terminal-setup-other-rules = Otras reglas
terminal-setup-other-rules-description = Clásicas, Rusas, Salva o las tuyas, contra la máquina.
terminal-help-guide = Para una ronda guiada de 21 con Primos, escribe {"g"} en el menú.
terminal-help-value = Valor
terminal-help-points = Puntos
terminal-help-side = Bando
terminal-help-tile = Ficha
terminal-help-total = Total
terminal-help-you = tú
terminal-help-computer = cpu

## Two people at the terminal

terminal-friend-prompt = El nombre de tu amigo:
terminal-friend-prompt-suggesting = El nombre de tu amigo [{ $suggestion }]:
terminal-friend-online = Esta partida es en un solo equipo. Para jugar en línea, escribe {"m"} y luego {"f"}.
terminal-friend-help = Escribe el nombre de la otra persona, o {"menu"} o {"quit"}.
terminal-curtain-prompt = { $name }, escribe {"ready"} cuando solo tú veas la pantalla:
terminal-curtain-again = Escribe {"ready"} para colocar tu flota, o {"menu"} o {"quit"}.
terminal-who-resigns = Di quién se rinde: {"resign"} { $one } o {"resign"} { $other }.
terminal-head-to-head = { $tally }.
terminal-named-tile = Ficha de { $name } ({ $tiles }), o {"u"}, {"resign"}, {"?"}, {"m"}, {"q"}:
terminal-named-tile-again = Escribe el valor de una ficha, o {"undo"} ({"u"}), {"resign"}, {"help"} ({"?"}), {"menu"} ({"m"}) o {"quit"} ({"q"}).
terminal-named-dealt-tile = Ficha de { $name } ({ $tiles }), o {"lay"}, {"marks"}, {"u"}, {"resign"}, {"?"}, {"m"}, {"q"}:
terminal-named-dealt-tile-again = Escribe el valor de una ficha, {"lay"} ({"l"}) para ensayar, {"marks"} para ver qué hacen las marcas, o {"undo"} ({"u"}), {"resign"}, {"help"} ({"?"}), {"menu"} ({"m"}) o {"quit"} ({"q"}).
terminal-named-bust = El { $tile } de { $name } se pasa: { $total }.
terminal-named-tile-ends = El { $tile } de { $name } cierra la ronda. { $outcome }.
terminal-sea-target = { $title } (dispara aquí)
terminal-sea-named-move = { $progress } de { $name }. Una casilla, {"print"}, {"resign"}, {"help"}, {"menu"} o {"quit"}:
terminal-sea-named-salvo =
    { $count ->
        [one] { $progress } de { $name }. Una casilla, {"print"}, {"resign"}, {"help"}, {"menu"} o {"quit"}:
       *[other] { $progress } de { $name }. { $count } casillas, {"print"}, {"resign"}, {"help"}, {"menu"} o {"quit"}:
    }
terminal-placing-hide = Pulsa Enter para ocultar la flota, o {"r"}, {"u"}, {"c"}:

## Online, at the terminal

terminal-join-prompt = Enlace o código de la sala:
terminal-server-none = Una sala está en un servidor al alcance de ambos. Para montar el tuyo, consulta {"wardroom serve --help"}.
terminal-server-prompt = Dirección del servidor:
terminal-server-prompt-suggesting = Dirección del servidor [{ $server }]:
terminal-online-calling = Llamando a { $server }
terminal-online-invitation = La sala está abierta y su código es { $code }. Envía este enlace a tu amigo:
terminal-online-game = Juegas a { $title } con { $name }, en la sala { $code }.
terminal-online-tile = Tu ficha ({ $tiles }), o {"signal"}, {"resign"}, {"?"}, {"m"}, {"q"}:
terminal-online-tile-again = Escribe el valor de una ficha, o {"signal"}, {"resign"}, {"help"} ({"?"}), {"menu"} ({"m"}) o {"quit"} ({"q"}).
terminal-online-dealt-tile = Tu ficha ({ $tiles }), o {"lay"}, {"marks"}, {"signal"}, {"resign"}, {"?"}, {"m"}, {"q"}:
terminal-online-dealt-tile-again = Escribe el valor de una ficha, {"lay"} ({"l"}) para ensayar, {"marks"} para ver qué hacen las marcas, o {"signal"}, {"resign"}, {"help"} ({"?"}), {"menu"} ({"m"}) o {"quit"} ({"q"}).
terminal-online-move = { $progress }. Una casilla, {"print"}, {"signal"}, {"resign"}, {"help"}, {"menu"} o {"quit"}:
terminal-online-salvo =
    { $count ->
        [one] { $progress }. Una casilla, {"print"}, {"signal"}, {"resign"}, {"help"}, {"menu"} o {"quit"}:
       *[other] { $progress }. { $count } casillas, {"print"}, {"signal"}, {"resign"}, {"help"}, {"menu"} o {"quit"}:
    }
terminal-placing-send = Pulsa Enter cuando termines, o {"r"}, {"u"}, {"c"}:
terminal-online-signals = Escribe {"signal"} y luego { $names }.
terminal-online-nobody-hears = Tu amigo no está y no vería la señal.
terminal-online-in-review = Escribe antes {"done"} para cerrar el análisis.
terminal-online-unconfirmed = El servidor no ha confirmado tu último paso; quizá tengas que repetirlo.
terminal-online-saved = La partida está guardada. Para volver a ella, escribe {"c"} en el menú.
terminal-waiting-guest = Esperando a que entre un amigo.
terminal-waiting-fleet = Esperando la flota de { $name }.
terminal-waiting-move = Esperando la jugada de { $name }.
terminal-waiting-rematch = Esperando a que { $name } acepte la revancha.
terminal-waiting-how = Mientras esperas, puedes escribir {"signal"}, {"resign"}, {"menu"} o {"quit"}.
terminal-waiting-held = Queda guardado para tu turno. Escribe {"clear"} para retirarlo.
terminal-waiting-cleared = Ya no hay nada guardado para tu turno.

## Two people's fleets, where the output cannot be wiped. None of these names a square.

terminal-blind = Esta salida no se puede borrar, así que no se muestra la flota.
terminal-blind-echo = Lo que escribas queda en pantalla. Pulsa Enter para una flota al azar, que nadie verá.
terminal-blind-count = { $title }: { $placed } de { $total } colocados.
terminal-blind-diagonal = Ese barco no está en horizontal ni en vertical.
terminal-blind-off-board = Ese barco se sale del tablero.
terminal-blind-length = Ese barco mide { $typed }, y este debe medir { $length }.
terminal-blind-touch = Ese barco toca a otro.
terminal-blind-overlap = Ese barco se superpone a otro.

## Records

records-title = Historial de { $name }
records-title-everyone = Historial de todos
records-guest = Invitado
records-open = Abrir partida
records-show-player = Ver a { $name }
records-tab-games = Partidas
records-tab-results = Balance
records-tab-progress = Progreso
records-tab-rankings = Rankings
records-tab-awards = Logros
records-tab-games-note = Cada partida, con su análisis
records-tab-results-note = Victorias y rachas
records-tab-progress-note = Cómo mejora tu juego
records-tab-rankings-note = Lo mejor de todos
records-tab-awards-note = Tus menciones
records-log = La bitácora
records-blank = La bitácora está en blanco
records-no-games = Aún no hay partidas. Cada una que termines quedará aquí, con su análisis.
records-no-results = Aún no hay partidas. Aquí se contarán tus victorias y rachas en cada nivel.
records-no-progress = Aún no hay partidas. Juega algunas y aquí se trazará tu rumbo.
records-play = A jugar
records-page = { $first } a { $last } de { $count }
records-previous-games = Partidas anteriores
records-next-games = Partidas siguientes

## Records: a past game's details, which are listed with dots between them

records-won-in-turns =
    { $turns ->
        [one] Ganada en { $turns } turno
       *[other] Ganada en { $turns } turnos
    }
records-won-in-shots =
    { $shots ->
        [one] Ganada en { $shots } tiro
       *[other] Ganada en { $shots } tiros
    }
records-won = Ganada
records-drawn = Empate
records-lost = Perdida
records-abandoned = Abandonada
records-rounds-won = Ganada { $won }–{ $lost }
records-rounds-drawn = Empate { $won }–{ $lost }
records-rounds-lost = Perdida { $won }–{ $lost }
records-rank = rango { $rank }
records-officers-beaten =
    { $count ->
        [0] ningún oficial vencido
        [one] { $count } oficial vencido
       *[other] { $count } oficiales vencidos
    }
records-lanterns =
    { $count ->
        [one] queda { $count } farol
       *[other] quedan { $count } faroles
    }
records-accuracy = precisión { $accuracy } %
records-practice = práctica
records-no-review = sin análisis
records-review = Análisis →

## Records: how many games ended each way

results-won =
    { $count ->
        [one] { $count } ganada
       *[other] { $count } ganadas
    }
results-drawn =
    { $count ->
        [one] { $count } empate
       *[other] { $count } empates
    }
results-lost =
    { $count ->
        [one] { $count } perdida
       *[other] { $count } perdidas
    }
results-abandoned =
    { $count ->
        [one] { $count } abandono
       *[other] { $count } abandonos
    }
results-practice = { $count } de práctica
results-streak = Racha: { $streak }, récord: { $best }
head-to-head-leads =
    { $drawn ->
        [0] { $leader } gana a { $other } { $won }–{ $lost }
        [one] { $leader } gana a { $other } { $won }–{ $lost }, con { $drawn } empate
       *[other] { $leader } gana a { $other } { $won }–{ $lost }, con { $drawn } empates
    }
head-to-head-level =
    { $drawn ->
        [0] { $one } y { $other } van { $won }–{ $won }
        [one] { $one } y { $other } van { $won }–{ $won }, con { $drawn } empate
       *[other] { $one } y { $other } van { $won }–{ $won }, con { $drawn } empates
    }
results-title = Por juego y nivel
results-total-played = Partidas
results-total-won = Victorias
results-total-streak = Mejor racha
results-total-spoken = { $label }: { $figure }
results-share-won = { $share } ganadas
results-previous = Resultados anteriores
results-next = Resultados siguientes
results-spoken = { $counts }. { $form }
results-streak-rule = Racha: victorias seguidas. Se corta si abandonas o pierdes tras una pista, no si dejas la partida guardada.

## Records: graphs of progress

progress-previous-game = Juego anterior
progress-next-game = Juego siguiente
progress-accuracy = Precisión en %; un aro es práctica
progress-accuracy-since = Precisión en % desde el { $date }; un aro es práctica
progress-officers = Oficiales vencidos; un aro es práctica
progress-officers-since = Oficiales vencidos desde el { $date }; un aro es práctica
progress-shots = Tiros para ganar; un aro es práctica
progress-shots-since = Tiros para ganar desde el { $date }; un aro es práctica

## Rankings

ranking-title-challenge = Ranking del Reto
ranking-title-daily = Retos diarios
ranking-title-daily-deal = Repartos diarios
ranking-title-bests = Récords: { $game }
ranking-places = Cuadro de honor
ranking-tries = Día a día
ranking-free = Vacante
ranking-practice = Práctica
ranking-begun = En curso
ranking-out-of-shots = Sin tiros
ranking-place = Puesto { $place }: { $score }, de { $name }, el { $date }.
ranking-try = { $score }, de { $name }, el { $date }.
ranking-latest = { $title }. { $line }
ranking-no-tries = Aún no hay intentos.
ranking-no-wins = Aún no hay victorias. El primer puesto está libre.
ranking-more-in-records = Hay { $count } en el Historial.
ranking-previous = Ranking anterior
ranking-next = Ranking siguiente
ranking-previous-places = Puestos anteriores
ranking-next-places = Puestos siguientes

## Records in the terminal

terminal-ranking-empty = Aún no hay victorias.
terminal-ranking-latest = esta partida
terminal-ranking-more = y { $count } más
terminal-results-title = Balance de { $name }
terminal-records-no-games = Aún no hay partidas.
terminal-records-prompt = El número de una partida para analizarla, o Enter para seguir:
terminal-records-prompt-all = El número de una partida para analizarla, {"all"} para los rankings completos, o Enter para seguir:
terminal-records-answers = Escribe un número de la lista o pulsa Enter.
terminal-records-no-review = Esa partida no tiene análisis.

## Honours, which a win earns. Each is written on a small ribbon.

honour-first-win = Primera victoria
honour-first-challenge = Primer Reto ganado
honour-first-daily = Primer reto diario
honour-first-daily-deal = Primer reparto diario
honour-first-campaign = Primera campaña ganada
honour-first-standard = 1.ª victoria en Estándar
honour-first-expert = 1.ª victoria en Experto
honour-first-win-at = 1.ª victoria en { $level }
honour-fewest-turns =
    { $turns ->
        [one] Récord: { $turns } turno
       *[other] Récord: { $turns } turnos
    }
honour-fewest-shots =
    { $shots ->
        [one] Récord: { $shots } tiro
       *[other] Récord: { $shots } tiros
    }
honour-streak = Racha de { $wins } victorias
honour-first-place = Líder del ranking
honour-place = N.º { $place } del ranking

## Commendations

commendations-title = Menciones
commendations-count = { $earned } de { $all } logradas
commendations-rule = { $count }. La práctica no cuenta.
commendations-previous = Menciones anteriores
commendations-next = Menciones siguientes
commendations-earned = { $title }: { $deed } Lograda el { $date }.
commendations-unearned = { $title }: { $deed } Aún sin lograr.
commendations-fresh = Nueva mención
commendations-fresh-of = Nueva mención, { $number } de { $count }
commendations-news = Nueva mención: { $title }. { $deed }
terminal-commendations-title = Menciones de { $name }: { $count }

## Each commendation's title, and the deed that earns it

award-exact-finish = En el clavo
deed-exact-finish = Gana una ronda cayendo justo en la meta.
award-deliberate-bust = A pique
deed-deliberate-bust = Gana una ronda pasándote adrede.
award-clean-sweep = Pleno
deed-clean-sweep = Gana todas las rondas, jugando tres o más.
award-three-marks = A toda vela
deed-three-marks = Activa tres marcas en una ronda.
award-card-sharp = Tahúr
deed-card-sharp = Vence a Imposible con reparto.
award-four-officers = Media eslora
deed-four-officers = Acaba una campaña con cuatro oficiales vencidos.
award-admiral = Mesa de honor
deed-admiral = Vence al Almirante.
award-every-lantern = A plena luz
deed-every-lantern = Vence al Almirante sin perder un farol.
award-top-rank = Gran Almirante
deed-top-rank = Vence al Almirante en el quinto rango.
award-forty-shots = Cuarenta rugientes
deed-forty-shots = Gana un Reto en 40 tiros o menos.
award-eight-hits = Ocho toques
deed-eight-hits = Acierta ocho tiros seguidos.
award-last-ship = Último a flote
deed-last-ship = Gana una batalla con solo 1 de 5 o más barcos a flote.
award-no-ship-lost = Todos a puerto
deed-no-ship-lost = Gana una batalla de 5 o más barcos sin perder ninguno.
award-giant-killer = Matagigantes
deed-giant-killer = Vence a Imposible en Batalla Naval.
award-four-hits = Dos pájaros
deed-four-hits = Logra cuatro impactos con un misil en Cazabarcos.
award-no-powers = A ojo limpio
deed-no-powers = Gana una medalla en Cazabarcos sin poderes.
award-gold-at-boats = Jefe de puerto
deed-gold-at-boats = Gana el oro en Cazabarcos.
award-every-game = Lobo de mar
deed-every-game = Gana en los tres juegos.
award-both-dailies = Guardia doble
deed-both-dailies = Gana los dos juegos diarios de un día.
award-seven-days = Semana a bordo
deed-seven-days = Acaba un juego diario siete días seguidos.

## A review

review-whole-game = Toda la partida
review-place-tile = Ronda { $round }, ficha { $tile }
review-place-table = { $officer }, ronda { $round }, ficha { $tile }
review-place-move = Jugada { $number } de { $total }
review-place-turning = El momento clave. { $place }
review-turning-point = Momento clave
review-see-whole-game = Resumen
review-toss-decided = Lo decidió la moneda
review-start-decided = Lo decidió la salida
review-hands-decided = Lo decidieron las manos
review-win-kept = Victoria mantenida
review-deal-won = Este reparto daba una victoria forzada, y ninguna ficha la dejó escapar. Bien jugado.
review-deal-not-won = Con estas manos no se podía ganar la ronda contra el mejor juego. No hubo errores.
review-table-won = Estas manos podían ganar la mesa, y ninguna ficha la dejó escapar. Bien jugado.
review-table-not-won = Ninguna ficha fue un error, pero con las manos elegidas no se podía ganar esta mesa.
review-start-won =
    { $starter ->
        [player] Empezar daba una victoria forzada, y ninguna ficha la dejó escapar. Bien jugado.
       *[computer] Jugar después daba una victoria forzada, y ninguna ficha la dejó escapar. Bien jugado.
    }
review-start-tied = Esta ronda no se podía ganar: con el mejor juego es empate, y el empate se mantuvo.
review-start-lost =
    { $starter ->
        [player] Esta ronda no se podía ganar. Yo jugué después y nunca dejé una ficha ganadora. No hubo errores.
       *[computer] Esta ronda no se podía ganar. Empecé yo y nunca dejé una ficha ganadora. No hubo errores.
    }
review-turned-mistake = Este error fue el que más pesó.
review-turned-aim = Aquí es donde más rendía apuntar mejor.
review-turned-unwinnable = Aun así, esta ronda no se podía ganar.
review-turned-table-unwinnable = Aun así, con las manos elegidas no se podía ganar esta mesa.
review-turned-slip = Eso decidió la ronda.
review-turned-good-luck = Sin errores, decidió la suerte, y este fue su mejor golpe.
review-turned-bad-luck = Sin errores, decidió la suerte, y este fue su peor golpe.
review-unwinnable =
    { $count ->
        [one] La ronda { $rounds } no se podía ganar contra mi juego.
       *[other] Las rondas { $rounds } no se podían ganar contra mi juego.
    }
review-tables-unwinnable =
    { $count ->
        [one] { $count } mesa no se podía ganar con las manos elegidas.
       *[other] { $count } mesas no se podían ganar con las manos elegidas.
    }
review-accuracy = Precisión { $accuracy } %
review-marking = Evaluando…
review-marked-so-far = Van { $marked } de { $total } jugadas.
review-won =
    { $player } ganó la partida: { $best ->
        [one] { $best } óptima
       *[other] { $best } óptimas
    }, { $fine ->
        [one] { $fine } buena
       *[other] { $fine } buenas
    } y { $mistakes ->
        [one] { $mistakes } error
       *[other] { $mistakes } errores
    }.
review-drew =
    { $player } empató la partida: { $best ->
        [one] { $best } óptima
       *[other] { $best } óptimas
    }, { $fine ->
        [one] { $fine } buena
       *[other] { $fine } buenas
    } y { $mistakes ->
        [one] { $mistakes } error
       *[other] { $mistakes } errores
    }.
review-lost =
    { $player } perdió la partida: { $best ->
        [one] { $best } óptima
       *[other] { $best } óptimas
    }, { $fine ->
        [one] { $fine } buena
       *[other] { $fine } buenas
    } y { $mistakes ->
        [one] { $mistakes } error
       *[other] { $mistakes } errores
    }.
review-unfinished =
    Hasta ahora: { $best ->
        [one] { $best } óptima
       *[other] { $best } óptimas
    }, { $fine ->
        [one] { $fine } buena
       *[other] { $fine } buenas
    } y { $mistakes ->
        [one] { $mistakes } error
       *[other] { $mistakes } errores
    }.
review-accuracy-of-two = Precisión: { $name } { $accuracy } %, { $other } { $others } %
review-two-won = { $name } ganó la partida.
review-two-drew = La partida acabó en empate.
review-grades-of =
    { $name }: { $best ->
        [one] { $best } óptima
       *[other] { $best } óptimas
    }, { $fine ->
        [one] { $fine } buena
       *[other] { $fine } buenas
    } y { $mistakes ->
        [one] { $mistakes } error
       *[other] { $mistakes } errores
    }.
review-two-win-kept = { $name } tenía una victoria forzada desde el inicio de la ronda, y ninguna ficha la dejó escapar.
review-two-tie-held = Con el mejor juego esta ronda es empate, y así acabó.
review-skill = Destreza: con mejor puntería cabía esperar { $hits } impactos más.
review-good-luck = La suerte dio { $hits } impactos.
review-bad-luck = La suerte quitó { $hits } impactos.
review-paragraph = { $place }. { $heading }. { $comment }
review-paragraph-graded = { $place }. { $heading }. { $grade }. { $comment }
review-spoken = Análisis. { $paragraph }
review-spoken-marking = Análisis. El instructor está evaluando la partida.
review-share = Compartir
review-previous-move = Jugada anterior
review-next-move = Jugada siguiente
review-next-mistake = Próximo error
review-try-again = Reintentar
review-as-practice = como práctica
review-try-again-spoken = Reintentar, como práctica
review-tile-played = Jugada
review-tile-computers = Máquina
review-tile-better = Mejor
review-total-best =
    { $count ->
        [one] { $count } óptima
       *[other] { $count } óptimas
    }
review-total-fine =
    { $count ->
        [one] { $count } buena
       *[other] { $count } buenas
    }
review-total-mistakes =
    { $count ->
        [one] { $count } error
       *[other] { $count } errores
    }
review-graph-your-lead = Tu ventaja en la ronda, con juego perfecto
review-graph-lead-of = Ventaja de { $name } en la ronda, con juego perfecto
review-graph-your-table-lead = Tu ventaja por mesa, con el mejor juego
review-graph-table-lead-of = Ventaja de { $name } por mesa, con el mejor juego
review-graph-your-hits = Tus impactos y los de la máquina (a trazos)
review-graph-hits-of = Impactos de { $name } y de la máquina (a trazos)
review-graph-hits-lead = Ventaja de { $name } en impactos
review-graph-hits-expected = Impactos logrados y esperados (a trazos)
review-graph-chances = Probabilidad por tiro en % y la mejor (a trazos)

## A review in the terminal

terminal-review-prompt = Análisis: Enter, {"back"}, {"mistake"}, {"turn"}, un número, {"list"}, {"try"}, {"share"} o {"done"}:
terminal-review-commands = Pulsa Enter para la siguiente jugada, o escribe {"back"}, {"mistake"}, {"turn"} (el momento clave), un número de jugada, {"list"}, {"try"} (como práctica), {"share"} o {"done"}.
terminal-review-prompt-for-two = Análisis: Enter, {"back"}, {"mistake"}, {"turn"}, un número, {"list"}, {"share"} o {"done"}:
terminal-review-commands-for-two = Pulsa Enter para la siguiente jugada, o escribe {"back"}, {"mistake"}, {"turn"} (el momento clave), un número de jugada, {"list"}, {"share"} o {"done"}.
terminal-review-no-mistake = No hay más errores.
terminal-review-retry = Este intento es de práctica. Escribe {"back"} para volver al análisis.
terminal-review-unfinished = Una partida se puede compartir cuando termina.

## Sharing a game

share-title = Compartir partida
share-about = Un amigo puede revivir esta partida con su enlace, o con Abrir partida en el Historial. Incluye el nombre del jugador y la fecha.
share-about-daily = Muestra el juego del día. Quien aún no lo haya intentado verá tu partida solo después.
share-copy-link = Copiar enlace
share-copy-record = Copiar registro
share-save-file = Guardar en archivo
share-link-copied = El enlace está en el portapapeles.
share-record-copied = El registro está en el portapapeles.
share-link-not-copied = No se pudo copiar el enlace. Aún puedes guardar la partida.
share-record-not-copied = No se pudo copiar el registro. Aún puedes guardar la partida.
share-saved = Guardada como { $file }
share-not-saved = No se pudo guardar. Aún puedes copiarla.

## What Impossible has learned

habits-title = Lo que ha aprendido
habits-rule = Imposible solo ve tu flota al acabar la batalla. Apunta según tus hábitos y se esconde donde más tardas en buscar.
habits-nothing = No recuerda nada de ti.
habits-fleets =
    { $fleets ->
        [one] Recuerda { $fleets } flota.
       *[other] Recuerda { $fleets } flotas.
    }
habits-none-seen =
    { $fleets ->
        [one] Recuerda { $fleets } flota, y aún no ve hábitos.
       *[other] Recuerda { $fleets } flotas, y aún no ve hábitos.
    }
habits-ships = Tus barcos
habits-shots = Tus tiros
habits-map-ships = Dónde espera tus barcos, en %
habits-map-shots = Dónde buscas primero, de 0 a 100
habits-forget = Olvídame
habits-forget-warning = El olvido no se puede deshacer.
habits-forget-yes = Sí, olvídame
habits-forget-no = Conservar
terminal-habits-forget = ¿Hacer que te olvide?

## The card table. "Near" is the player who is looking, and "far" their opponent.

table-practice = { $level }, práctica

## The card table: what has just happened

table-who-starts = ¿Quién empieza?
table-near-wins-toss = Ganas el sorteo y empiezas.
table-far-wins-toss = La máquina gana el sorteo y empieza.
table-near-starts = Te toca empezar.
table-far-starts =
    { $officer ->
        [none] Le toca empezar a la máquina.
       *[other] Le toca empezar al { $officer }.
    }
table-dealt = { $round }. { $opening }
table-rewarded = Tu cofre recibe el { $tile }.
table-explained = Máquina: «{ $reason }»
table-near-played = { $name } juega el { $tile } y anota { $points }.
table-far-played = El { $tile } anota { $points }.

## The card table: how a round stands

table-round-of = Ronda { $round } de { $length }
table-distance-short =
    { $room ->
        [one] falta { $room }
       *[other] faltan { $room }
    }
table-distance-exact = justo { $total }
table-distance-bust = se pasa
table-total-short =
    Total { $total }: { $room ->
        [one] falta { $room }
       *[other] faltan { $room }
    }.
table-total-exact = Total { $total }: justo { $total }.
table-total-bust = Total { $total }: se pasa.
table-five-owed = { $penalty } si no se juega el 5
table-five-played = 5 jugado
table-rounds-won = Rondas ganadas: { $near } { $near_won }, { $far } { $far_won }.

## The card table: on a nameplate, where there is little room

table-plate-points =
    { $points ->
        [one] punto
       *[other] puntos
    }
table-plate-rounds = Rondas
table-plate-last = Última
table-plate-five-owed = Debe el 5
table-plate-five-missed = 5 sin jugar
table-last-tile = Última ficha: { $tile }

## The card table: who would win if the round ended now, and what a tile would do

table-goal = Gana quien más anota. El { $target } solo cierra la ronda.
table-if-ended = Si acabara ya
table-both-rounds = Las dos rondas juntas
table-working = { $points } − { $loss } =
table-preview-total = Total
table-preview-bust = Se pasa
table-preview-score = Puntos
table-preview-cleared = Quita tu { $penalty }
table-preview-owed = { $penalty } por tu 5
table-lead-tag = Lidera por { $margin }
table-lead-tag-final = Gana por { $margin }
table-lead-near = Vas { $margin } arriba
table-lead-far = Vas { $margin } abajo
table-lead-level = Hay empate
table-outcome-won = Ganas { $near } a { $far }
table-outcome-lost = Pierdes { $near } a { $far }
table-outcome-tied = Empatas a { $near }
table-outcome-hidden = La ronda acaba
table-would-win = { $name } ganaría por { $margin } si la ronda acabara ya.
table-would-tie = Habría empate si la ronda acabara ya.
table-tile-makes = Tu { $tile }: anota { $points }, total { $total }. { $verdict }.
table-tile-busts = Tu { $tile }: se pasa con { $total }. { $verdict }.

## The card table: marks, and an officer's reply

table-new-mark = Marca nueva
table-no-mark = Sin marca: anota { $points }, salvo que se pase.
table-preview-fires = { $points } + { $bonus } { $mark }
table-preview-unfired = Ahora sin extra
table-preview-saved = Aún anota { $points }
table-preview-far-cleared = Quita su { $penalty }
table-preview-far-owed = { $penalty } por su 5
table-tile-fires = Tu { $tile }: anota { $points } con { $mark }, total { $total }. { $verdict }.
table-tile-saved = Tu { $tile }: se pasa con { $total }, y aún anota { $points }. { $verdict }.
table-far-tile-makes = Su { $tile }: anota { $points }, total { $total }. { $verdict }.
table-reply = El { $name } respondería con el { $tile }: +{ $points }, total { $total }. { $then }
table-reply-busts = El { $name } se pasaría con el { $tile }: +{ $points }. { $then }
table-then-lead = Irías { $margin } arriba.
table-then-trail = Irías { $margin } abajo.
table-then-level = Habría empate.
table-typing = Escribe la segunda cifra de 11 o 13, o pulsa Enter para jugar la ficha levantada.
table-badge-reply = réplica
table-badge-new = nueva

## The card table: laying it out, when the player moves both sides' tiles as ghosts

laying = Ensayar
laying-take-back = Retirar
laying-done = Listo
laying-near-next = Es un ensayo: no se juega nada. Prueba una ficha tuya.
laying-far-next = Es un ensayo: no se juega nada. Ahora prueba una del rival ({ $name }).
laying-over = La ronda acabaría aquí. Retira y prueba otro camino.
laying-taken-back = Ficha retirada. El total es { $total }.
laying-ended = De vuelta a la ronda real.
laying-if-ended = Si acabara aquí
laying-ends-here = Acabaría aquí
laying-near-slot = Tu ficha
laying-far-slot = Su ficha

## The card table: on the cards and the felt, where there is little room

table-card-points = +{ $points }
table-bust = SE PASA
table-bust-at = SE PASA { $total }
table-badge-best = la mejor
table-badge-better = mejor
table-badge-play = juega esta
table-badge-best-short = mejor
table-badge-play-short = esta
table-badge-wins = gana
table-badge-wins-by = gana por { $margin }
table-badge-ties = empata
table-badge-ends = cierra
table-badge-ends-round = cierra ronda
table-badge-loses = pierde
table-badge-loses-by = pierde por { $margin }
table-play-here = Juega aquí
table-played-by = { $name } +{ $points }
table-gauge-total = Total
table-gauge-target = Meta { $target }
table-preview-makes = +{ $tile } da { $total }
table-preview-busts = +{ $tile } se pasa: { $total }
table-title-status = { $status } · { $detail }

## The card table: what to do next

table-hints-left = Pista ({ $left })
table-near-turn = Tu turno
table-thinking = Pensando…
table-well-found = Bien visto
table-round-over = Fin de ronda
table-how-to-play = Haz clic en una ficha, arrástrala a la mesa o pulsa su número.
table-how-to-play-small = Elige una ficha o arrástrala a la mesa.
table-how-to-skip = Clic o una tecla para saltar.
table-how-to-skip-small = Un toque, clic o tecla lo salta.
table-far-tile-pressed = Esas fichas son de la máquina. Las tuyas están abajo.

## The card table: the end of a round

table-round-won = { $name } gana la ronda
table-round-tied = Ronda empatada
table-ended-bust = { $name } se pasó con { $total }
table-ended-exact = El total llegó justo a { $target }
table-round-verdict = { $headline }. { $ending }.
table-ending = { $ending }.
table-decision = { $ending }. Queda { $won } a { $lost } antes del bono.
table-decision-tied = { $ending }. No hay bono.
table-round-no-chance = Contra el mejor juego, esa ronda no se podía ganar.
table-round-tie-missed = Contra el mejor juego, solo cabía empatar. El análisis muestra cómo.
table-round-win-missed = Esa ronda se podía ganar. El análisis muestra el momento clave.
table-tally-tiles = Por fichas
table-tally-penalty = 5 sin jugar
table-tally-bonus = Bono por ganar
table-tally-sum = Puntuación
table-scored = { $name } tiene { $tiles } por fichas y anota { $sum }.
table-scored-penalty = { $name } tiene { $tiles } por fichas, pierde { $loss } por el 5 sin jugar y anota { $sum }.
table-scored-bonus = { $name } tiene { $tiles } por fichas, gana el bono de { $bonus } y anota { $sum }.
table-scored-both = { $name } tiene { $tiles } por fichas, pierde { $loss } por el 5 sin jugar, gana el bono de { $bonus } y anota { $sum }.
table-next-round = Siguiente ronda
table-see-result = Ver el resultado
table-play-a-game = A jugar

## The card table: the end of a game

table-game-won = { $name } gana la partida
table-game-drawn = Partida empatada
table-game-verdict = { $headline }. { $rounds_won }
table-remark-won = Bien jugado: venciste a { $level }.
table-game-no-chance = Buen combate. Contra el mejor juego, ninguna ronda que perdiste se podía ganar.
table-game-tie-missed = Buen combate. Una ronda perdida se podía empatar: el análisis muestra cómo.
table-game-win-missed = Buena pelea. Una ronda perdida se podía ganar: el análisis muestra cómo.
table-remark-drawn = Un digno empate con { $level }.
table-remark-shared = Se jugó contra { $level }.
table-round = Ronda { $round }
table-round-scores = Ronda { $round }: { $near } a { $far }.
table-rematch = Revancha

## The card table: marks, and the daily deal

table-mark-added = De eso, { $bonus } por { $mark }.
table-mark-saved = { $mark } salvó sus puntos.
table-tally-marks = Marcas
table-scored-marks = De eso, { $marks } por marcas.
table-remark-daily-won = Bien jugado. Mañana hay nuevo reparto.
table-remark-daily-drawn = Un digno empate. Mañana hay nuevo reparto.
table-remark-daily-shared = Se jugó contra Fácil, Normal e Imposible, por orden.

## The card table between two people, who are each called by name

table-two-people = Dos personas
table-named-wins-toss = { $name } gana el sorteo y empieza.
table-named-starts = Le toca empezar a { $name }.
table-named-turn = Juega { $name }
table-named-tiles-pressed = Esas fichas son de { $owner }. Le toca a { $name }.
table-lead-named = { $name } va { $margin } arriba
table-lead-named-level = Hay empate a puntos
table-outcome-named = { $name } gana { $won } a { $lost }
table-outcome-named-tied = Empate a { $score }
table-preview-named-cleared = Quita el { $penalty }
table-preview-named-owed = { $penalty } por el 5
table-named-tile-makes = El { $tile } de { $name }: anota { $points }, total { $total }. { $verdict }.
table-named-tile-busts = El { $tile } de { $name }: se pasa con { $total } y anota { $points }. { $verdict }.
laying-named-next = Es un ensayo: no se juega nada. Prueba una ficha de { $name }.
laying-next-slot = Otra ficha
table-head-to-head = En partidas, { $tally }
table-by-resignation = Por rendición
table-remark-resigned = { $name } se rindió.
table-remark-two-decided = Bien jugado por ambas partes.
table-remark-two-drawn = Un digno empate.
table-spoken-named-turn = Turno de { $name }: { $tiles }
table-spoken-named-points = { $near_name } tiene { $near }, y { $far_name }, { $far }.
table-spoken-named-held = El { $tile } de { $name }, en la mano
table-spoken-named-played = El { $tile } de { $name }, jugado como ficha { $order }

## The card table online. $name is the friend's.

table-online = En línea
table-waiting-for = Esperando a { $name }…
table-friend-tile-pressed = Esas fichas son de { $name }. Las tuyas están abajo.

## The card table, against an officer

table-meet-cook = Ver al Cocinero
table-meet-cook-detail = Primero de ocho oficiales
table-plate-officer = El { $officer }
table-officer-says = { $officer }: «{ $words }»
table-table-of = Mesa { $table } de { $tables }
table-lanterns = Faroles: { $lit } de { $count }
table-plate-sum = Suma total
table-plate-sum-short = Suma
table-spoken-sum = Suma de la mesa: { $sum }
table-tally-table = En la mesa
table-sums = Suma de la mesa: { $near } { $near_sum }, { $far } { $far_sum }.
table-half-led = { $name }: { $margin } de ventaja
table-half-level = Empate al descanso
table-taken = Gana la mesa: { $name }
table-tied = Mesa empatada
table-decision-half = { $ending }. Estos puntos pasan a la ronda 2.
table-decision-table = { $ending }. La diferencia es de { $margin }.
table-cost-nothing = Empatar no cuesta nada. La mesa se repite.
table-cost-lantern =
    Se apaga un farol, y { $lit ->
        [one] queda { $lit }
       *[other] quedan { $lit }
    }.
table-cost-last-lantern = Se apaga el último farol.
table-to-reward = Tu premio
table-to-coach = Pedir consejo

## The card table, for a screen reader

table-spoken-turn = Tu turno: { $tiles }
table-spoken-points =
    { $officer ->
        [none] Tienes { $near }, y la máquina, { $far }.
       *[other] Tienes { $near }, y el { $officer }, { $far }.
    }
table-spoken-near-played = Tu { $tile }, jugado como ficha { $order }
table-spoken-rounds = Rondas ganadas: { $won }
table-spoken-near-held = Tu { $tile }, en la mano
table-spoken-far-held =
    { $officer ->
        [none] El { $tile } de la máquina, en la mano
       *[other] El { $tile } del { $officer }, en la mano
    }
table-spoken-far-played =
    { $officer ->
        [none] El { $tile } de la máquina, jugado como ficha { $order }
       *[other] El { $tile } del { $officer }, jugado como ficha { $order }
    }
table-spoken-worth = { $card }, ahora anotaría { $points }.
table-spoken-scored = { $card }, anotó { $points }.
table-spoken-ghost = { $card }, es solo un ensayo y anotaría { $points }.
table-spoken-new-mark = Marca nueva. { $explanation }
table-spoken-tally-line = { $label }: { $near } { $near_figure }, { $far } { $far_figure }.

## Dealt hands in the terminal

terminal-target = La meta es { $target }.
terminal-dealt-terms = { $way } ({ $level }). La meta es { $target }.
terminal-column-mark = Marca
terminal-column-now = Anota
terminal-column-makes = Total
terminal-mark-and-bonus = { $mark } +{ $bonus }
terminal-lit-key = La marca se activa si esa ficha es la próxima en jugarse.
terminal-new-mark = Marca nueva: { $explanation }
terminal-no-marks = Aquí ninguna ficha tiene marca.
terminal-ask-dealt-tile = Tu ficha ({ $tiles }), o {"lay"}, {"marks"}, {"h"}, {"u"}, {"?"}, {"m"}, {"q"}:
terminal-ask-dealt-tile-again = Escribe el valor de una ficha, {"lay"} ({"l"}) para ensayar, {"marks"} para ver qué hacen las marcas, o {"hint"} ({"h"}), {"undo"} ({"u"}), {"help"} ({"?"}), {"menu"} ({"m"}) o {"quit"} ({"q"}).
terminal-ask-puzzle-tile = Tu ficha ({ $tiles }), o {"lay"}, {"marks"}, {"?"}, {"m"}, {"q"}:
terminal-ask-puzzle-tile-again = Escribe el valor de una ficha, {"lay"} ({"l"}) para ensayar, {"marks"} para ver qué hacen las marcas, o {"help"} ({"?"}), {"menu"} ({"m"}) o {"quit"} ({"q"}).
terminal-laying-prompt = Una ficha para ensayar, {"back"} o {"done"}:
terminal-laying-again = Escribe los valores de las fichas que quieras ensayar. Luego {"back"} retira una, y {"done"} vuelve a la ronda.
terminal-laying-nothing = No hay fichas en el ensayo.
terminal-laid-tile = { $name } { $tile } ({ $worth })
terminal-laid-out = Ensayo: { $tiles }.
terminal-laid-lead = { $lead }.

## A campaign in the terminal. $name is an officer's title, such as "Gunner".

terminal-officer-terms = El { $name }, meta { $target }.
terminal-reply = Si juegas el { $tile }: { $reply }
terminal-ask-campaign-tile = Tu ficha ({ $tiles }), o {"lay"}, {"marks"}, {"h"} (tienes { $hints }), {"?"}, {"m"}, {"q"}:
terminal-ask-campaign-tile-again = Escribe el valor de una ficha, {"lay"} ({"l"}) para ensayar, {"marks"} para ver qué hacen las marcas, o {"hint"} ({"h"}), {"help"} ({"?"}), {"menu"} ({"m"}) o {"quit"} ({"q"}).
terminal-enter-or-review = Pulsa Enter, o escribe {"review"}, {"menu"} o {"quit"}.
terminal-officers-to-come = Aún por delante: { $officers }.
terminal-officer-holds = El { $name } tiene:
terminal-chest = Tu cofre contiene:
terminal-in-hand = en mano
terminal-in-hand-idle = en mano; su marca no se activa en esta mesa
terminal-spare-idle = en reserva; su marca no se activa en esta mesa
terminal-spare = en reserva
terminal-chest-letters = Las fichas del cofre llevan letras, de la {"a"} a la { $last }.
terminal-begin-prompt = Pulsa Enter para empezar, o escribe {"marks"}:
terminal-begin-again = Tu mano es todo el cofre hasta que ganes una ficha. Pulsa Enter para empezar.
terminal-hand-prompt = Pulsa Enter para empezar, o escribe la letra de una ficha en reserva para usarla, o {"marks"}:
terminal-hand-again = Escribe la letra de una ficha en reserva y la de la ficha que reemplaza, o las cinco letras de una mano entera.
terminal-already-in-hand = Esa ficha ya está en tu mano.
terminal-swap-for-which = En tu mano no hay ningún { $value } que reemplazar. Escribe otra vez su letra, y luego la de la ficha que guardas.
terminal-reward-take = Escribe el valor de la ficha que quieres.
terminal-reward-take-or-move = Escribe el valor de una ficha para llevártela. Para pasar solo su marca, añade la letra de una ficha sin marca de tu cofre, así: { $example }
terminal-reward-prompt = Tu premio, o {"marks"}:
terminal-reward-no-tile = El oficial no tiene esa ficha. Elige { $tiles }.
terminal-reward-unmarked = El { $value } del oficial no tiene marca que pasar.
terminal-reward-marked = Ese { $value } tuyo ya tiene marca.
terminal-setback-prompt = Pulsa Enter para repetir la mesa, o escribe {"review"}:

## The card table in the terminal

table-round-and-total = { $round }. { $total }
table-column-score = Puntos
table-column-won = Rondas
table-column-carried = Previos
table-column-last = Última
table-column-tiles = Fichas
table-bust-warning = Tu { $tile } se pasa: { $total }.
table-tile-ends = Tu { $tile } cierra la ronda. { $outcome }.
table-ask-tile = Tu ficha ({ $tiles }), o {"h"}, {"u"}, {"?"}, {"m"}, {"q"}:
table-ask-tile-again = Escribe el valor de una ficha, o {"hint"} ({"h"}), {"undo"} ({"u"}), {"help"} ({"?"}), {"menu"} ({"m"}) o {"quit"} ({"q"}).
table-ask-go-on = Pulsa Enter para seguir, o escribe {"review"}:
table-ask-again-round-over = La ronda terminó. Pulsa Enter, o escribe {"review"}, {"undo"}, {"menu"} o {"quit"}.
table-ask-again-game-over = La partida terminó. Pulsa Enter, o escribe {"review"}.

## A campaign between its rounds. $name is an officer's title, such as "Gunner".

campaign-place = Rango { $rank } · mesa { $table } de { $tables }
campaign-lanterns = Faroles: { $lit } de { $all }
campaign-hints =
    { $hints ->
        [0] Sin pistas
        [one] Queda { $hints } pista
       *[other] Quedan { $hints } pistas
    }
campaign-brief =
    Rango { $rank } · { $hints ->
        [one] { $hints } pista
       *[other] { $hints } pistas
    }
campaign-in-prose = Rango { $rank }, mesa { $table } de { $tables }. Faroles encendidos: { $lit } de { $all }. Pistas restantes: { $hints }.
campaign-stop-beaten = Venciste al { $name }.
campaign-stop-next = Sigue el { $name }, con meta de { $target }.
campaign-stop-last = El { $name } apagó tu último farol.
campaign-stop-ahead = El { $name } te espera más adelante.
campaign-officer = El { $name }
campaign-facing = Te enfrentas al { $name }, y la meta es { $target }.
campaign-says = El { $name } dice: «{ $words }»
campaign-plaque-target = Meta { $target }
campaign-plaque-won = Ganada { $near }–{ $far }
campaign-plaque-lost = Perdida { $near }–{ $far }
campaign-plaque-tied = Empate { $near }–{ $far }

## A campaign: choosing a hand, and a reward

campaign-cannot-fire = No se activa en esta mesa.
campaign-you-start = Ronda { $round } de { $rounds }: empiezas tú.
campaign-officer-starts = Ronda { $round } de { $rounds }: empieza el { $name }.
campaign-sum-ahead = Vas ganando { $near } a { $far }.
campaign-sum-behind = Vas perdiendo { $near } a { $far }.
campaign-sum-level = Empate a { $near }.
campaign-begin = Jugar ronda { $round }
campaign-table-won = Ganas la mesa, { $near } a { $far }.
campaign-take = Tomar el { $value }
campaign-move-mark = Poner { $mark } en tu { $value }
campaign-rewarded = Tu cofre ya tiene el { $tile }.

## A campaign: a table that is lost or tied

campaign-table-lost =
    El { $name } gana la mesa, { $far } a { $near }. Se apaga un farol, y { $lit ->
        [one] aún arde uno.
       *[other] aún arden { $lit }.
    }
campaign-table-tied = La mesa queda empatada a { $near }, y no te cuesta nada.
campaign-again = Repetir la mesa
campaign-coach-tile-title = El momento clave, en la ronda { $round }
campaign-coach-opening = Abriste con el { $played }.
campaign-coach-moment = Con el total en { $total }, jugaste el { $played }.
campaign-coach-reply = Si hubieras jugado el { $better }, el { $name } habría respondido con el { $reply }, y podías ganar la mesa por { $lead }.
campaign-coach-ending = El { $better } habría cerrado la ronda, y podías ganar la mesa por { $lead }.
campaign-coach-hand-title = La clave fue tu mano en la ronda { $round }
campaign-coach-hand = Con otra mano de tu cofre, podías ganar la mesa por { $lead }.
campaign-coach-hand-listed = Esa mano es { $tiles }.
campaign-coach-hopeless-title = No fue por tu juego
campaign-coach-hopeless = Ninguna mano de tu cofre podía ganar esta mesa.
campaign-coach-eased = Por eso el { $name } cambia a una mano que sí puedes vencer.
campaign-exhibit-before = Su ficha
campaign-exhibit-played = Jugaste
campaign-exhibit-better = Mejor
campaign-exhibit-reply = Respuesta

## A campaign: its end

campaign-won = El mando es tuyo, { $name }
campaign-lost = Se apagó el último farol
campaign-headline = { $headline }.
campaign-tale-won = Ocho oficiales se ponen en pie, y el Almirante te cede la cabecera de la mesa.
campaign-tale-flawless = Ocho oficiales vencidos sin perder un farol. La flota hablará de esto durante años.
campaign-tale-highest = Ocho jugadores perfectos, y los venciste a todos. No hay rango más alto.
campaign-tale-first = Todo oficial perdió alguna vez con el Cocinero. Tu silla te estará esperando.
campaign-tale-lost = Llegaste hasta el { $name }, y la cámara de oficiales brinda por ti.
campaign-figure = { $count } { $caption }.
campaign-figure-beaten =
    { $count ->
        [one] oficial vencido
       *[other] oficiales vencidos
    }
campaign-figure-points =
    { $count ->
        [one] punto anotado
       *[other] puntos anotados
    }
campaign-figure-marks =
    { $count ->
        [one] marca activada
       *[other] marcas activadas
    }
campaign-rank-open = Se abre el rango { $rank }.
campaign-hardship-replies = Allí nadie muestra su respuesta.
campaign-hardship-ladder = Allí los oficiales tienen mejores manos.
campaign-hardship-lanterns = Allí solo tienes dos faroles.
campaign-hardship-perfect = Allí todos juegan a la perfección.
campaign-anew = Nueva campaña
campaign-next-rank = Ir al rango { $rank }

## A campaign in the window

campaign-hand = Tu mano
campaign-reward = Tu premio
campaign-reward-detail = Una ficha del { $name }, o su marca.
campaign-chest = Tu cofre
campaign-chest-count = { $tiles } fichas en total
campaign-chest-empty = Aquí se guardan las fichas que ganes.
campaign-idle = No se activa
campaign-arriving = El { $name } toma asiento.
campaign-two-rounds = La mejor suma de dos rondas gana la mesa.
campaign-swap = Elige una ficha del cofre para usarla.
campaign-swap-with = Cambia el { $value } por una ficha iluminada.
campaign-choose-reward = Elige una de sus fichas como premio.
campaign-take-or-move = Tómala, o pasa su marca a una ficha iluminada.
campaign-take-tile = Irá a tu cofre, para cualquier mano futura.
campaign-take-twin = Tu cofre ya tiene una ficha igual.
campaign-keeps-mark = Tu { $value } la tendrá para siempre.
campaign-up-next = Sigue el { $name }, con meta de { $target }.
campaign-no-reward = Elige un premio
campaign-wait = Un momento
campaign-coach-thinks = El instructor está repasando la mesa.
campaign-card-theirs = Su { $tile }.
campaign-card-held = Tu { $tile }, en la mano.
campaign-card-spare = Tu { $tile }, en el cofre.
campaign-card-shown = { $caption }: { $tile }.
campaign-their-hand = Sus fichas son { $tiles }.
campaign-own-hand = Tu mano es { $tiles }.
campaign-keys-reach = Ir a una ficha y leer su marca
campaign-keys-pick = Elegirla, para cambiarla o como premio

## The guided round and the puzzles, in which the computer speaks
## Each speech must fit a bubble, which holds about 150 characters.

lesson-guide = Ronda guiada
lesson-goal = Gana quien más anota
lesson-guide-goal = Gana quien más anota; el 21 solo cierra la ronda. Juega tu 3: suma 3 al total y te da 3 puntos.
lesson-guide-scored = 3 puntos para ti. Me toca.
lesson-guide-five = Mi 7 solo anotó 1: las fichas bajas anotan más. Un 5 sin jugar cuesta 3 puntos. Juega tu 7, para que mi 5 ya no quepa.
lesson-guide-crowded = Ya no cabe ningún 5. Me toca.
lesson-guide-search = Voy 2 arriba. Superar 21 es pasarse: la ficha se juega, no anota y cierra la ronda. Una de tus fichas gana. ¿Cuál?
lesson-guide-moral = ¡Bien visto! Al pasarte te libraste de tu 5 y me dejaste con el mío. Ese es todo el juego: ahora rétame en Fácil.
lesson-puzzle = Acertijo { $number }
lesson-puzzle-task = La meta es { $target }. Solo una ficha gana haga yo lo que haga. Encuéntrala y remata la victoria.
lesson-puzzle-long-task = La meta es { $target }. Puedes forzar la victoria, pero queda lejos. Llega hasta el final.
lesson-puzzle-depth-task =
    { $depth ->
        [one] La meta es { $target }. Una de tus fichas gana al instante. Fíjate en las marcas y encuéntrala.
       *[other] La meta es { $target }. Solo una ficha gana, y hay que prever { $depth } fichas para saber cuál.
    }
lesson-puzzle-on-course = Bien. A ver qué puedo hacer.
lesson-puzzle-play-on = Mi mejor respuesta es el { $reply }. La victoria sigue ahí: remátala.
lesson-solved = ¡Resuelto!
lesson-prize-star = ¡A la primera!
lesson-solved-first-try = ¡A la primera: una estrella!
lesson-ended-on-target = Tu { $tile } cae en la meta y gana por { $margin }.
lesson-ended-on-target-five = Tu { $tile } cae en la meta y gana por { $margin }, pues me quedo con mi 5.
lesson-ended-by-bust = Tu { $tile } se pasa y gana por { $margin }.
lesson-ended-by-bust-five = Tu { $tile } se pasa y gana por { $margin }, pues me quedo con mi 5.
lesson-ended-by-reply = No tenía salida: mi { $tile } cierra la ronda, y ganas por { $margin }.
lesson-slip =
    { $result ->
        [tie] Casi: tras tu { $tile }, mi { $reply } lograría el empate.
       *[loss] Casi: tras tu { $tile }, mi { $reply } ganaría por { $by }.
    }
lesson-slip-ends-round =
    { $result ->
        [tie] Casi: tu { $tile } cerraría la ronda en empate.
       *[loss] Casi: tu { $tile } cerraría la ronda con { $by } a mi favor.
    }
lesson-tile-back = Te devuelvo tu ficha.
lesson-leave = Salir
lesson-press-next = Pulsa Siguiente.
lesson-spoken = { $title }. { $words }
lesson-printed = { $title }: { $words }
lesson-answer = La ficha que gana es el { $tile }.
lesson-ask-tile = Tu ficha ({ $tiles }), o {"?"}, {"m"}, {"q"}:
lesson-ask-tile-again = Escribe el valor de una ficha, o {"help"} ({"?"}), {"menu"} ({"m"}) o {"quit"} ({"q"}).
lesson-ask-go-on = Pulsa Enter para seguir:
lesson-ask-play = Pulsa Enter para jugar una partida:

## Either game online. $name is the friend's.

online-title-your-turn = Tu turno · Wardroom
online-friend = Tu amigo
online-friend-joined = { $name } entró en la sala.
online-friend-away = { $name } no está. La partida espera.
online-friend-back = { $name } volvió.
online-connecting = Conectando…
online-connected = Ya tienes conexión.
online-retrying = Sin conexión. Reintentando…
online-reconnect = Reconectar
presence-connected = En línea
presence-connecting = Conectando
presence-lost = Sin conexión
presence-away = Ausente
presence-unknown = Sin datos
presence-own = Tu estado: { $state }
presence-friend = Estado de { $name }: { $state }
rematch-accept = Aceptar revancha
rematch-waiting = Esperando…
rematch-offered = { $name } propone la revancha.
rematch-asked = Le propusiste la revancha a { $name }.
rematch-away = { $name } dejó la mesa.

## Signals, which are all that friends online can say

signal = Señal
signal-title = Señal para { $name }
signal-cancel = Cancelar
signal-hello = ¡Hola!
signal-good-luck = ¡Suerte!
signal-well-played = ¡Bien jugado!
signal-oops = ¡Uy!
signal-thanks = ¡Gracias!
signal-back-soon = Ya vuelvo.
signal-sent = Tu señal: «{ $words }»
signal-heard = Señal de { $name }: «{ $words }»

## After any game

sequel-new-challenge = Nuevo Reto
sequel-new-deal = Otro reparto
sequel-new-game = Nueva partida
sequel-rematch-for-two = Revancha: empieza { $name }
sequel-back-to-review = Ir al análisis
sequel-review-try = Analizar intento
sequel-shared = Es una partida compartida. No está en tu historial.
sequel-shared-practice = Esta partida compartida fue de práctica. No está en tu historial.
sequel-practice = La práctica no entra en el ranking ni alarga la racha.
sequel-next-level = Probar { $level }

## The sea games

sea-title-battle = Batalla Naval
sea-title-challenge = Reto
sea-title-boats = Cazabarcos
sea-title-rules = Reglas { $name }
sea-title-custom-rules = Reglas a medida
sea-title-daily = Reto diario · { $day }

## What came of a move at sea
## $who is "you" or "computer", or "named" between two people, who are each called by their $name.
## Online it is "you" or "friend", which reads as "named" unless it has a variant of its own.

report-missed =
    { $who ->
        [you] Disparas a { $square }: agua.
        [computer] La máquina dispara a { $square }: agua.
       *[named] { $name } dispara a { $square }: agua.
    }
report-hit =
    { $who ->
        [you] Disparas a { $square }: tocado.
        [computer] La máquina dispara a { $square }: tocado.
       *[named] { $name } dispara a { $square }: tocado.
    }
report-sank =
    { $who ->
        [you] Hundes el { $ship } en { $square }.
        [computer] La máquina hunde tu { $ship } en { $square }.
        [friend] { $name } hunde tu { $ship } en { $square }.
       *[named] { $name } hunde el { $ship } de { $owner } en { $square }.
    }
report-again =
    { $who ->
        [you] Acertar te da otro tiro.
        [computer] La máquina vuelve a disparar.
       *[named] { $name } vuelve a disparar.
    }
report-salvo =
    { $who ->
        [you] Tu salva: { $results }.
        [computer] Salva de la máquina: { $results }.
       *[named] Salva de { $name }: { $results }.
    }
salvo-shot-miss = { $square } agua
salvo-shot-hit = { $square } tocado
salvo-shot-sank = { $square } hunde el { $ship }
salvo-tally =
    { $hits ->
        [one] { $hits } impacto
       *[other] { $hits } impactos
    }, { $misses ->
        [one] { $misses } fallo
       *[other] { $misses } fallos
    }
salvo-tally-sank = { $tally }; hunde { $ships }
report-missile =
    { $hits ->
        [one] El misil logra { $hits } impacto nuevo.
       *[other] El misil logra { $hits } impactos nuevos.
    }
report-missile-sank =
    { $hits ->
        [one] El misil logra { $hits } impacto nuevo y hunde { $ships }.
       *[other] El misil logra { $hits } impactos nuevos y hunde { $ships }.
    }
report-sunk-ship = el { $ship }
report-sunk-ships = { $ships } y { $ship }
report-drone =
    { $count ->
        [one] El dron cuenta { $count } casilla con barco en la { $line }.
       *[other] El dron cuenta { $count } casillas con barco en la { $line }.
    }
report-count =
    { $count ->
        [one] { $count } casilla con barco
       *[other] { $count } casillas con barco
    }
report-marked = Queda marcado un barco de { $length } casillas, de { $from } a { $to }. Aún hay que hundirlo.
report-enemy-last-ship = Al enemigo le queda un barco.
report-own-last-ship = Te queda un barco.
report-named-last-ship = A { $name } le queda un barco.
report-quote-salvo = Máquina: { $results }. «{ $reason }»
report-quote-miss = La máquina falla: «{ $reason }»
report-quote-hit = La máquina acierta: «{ $reason }»
report-quote-sinking = La máquina hunde tu { $ship }: «{ $reason }»

## The end of a sea game

sea-headline-unfinished = Partida sin terminar
sea-headline-battle-won = { $name } gana la batalla
sea-headline-fleet-sunk = { $name } hunde la flota
sea-headline-out-of-shots = Sin tiros
sea-verdict = { $headline }. { $remark }
sea-remark-fleet-lost =
    { $afloat ->
        [one] La máquina hundió toda la flota, y le queda { $afloat } barco a flote.
       *[other] La máquina hundió toda la flota, y le quedan { $afloat } barcos a flote.
    }
sea-remark-fleet-lost-to =
    { $afloat ->
        [one] { $name } hundió toda tu flota, y le queda { $afloat } barco a flote.
       *[other] { $name } hundió toda tu flota, y le quedan { $afloat } barcos a flote.
    }
sea-remark-got-away =
    { $afloat ->
        [one] Esta vez el enemigo escapa, con { $afloat } barco a flote.
       *[other] Esta vez el enemigo escapa, con { $afloat } barcos a flote.
    }
sea-remark-turns =
    { $turns ->
        [one] Bastó { $turns } turno.
       *[other] Hicieron falta { $turns } turnos.
    }
sea-shots-fired =
    { $shots ->
        [one] Se disparó { $shots } tiro.
       *[other] Se dispararon { $shots } tiros.
    }
sea-remark-shots =
    { $shots ->
        [one] Bastó { $shots } tiro.
       *[other] Hicieron falta { $shots } tiros.
    }
sea-remark-salvos =
    { $salvos ->
        [one] Bastó { $salvos } salva.
       *[other] Hicieron falta { $salvos } salvas.
    }
sea-remark-resigned = { $name } se rindió.
sea-remark-so-far =
    { $shots ->
        [one] { $shots } tiro hasta ahora.
       *[other] { $shots } tiros hasta ahora.
    }
sea-margin =
    { $hits ->
        [one] { $name } quedó a { $hits } impacto de ganar.
       *[other] { $name } quedó a { $hits } impactos de ganar.
    }
sea-margin-close =
    { $hits ->
        [one] ¡Por poco! { $name } quedó a solo { $hits } impacto.
       *[other] ¡Por poco! { $name } quedó a solo { $hits } impactos.
    }
sea-sunk-none = Ningún barco enemigo hundido.
sea-sunk-ships = Barcos enemigos hundidos, por orden: { $ships }.
sea-sunk-none-by = { $name } no hundió ningún barco.
sea-sunk-ships-by = { $name } hundió, por orden: { $ships }.
sea-sunk-count = { $count } barcos enemigos hundidos.
sea-sunk-count-by = { $name } hundió { $count } barcos.
sea-sunk-lengths = Tamaños hundidos, por orden: { $lengths }.
sea-boats-sunk =
    { $sunk ->
        [0] { $total } barcos por encontrar.
       *[other] { $sunk } de { $total } barcos hundidos.
    }
sea-boats-all-sunk = Hundidos los { $total } barcos.
chart-play-again = Otra partida
chart-ranking = Ranking
sea-hits = { $made } de { $needed } impactos

## Medals. A measure is a number of shots or of turns, such as "44 shots".

par-gold = Oro
par-silver = Plata
par-bronze = Bronce
par-line = { $medal }: { $measure } o menos.
par-line-missed = { $medal }: { $measure } o menos, ya inalcanzable.
par-left =
    { $count ->
        [one] queda { $count }
       *[other] quedan { $count }
    }
par-line-within-reach = { $medal }: { $measure } o menos, { $left }.
par-won-gold = ¡Medalla de oro!
par-won-silver = Medalla de plata. El oro está en { $measure }.
par-won-bronze = Medalla de bronce. La plata está en { $measure }.
par-won-none = El bronce está en { $measure }.
par-benchmark = { $level } necesitó { $measure } con esta flota.
par-benchmark-out-of-shots = { $level } se quedó sin tiros con esta flota.

## How a sea game stands

chart-status-your-turn = Tu turno
chart-status-fire = ¡Abre fuego!
chart-status-waiting = Te disparan…
chart-status-over = Alto el fuego
chart-status-enemy-last = Hunde el último barco
chart-status-own-last = Tu último barco: ¡fuego!
chart-status-one-each = Uno contra uno: ¡fuego!
chart-status-again = ¡Tocado! Otro tiro
chart-status-incoming-again = Disparan de nuevo…
chart-status-named-turn = Dispara { $name }
chart-status-named-again = { $name } repite tiro
chart-status-named-next = Sigue { $name }
chart-salvo-number = Salva { $number }
chart-turn-number = Turno { $number }
chart-shot-number = Tiro { $number }
chart-shots-left =
    { $count ->
        [one] Queda { $count } tiro
       *[other] Quedan { $count } tiros
    }
chart-turns-and-shots =
    { $turns ->
        [one] { $turns } turno
       *[other] { $turns } turnos
    }, { $shots ->
        [one] { $shots } tiro
       *[other] { $shots } tiros
    }
chart-standing-shared = compartida
chart-standing-ranked = puntuable
chart-standing-practice = práctica
chart-detail-level = { $level }, { $standing }
chart-detail-wrecks-hidden = { $level }, hundidos ocultos
chart-detail-pair = { $first } · { $second }
chart-detail-mode = { $mode }, { $standing }
chart-detail-daily = Diario del { $day }, { $standing }

## The chart's boards

chart-enemy-waters = Aguas enemigas
chart-your-waters = Tus aguas
chart-enemy-fleet = Flota enemiga
chart-your-fleet = Tu flota
chart-named-fleet = Flota de { $name }
chart-named-waters = Aguas de { $name }
chart-mark-wreck = hundido
chart-mark-sank = hundió el { $ship }
chart-mark-hit = tocado
chart-mark-clear = libre, junto a un hundido
chart-mark-miss = agua
chart-mark-ship = barco
chart-mark-untried = sin probar
chart-your-square = Tu { $square }, { $mark }
chart-named-square = { $square } de { $name }, { $mark }
chart-aimed-square = { $square }, tiro { $number } de la salva
chart-enemy-square = { $square }, { $mark }
chart-scan = El dron contó { $count } en la { $line }
chart-last-shot =
    { $who ->
        [you] Tu último tiro: { $square }, { $result }
        [computer] Tiro de la máquina: { $square }, { $result }
        [friend] Último tiro de { $name }: { $square }, { $result }
        [named] Último tiro de { $name }: { $square }, { $result }
       *[nobody] Último: { $square }, { $result }
    }
chart-last-salvo =
    { $who ->
        [you] Tu última salva: { $tally }
        [computer] Salva de la máquina: { $tally }
        [friend] Última salva de { $name }: { $tally }
        [named] Última salva de { $name }: { $tally }
       *[nobody] Última: { $tally }
    }
chart-result-miss = agua
chart-result-hit = tocado
chart-result-ship-sunk = hundido
chart-result-boats-sunk =
    { $count ->
        [one] hundido
       *[other] { $count } hundidos
    }
chart-no-shot = Aún no hay tiros
chart-how-to-fire = Clic en una casilla, o flechas y { $key }
chart-how-to-aim = Clic para apuntar o retirar un tiro
chart-how-to-aim-touch = Toca para apuntar o retirar un tiro
chart-how-to-fire-touch = Toca dos veces para disparar
chart-better = mejor

## The chart's panels

chart-owner-enemy = Enemigo
chart-owner-you = Tú
chart-afloat = { $count } a flote
chart-owner-afloat = { $owner }: { $count } a flote
chart-ship-and-length = { $name } ({ $length })
chart-stamp-sunk = HUNDIDO
chart-class-spoken = { $owner }, { $name }: { $afloat } de { $total } a flote
chart-tally-shots-left =
    { $count ->
        [one] restante
       *[other] restantes
    }
chart-tally-turns =
    { $turns ->
        [one] turno usado
       *[other] turnos usados
    }
chart-working = Calculando probabilidades…
chart-first-shot = Los barcos enemigos están ocultos. Haz tu primer tiro.
chart-own-fleet = Esa es tu flota. Dispara al tablero grande.
chart-guide-missile-touch = Apunta el misil: alcanza las 3 × 3 casillas señaladas.
chart-guide-missile = Haz clic para lanzar el misil: alcanza las 3 × 3 casillas señaladas.
chart-guide-drone-row = Elige una fila. El dron cuenta sus casillas con barco.
chart-guide-drone-column = Elige una columna. El dron cuenta sus casillas con barco.
chart-guide-coordinates = Pulsa Usar para marcar el barco más corto por encontrar.
chart-guide-shot-touch = Tu turno: toca una casilla para apuntar, y otra vez para disparar.
chart-guide-shot = Tu turno: haz clic en una casilla, o usa las flechas y pulsa { $key }.
chart-opening = { $title }. { $progress }. Apunta con las flechas
chart-aim-missile = misil { $square }
chart-aim-drone = Dron en la { $line }
chart-aim-coordinates = coordenadas

## Two people at the chart. $name is whoever fires, and $owner the other.

chart-fire-here = Dispara a { $owner }
chart-named-first-shot = { $name } dispara primero, a las aguas de { $owner }. Ambas flotas siguen ocultas: nadie tiene que apartar la vista.
chart-named-turn = { $name }, dispara a las aguas de { $owner }.
chart-named-own-waters = Esas son las aguas de { $name }. Dispara a las de { $owner }.
chart-ships-afloat =
    { $count ->
        [one] { $count } barco a flote
       *[other] { $count } barcos a flote
    }

## The chart online. $name is the friend.

chart-status-firing = Disparando…
chart-shot-sent = Tu tiro a { $square } va en camino.
chart-salvo-sent = Tu salva va en camino.
chart-fire-sent = En camino…
chart-fire-awaits-friend = Esperando a { $name }
chart-friends-turn = Le toca a { $name }. Puedes apuntar ya y disparar en tu turno.
chart-friend-fires-first = { $name } dispara primero. Puedes apuntar mientras esperas.
chart-you-fire-first = Disparas primero. Los barcos de { $name } están ocultos.
chart-rematch-starter =
    { $who ->
        [you] En la revancha disparas primero.
       *[friend] En la revancha, { $name } dispara primero.
    }
placing-can-sail = Zarpa contra { $name }
placing-friend-busy = { $name } coloca sus barcos
placing-friend-ready = { $name } ya terminó
placing-friend-away = { $name } no está

## Aiming a salvo

salvo-guide =
    { $count ->
        [one] Tienes un barco y, por tanto, un tiro. Apunta y dispara.
       *[other] Apunta { $count } tiros, uno por cada barco tuyo. Luego dispáralos a la vez.
    }
salvo-aimed = Apuntas a { $squares }.
salvo-shot-aimed = El tiro { $number } de { $count } apunta a { $square }.
salvo-shot-taken-back = Se retira el tiro a { $square }.
salvo-ready = La salva está lista.
salvo-full = Ya apuntaste todos. Dispara, o elige una casilla numerada para retirar su tiro.
salvo-aim-all =
    { $count ->
        [one] Apunta un tiro
       *[other] Apunta { $count } tiros
    }
salvo-aim-more =
    { $count ->
        [one] Apunta uno más
       *[other] Apunta { $count } más
    }
salvo-fire-waiting = Fuego. { $task }

## The chart's buttons. The short forms are for a phone.

chart-power = { $power }, { $stock }
chart-drone-row = Dron: fila
chart-drone-column = Dron: columna
chart-drone-row-short = Fila
chart-drone-column-short = Columna
chart-power-left =
    { $left ->
        [one] { $left } uso
       *[other] { $left } usos
    }
chart-drone-left =
    { $left ->
        [one] { $left } uso
       *[other] { $left } usos
    }, en fila o columna
chart-drone-or = o
chart-aim-first = Apunta y dispara
chart-fire = Fuego
chart-fire-at = Fuego a { $square }
chart-fly-drone = Rastrear
chart-use-coordinates = Usar

## Placing a fleet

placing-title = Coloca tu flota
placing-title-named = { $name }, coloca tu flota
placing-change-rules = Cambiar flota o reglas…
placing-game = { $title } · { $level }
placing-count = { $placed } de { $total } colocados
placing-dock = El muelle
placing-turn-ship = Girar el barco
placing-turn = Girar
placing-shuffle = Al azar
placing-clear = Vaciar
placing-start = Listo
placing-can-start = Empezar la batalla
placing-can-pass = Ocultar y pasar a { $name }
placing-more-first =
    { $count ->
        [one] Falta colocar { $count } barco
       *[other] Falta colocar { $count } barcos
    }
placing-part-first = Separa antes los barcos marcados
placing-guide = Arrastra un barco y gíralo con un clic. { $next } toma el siguiente, y las flechas lo mueven.
placing-guide-online = { $rules }. { $guide }
placing-guide-short = Arrastra un barco y gíralo con un clic.
placing-guide-touch = Arrastra un barco y tócalo para girarlo.
placing-no-overlap = Pueden tocarse, pero no superponerse.
placing-span = { $from } a { $to }
placing-overlaps = Choca con el { $name }
placing-touches = Toca el { $name }
placing-keep-clear = No pueden tocarse, ni por una esquina.
placing-waiting = { $count } en espera
placing-in-hand = en mano
placing-all-placed = a flote
placing-mooring = { $name }: { $status }
placing-ship-in-dock = { $name }, en el muelle
placing-ship-on-board = { $name }, { $berth }
placing-ship-overlapping = { $name }, { $berth }, superpuesto
placing-progress = { $title }: { $placed } de { $total } colocados.
placing-ship-touching = { $name }, { $berth }, toca otro barco
placing-somewhere = en el tablero
placing-discreet = Tu amigo podría oír, así que no se dirá ninguna casilla hasta que pulses { $key }.
placing-tell-squares = Decir las casillas de mis barcos
placing-keep-quiet = Callar las casillas de mis barcos
placing-squares-told = Ahora se dicen las casillas.
placing-squares-quiet = Ya no se dicen las casillas.
placing-ready-for-two = { $key }: { $step }.
placing-in-dock = En el muelle: { $ships }.
placing-keys = { $next } toma el siguiente barco, las flechas lo mueven y { $shuffle } los coloca todos al azar.
placing-ready = { $key } inicia la batalla.

## The sea games in the terminal

terminal-chart-key = {"."} mar   {"o"} agua   {"x"} tocado   {"#"} hundido   {"S"} barco
terminal-chart-key-with-clear = {"."} mar   {"o"} agua   {"x"} tocado   {"#"} hundido   {"S"} barco   {"-"} libre, junto a un hundido
terminal-sea-your-afloat = Tus barcos a flote:
terminal-sea-named-afloat = Barcos de { $name } a flote:
terminal-sea-enemy-afloat = Barcos enemigos a flote:
terminal-sea-uses-left = Usos restantes: { $stocks }
terminal-sea-missiles-left = {"missile"} { $left }
terminal-sea-drones-left = {"drone"} { $left }
terminal-sea-coordinates-left = {"coordinates"} { $left }
terminal-sea-reason = Máquina: «{ $reason }»
terminal-sea-move = { $progress }. Una casilla, {"hint"}, {"print"}, {"help"}, {"menu"} o {"quit"}:
terminal-sea-move-or-power = { $progress }. x,y, {"missile"}, {"drone"}, {"coordinates"}, {"hint"}, {"print"}, {"help"}, {"menu"} o {"quit"}:
terminal-sea-salvo =
    { $count ->
        [one] { $progress }. Una casilla, {"hint"}, {"print"}, {"help"}, {"menu"} o {"quit"}:
       *[other] { $progress }. { $count } casillas, {"hint"}, {"print"}, {"help"}, {"menu"} o {"quit"}:
    }
terminal-salvo-how = Una salva tiene un tiro por cada barco tuyo a flote. Escribe todas sus casillas en una línea, como {"B2 E5 H8"}, o apúntalas de una en una.
terminal-salvo-more = Apuntas a { $squares }. { $count } más, o {"undo"}, {"clear"}, {"print"}:
terminal-salvo-ready = Apuntas a { $squares }. Enter dispara, o {"undo"}, {"clear"}, {"print"}:
terminal-salvo-short =
    { $count ->
        [one] A la salva le falta { $count } casilla.
       *[other] A la salva le faltan { $count } casillas.
    }
terminal-salvo-nothing = No hay tiros apuntados, y una salva disparada no se puede retirar.
terminal-salvo-not-aimed = Ningún tiro apunta a { $square }.
terminal-sea-missile-target = El blanco del misil, x,y:
terminal-sea-drone-course = Rastrear una fila ({"r"}) o una columna ({"c"}):
terminal-sea-drone-line = Cuál, de 0 a { $last }:
terminal-placing-how = Coloca cada barco por sus dos extremos, como {"A1-F1"}. O escribe {"random"} ({"r"}) para colocarlos todos al azar, {"undo"} ({"u"}) o {"clear"} ({"c"}).
terminal-placing-apart = Los barcos no pueden tocarse, ni por una esquina. Un {"-"} marca el agua que queda libre.
terminal-placing-ship =
    { $length ->
        [one] { $name }, { $length } casilla [{"random"}]:
       *[other] { $name }, { $length } casillas [{"random"}]:
    }
terminal-placing-start = Pulsa Enter para empezar, o {"r"}, {"u"}, {"c"}:
terminal-placing-complete = La flota está colocada. Pulsa Enter, o escribe {"random"}, {"undo"} o {"clear"}.
terminal-placing-wrong-length =
    { $typed ->
        [one] { $berth } mide { $typed } casilla, y este barco, { $length }.
       *[other] { $berth } mide { $typed } casillas, y este barco, { $length }.
    }
