### Brazilian Portuguese, model-translated from English.
### The player is "você", and no word agrees with a player's gender.
###
### tile = carta (by its value: o 5)
### hand = mão
### round = rodada
### game = partida (one played), jogo (a kind)
### turn = vez (whose), turno (counted)
### move = jogada
### target = meta
### bust = estouro, estourar
### mark = marca (to fire: ativar)
### dealt hands = mãos sorteadas
### daily deal = mão do dia
### daily challenge = desafio do dia
### lay it out = simular
### table = mesa
### rank = patente
### sea chest = baú
### lantern = lanterna
### coach = instrutor
### review = análise
### turning point = lance decisivo
### hint = dica
### undo = desfazer
### practice = treino
### streak = sequência
### puzzle = enigma
### Records = Histórico
### record (a file) = registro
### commendation = condecoração
### resign = desistir
### give up = abandonar
### share = compartilhar
### seed = semente
### room = sala
### Battleboats = Caça-Barcos
### square = casa
### shot = tiro
### hit = acerto
### miss = água, errar
### salvo = rajada (since "salva" also means "saved")
### wreck = destroços
### afloat = à tona
### the wardroom (the place) = praça-d’armas
###
### Every officer and ship is masculine, and both lines (linha, coluna) are feminine: the articles before them rely on it.
### A [Computador] variant gives the article to name-computer, and must be spelt as that message is.
### Plurals use [1], because [one] also covers 0.

## Words that many screens use

wardroom = Wardroom
back = Voltar
close = Fechar
done = Pronto
next = Avançar
menu = Menu
review = Análise
hint = Dica
undo = Desfazer
settings = Ajustes
shots =
    { $count ->
        [1] { $count } tiro
       *[other] { $count } tiros
    }
turns =
    { $count ->
        [1] { $count } turno
       *[other] { $count } turnos
    }

## Lists, numbers and dates

list-comma = { $first }, { $second }
list-and = { $first } e { $second }
list-or = { $first } ou { $second }
list-sentences = { $first } { $second }
percent = { $number }%
decimal = { $whole },{ $fraction }
thousands = { $high }.{ $low }
date = { $day } { $month } { $year }
day = { $day } { $month }
date-and-time = { $date }, { $time }
month =
    { $number ->
        [1] jan
        [2] fev
        [3] mar
        [4] abr
        [5] mai
        [6] jun
        [7] jul
        [8] ago
        [9] set
        [10] out
        [11] nov
       *[12] dez
    }

## Names

level-easy = Fácil
level-normal = Normal
level-hard = Difícil
level-impossible = Impossível
kind-primes = 21 com Primos
kind-dealt = Mãos sorteadas
kind-daily-deal = Mão do dia
kind-officers = Os Oficiais
kind-primes-for-two = Primos a dois
kind-sea-battle = Batalha Naval
kind-battle-for-two = Batalha Naval a dois
kind-challenge = Desafio
kind-daily = Desafio do dia
kind-boats-standard = Caça-Barcos Padrão
kind-boats-expert = Caça-Barcos Perito
game-against = { $game }, { $level }
game-against-friend = { $game } contra { $friend }
rule-set-wardroom = Wardroom
rule-set-classic = Clássica
rule-set-russian = Russa
rule-set-salvo = Rajada
boats-standard = Padrão
boats-expert = Perito
power-missile = Míssil
power-drone = Drone
power-coordinates = Coordenadas
name-player = Jogador
name-player-numbered = Jogador { $number }
name-computer = Computador
name-house = A banca
ship-carrier = Porta-aviões
ship-boxed-carrier = Porta-aviões
ship-battleship = Encouraçado
ship-cruiser = Cruzador
ship-destroyer = Destróier
ship-submarine = Submarino
ship-launch = Bote
ship-boat =
    { $length ->
        [1] barco de { $length } casa
       *[other] barco de { $length } casas
    }
line-row = linha { $number }
line-column = coluna { $number }

## The marks

mark-rising = Subida
mark-falling = Descida
mark-echo = Eco
mark-prime = Primo
mark-anchor = Âncora
mark-lifebuoy = Boia
mark-rising-explained = Subida dá +{ $bonus } se a carta for maior que a anterior.
mark-falling-explained = Descida dá +{ $bonus } se a carta for menor que a anterior.
mark-echo-explained = Eco dá +{ $bonus } se a carta for igual à anterior.
mark-prime-explained = Primo dá +{ $bonus } se o total virar um número primo.
mark-anchor-explained = Âncora dá +{ $bonus } se parar na meta, ou 1 ou 2 antes.
mark-lifebuoy-explained = Boia faz a carta pontuar mesmo se estourar.
tile-plain =
    { $points ->
        [1] { $value } ({ $points } ponto)
       *[other] { $value } ({ $points } pontos)
    }
tile-marked =
    { $points ->
        [1] { $value } ({ $points } ponto, { $mark })
       *[other] { $value } ({ $points } pontos, { $mark })
    }

## The officers, and the habit on each one's card

officer-cook = Cozinheiro
officer-bosun = Mestre
officer-purser = Intendente
officer-gunner = Artilheiro
officer-surgeon = Médico
officer-navigator = Navegador
officer-captain = Capitão
officer-admiral = Almirante
officer-habit-most-points = Sempre pega o máximo de pontos.
officer-habit-biggest = Sempre joga a maior carta.
officer-habit-five-first = Paga o 5 primeiro, depois joga a menor.
officer-habit-higher = Joga a carta logo acima da sua, ou então a menor.
officer-habit-copies = Copia sua carta, ou então joga a menor.
officer-habit-makes-prime = Faz um total primo, ou então joga a maior.
officer-habit-looks-ahead = Vê quatro cartas à frente.
officer-habit-perfect = Joga com perfeição.

## The officers' voices. $line is an occasion, and which of its three lines is wanted.
## "own" is the officer's and "your" the player's. "won" and "lost" are the officer's, of a table.
## A line on a mark, a bust or being outwitted shares a bubble with a reason, so it is short.

voice-cook = { $line ->
   *[greeting-1] Sente aí, { $name }, meu bem. Ainda está quentinho.
    [greeting-2] Lave as mãos, { $name }. Cartas antes do pudim!
    [greeting-3] Entre, meu anjo! Eu sempre pego a maior fatia.
    [own-mark-1] Oba, mais molho!
    [own-mark-2] A cereja do bolo!
    [own-mark-3] Vou repetir, meu bem!
    [your-mark-1] Hum, que tempero bom!
    [your-mark-2] Quem lhe deu a receita?
    [your-mark-3] Que prato caprichado!
    [own-bust-1] Ai, o leite derramou!
    [own-bust-2] Vixe, sujou o fogão todo!
    [own-bust-3] Uma concha a mais!
    [your-bust-1] Olha a panela, meu bem!
    [your-bust-2] Lá se foi a tampa!
    [your-bust-3] Entornou o caldo, meu anjo!
    [outwitted-1] Olho maior que a barriga!
    [outwitted-2] Deixou ali para eu beliscar, né?
    [outwitted-3] Não resisto a uma fatia grande.
    [won-1] Não ligue, meu bem. Coma um bolinho e tente de novo.
    [won-2] Essa é minha, meu anjo. Tem mais na panela.
    [won-3] Quase no ponto, { $name }. Mais cinco minutinhos.
    [lost-1] Raspou o prato! Leve uma coisinha para a viagem.
    [lost-2] No ponto certo, { $name }. Pode se servir.
    [lost-3] Pronto, estou frito! Agora vá ver o Mestre.
    [tied-1] Meio a meio! Isso não enche barriga. De novo?
    [tied-2] Cortado bem no meio, meu bem.
    [tied-3] Porções iguais. Vou passar outro café.
}
voice-bosun = { $line ->
   *[greeting-1] Ânimo, { $name }! Comigo, o mais pesado vai primeiro!
    [greeting-2] Todos ao convés! Você também, { $name }!
    [greeting-3] Nada de moleza na minha mesa! Sente!
    [own-mark-1] Força! E mais força!
    [own-mark-2] É assim que se iça!
    [own-mark-3] Bem amarrado!
    [your-mark-1] Boa manobra, recruta!
    [your-mark-2] Quem lhe ensinou esse nó?
    [your-mark-3] Isso é que é puxar!
    [own-bust-1] Raios! O cabo partiu!
    [own-bust-2] Foi tudo ao mar!
    [own-bust-3] Sai de baixo!
    [your-bust-1] Alto lá! Passou!
    [your-bust-2] Lá vai, borda afora!
    [your-bust-3] Pare com isso!
    [outwitted-1] Preso na minha própria corda!
    [outwitted-2] Me enrolei no cabo, foi?
    [outwitted-3] Você armou essa, sua peste!
    [won-1] De pé, { $name }! De novo, e com vontade!
    [won-2] Serviço frouxo! Você pode mais!
    [won-3] A mesa é minha! Recolha o cabo e volte!
    [lost-1] Tudo nos trinques, { $name }! Pode escolher!
    [lost-2] Rá! Você ainda vira gente do mar!
    [lost-3] Puxou mais que eu! Merece honras de apito!
    [tied-1] Pau a pau! Ninguém sai do convés!
    [tied-2] Ninguém cedeu um palmo! De novo!
    [tied-3] Cabo de guerra, é? Aguente firme!
}
voice-purser = { $line ->
   *[greeting-1] Boa noite, { $name }. Já abri a sua conta.
    [greeting-2] Queira sentar-se. A cadeira custa dois vinténs.
    [greeting-3] Pago minhas dívidas em dia, { $name }. E você?
    [own-mark-1] Com juros, naturalmente.
    [own-mark-2] Um modesto dividendo.
    [own-mark-3] Lançarei isto como lucro.
    [your-mark-1] Espero que tenha recibo.
    [your-mark-2] Despesa fora do orçamento.
    [your-mark-3] Isso exige auditoria.
    [own-bust-1] No vermelho. Que vulgar.
    [own-bust-2] Lançarei como prejuízo.
    [own-bust-3] Um excesso lamentável.
    [your-bust-1] Você excedeu seu limite.
    [your-bust-2] Conta encerrada.
    [your-bust-3] Sem fundos, pelo visto.
    [outwitted-1] A prudência tem seu preço.
    [outwitted-2] Você andou lendo meus livros.
    [outwitted-3] Tudo em regra, e no prejuízo.
    [won-1] O saldo é a meu favor. Ofereço crédito.
    [won-2] Um pequeno déficit, { $name }. Vamos renegociar?
    [won-3] Quitado, obrigado. Volte sempre.
    [lost-1] Contei duas vezes. Assine aqui e retire sua carta.
    [lost-2] Os livros não mentem, { $name }. Infelizmente.
    [lost-3] Estou em dívida, e isso me desagrada. Escolha.
    [tied-1] As contas batem. Lindo, mas inconclusivo.
    [tied-2] Nem um tostão de diferença. Outra vez.
    [tied-3] Ninguém deve nada. Reabrimos o caixa.
}
voice-gunner = { $line ->
   *[greeting-1] Elevação, { $name }! Cada tiro vai mais alto!
    [greeting-2] Fale mais alto, { $name }! Cartas, é? Esplêndido!
    [greeting-3] Cartas em bateria! Tape os ouvidos!
    [own-mark-1] Bum! Em cheio!
    [own-mark-2] Carga dupla!
    [own-mark-3] Ouviu essa cair?
    [your-mark-1] Opa! Fogo de volta!
    [your-mark-2] Essa raspou meu topete!
    [your-mark-3] Bela pontaria!
    [own-bust-1] Passou, com mil trovões!
    [own-bust-2] Pólvora demais!
    [own-bust-3] Por cima do mastro!
    [your-bust-1] Longo! Foi ao mar!
    [your-bust-2] Tchibum! Passou longe!
    [your-bust-3] Você rachou o canhão!
    [outwitted-1] Atraiu meu fogo, hein?
    [outwitted-2] Bem nas minhas barbas!
    [outwitted-3] O tiro saiu pela culatra!
    [won-1] Cessar fogo! Limpe e recarregue, { $name }!
    [won-2] A mesa é minha! Mas sua mira melhora!
    [won-3] Lá se foi o mastro! Remende e volte!
    [lost-1] Eu me rendo! Pegue seu prêmio!
    [lost-2] Bem no paiol! Bravo, { $name }!
    [lost-3] Que bombardeio! Meus ouvidos zunem!
    [tied-1] Tiro por tiro! Recarregar!
    [tied-2] Muita fumaça e nada afunda! De novo!
    [tied-3] Embate? Ah, EMPATE? Mais pólvora!
}
voice-surgeon = { $line ->
   *[greeting-1] Sente-se, { $name }. Não vai doer quase nada.
    [greeting-2] Ah, a próxima consulta. Mostre-me a mão.
    [greeting-3] Trato igual com igual, { $name }. Respire normalmente.
    [own-mark-1] Uma pequena incisão.
    [own-mark-2] É só uma picadinha.
    [own-mark-3] Conforme a receita.
    [your-mark-1] Hum. Bons reflexos.
    [your-mark-2] Ardeu. Interessante.
    [your-mark-3] Um sintoma inesperado.
    [own-bust-1] A dose foi excessiva.
    [own-bust-2] Ah. Uma complicação.
    [own-bust-3] Isso fica fora do prontuário.
    [your-bust-1] Um claro caso de excesso.
    [your-bust-2] Isso vai ficar roxo.
    [your-bust-3] Acima da dose indicada.
    [outwitted-1] Você me diagnosticou.
    [outwitted-2] Um hábito crônico, receio.
    [outwitted-3] Remédio certo, paciente errado.
    [won-1] Não é fatal, { $name }. Repouse e tente de novo.
    [won-2] O prognóstico é bom. O resultado, não.
    [won-3] Tome duas cartas e volte em seguida.
    [lost-1] Um corte limpo, { $name }. Mal senti.
    [lost-2] Atesto a minha derrota. Leve uma amostra.
    [lost-3] Notável. Você está de alta.
    [tied-1] Quadro inalterado. Repetimos a dose.
    [tied-2] Estado estável. Que tédio.
    [tied-3] Inconclusivo. Quero uma segunda opinião.
}
voice-navigator = { $line ->
   *[greeting-1] Hã? Ah, { $name }. Eu contava as estrelas.
    [greeting-2] Cada total é um lugar, { $name }. Vamos?
    [greeting-3] Eu me guio pelos primos, { $name }. Nunca se movem.
    [own-mark-1] Bem onde as estrelas diziam.
    [own-mark-2] Bons ventos, esses.
    [own-mark-3] Como eu calculei.
    [your-mark-1] Ah, que belo rumo.
    [your-mark-2] Isso não estava no mapa.
    [your-mark-3] Você achou uma corrente.
    [own-bust-1] Ah. Isso deve ser terra.
    [own-bust-2] Caí da borda do mapa.
    [own-bust-3] Quem pôs esse recife aí?
    [your-bust-1] Você passou do porto.
    [your-bust-2] Aqui há dragões.
    [your-bust-3] Encalhou, eu acho.
    [outwitted-1] Você moveu meu farol.
    [outwitted-2] Rumo certo, porto errado.
    [outwitted-3] Segui minha estrela até as pedras.
    [won-1] Errou por um grau, { $name }. Olhe o céu de novo.
    [won-2] Aportei primeiro. A maré há de virar.
    [won-3] Só um desvio. As estrelas esperam.
    [lost-1] Você achou uma passagem que nunca mapeei.
    [lost-2] Terra à vista, { $name }. Darei seu nome a um cabo.
    [lost-3] Perdido, e por uma rota tão bonita.
    [tied-1] Exatamente a mesma latitude. Que raro.
    [tied-2] Navegamos em círculo. Mais uma vez?
    [tied-3] Calmaria. Vamos esperar a maré.
}
voice-captain = { $line ->
   *[greeting-1] À vontade, { $name }. Ouvi falar bem de você.
    [greeting-2] Venceu seis oficiais meus, { $name }. Mostre como.
    [greeting-3] Eu penso à frente, { $name }. Sugiro o mesmo.
    [own-mark-1] Conforme o plano.
    [own-mark-2] Como ordenado.
    [own-mark-3] Dever cumprido, e algo mais.
    [your-mark-1] Anotado no diário.
    [your-mark-2] Bom. Prossiga.
    [your-mark-3] Isso mostra iniciativa.
    [own-bust-1] Assumo a responsabilidade.
    [own-bust-2] Decisão minha. Registre.
    [own-bust-3] Encerramos aqui.
    [your-bust-1] Espero que seja de propósito.
    [your-bust-2] Passou da linha, recruta.
    [your-bust-3] Uma ordem ousada.
    [outwitted-1] Você viu mais longe que eu.
    [outwitted-2] Estava além do meu horizonte.
    [outwitted-3] Manobrou melhor. Hum.
    [won-1] Ainda não, { $name }. Reagrupe e apresente-se.
    [won-2] Um bom plano. Faltou uma carta.
    [won-3] Também já perdi navios. De novo.
    [lost-1] Minha espada, { $name }. O Almirante aguarda.
    [lost-2] Bom combate. Constará na ordem do dia.
    [lost-3] O navio é seu. Escolha seu prêmio.
    [tied-1] Honras iguais. Isso nada decide.
    [tied-2] Ninguém cede. Volte ao seu posto.
    [tied-3] Um impasse. De volta ao combate.
}
voice-admiral = { $line ->
   *[greeting-1] Então você é { $name }. Eu estava à sua espera.
    [greeting-2] Cinquenta anos nesta mesa, criança. Comece.
    [greeting-3] Eu não erro, { $name }. Traga uma mão melhor.
    [own-mark-1] Naturalmente.
    [own-mark-2] Como ensinei ao Capitão.
    [own-mark-3] Antiguidade é posto.
    [your-mark-1] Ah. Eis a centelha.
    [your-mark-2] Eu teria feito o mesmo.
    [your-mark-3] Escolheu bem essa carta.
    [own-bust-1] Até afundar tem seu motivo.
    [own-bust-2] Já basta.
    [own-bust-3] Já vi o bastante.
    [your-bust-1] Queimando os navios?
    [your-bust-2] Fiz isso uma vez, quando moço.
    [your-bust-3] Pois bem. Você encerra.
    [outwitted-1] Até o melhor tem seu preço.
    [outwitted-2] Você me deixa pouco, criança.
    [outwitted-3] Então é esse o seu plano.
    [won-1] Quase, { $name }. Eu precisei de onze tentativas.
    [won-2] Esta noite a frota segue minha. Volte.
    [won-3] Não é vergonha. Reveja seu baú.
    [lost-1] Enfim. Tome minha cadeira, { $name }. É sua.
    [lost-2] Esperei cinquenta anos por isso. Obrigado.
    [lost-3] Desço meu pavilhão, e com gosto.
    [tied-1] Empatar comigo? É para poucos. De novo.
    [tied-2] Um empate. Começo a me divertir.
    [tied-3] Nenhum pavilhão desce. Mais uma vez.
}

## Steps of a campaign that the rules refuse

misstep-no-campaign = Só uma campanha tem mesas e prêmios.
misstep-no-table = Nenhum oficial se sentou à próxima mesa.
misstep-choosing = Ainda falta distribuir uma rodada desta mesa.
misstep-playing = Há uma rodada em andamento.
misstep-reward = É preciso escolher um prêmio antes.
misstep-over = A campanha acabou.
misstep-not-in-chest = O baú não tem nenhum { $tile }.
misstep-other-table = A meta e a mão do oficial devem ser as da mesa.
misstep-no-such-reward = O prêmio é uma carta do oficial, ou uma marca dele em uma carta sem marca do baú.

## Moves that the rules refuse

illegal-other-game = Essa jogada é de outro jogo.
illegal-resigning = Só se pode desistir de uma partida de dois lados ainda em andamento, e não de uma campanha.
illegal-not-your-turn = É a vez do outro lado.
illegal-round-over = A rodada acabou.
illegal-played = O { $tile } já foi jogado. Escolha { $hand }.
illegal-no-tile = Não há carta { $value }. Escolha { $hand }.
illegal-round-unfinished = A rodada anterior não terminou: o total é só { $total }.
illegal-extra-round = A partida terminou na rodada { $last }.
illegal-starter = Os lados se revezam para começar.
illegal-game-over = A partida acabou.
illegal-used-up = { $power }: não restam usos.
illegal-off-board = { $square } fica fora do tabuleiro.
illegal-tried = { $square } já levou um tiro. Escolha outra casa.
illegal-clear = { $square } fica junto a destroços, então não há navio ali. Escolha outra casa.
illegal-aimed-twice = A rajada mira { $square } duas vezes. Cada tiro precisa de uma casa.
illegal-salvo-size =
    { $due ->
        [1] Esta rajada tem { $due } tiro, não { $aimed }.
       *[other] Esta rajada tem { $due } tiros, não { $aimed }.
    }
illegal-no-salvos = Estas regras não têm rajadas.
illegal-salvos-only = Nestas regras, todo turno é uma rajada.
illegal-no-line = Não existe { $line }.
illegal-nothing-to-show = Todos os barcos à tona já estão à vista.
no-undo-nothing = Você não tem nada a desfazer nesta rodada.
no-undo-at-sea = Nos jogos navais não dá para desfazer.
no-undo-in-campaign = Na mesa de um oficial não dá para desfazer.
no-undo-game-over = A partida acabou, e o resultado vale. Na análise você pode refazer uma jogada.

## Entries that are refused

bad-level = Os níveis são {"easy"}, {"normal"}, {"hard"} e {"impossible"}.
bad-seed = A semente é um número inteiro de 0 a { $most }.
bad-length = Uma partida tem de { $least } a { $most } rodadas.
bad-rank = Escolha uma patente de { $least } a { $most }.
bad-hand-value = Nenhuma carta tem o valor { $value }. O valor deve ser { $values }.
bad-hand-points = Uma carta vale de { $least } a { $most } pontos, não { $points }.
bad-hand-count = Uma mão tem { $size } cartas, não { $count }.
bad-hand-repeated = Uma mão tem cinco valores diferentes, e esta repete o { $value }.
bad-hand-no-five = A mão precisa ter um 5.
bad-target = A meta é um número de { $least } a { $most }.
bad-name-length = O nome tem de 3 a 10 caracteres; esse tem { $count }.
bad-name-huge = O nome tem de 3 a 10 caracteres; esse é longo demais.
bad-name-control = O nome tem de 3 a 10 caracteres, nenhum invisível ou de controle.
bad-square = Uma casa é a letra da coluna e o número da linha, como {"E5"}.
bad-pair = Uma casa são dois números de 0 a { $last }, como (2,3).
bad-pair-off-board = ({ $x },{ $y }) fica fora do tabuleiro: {"x"} e {"y"} vão de 0 a { $last }.
bad-salvo = Nenhuma rajada tem mais de { $most } tiros.
bad-ship = Indique o navio pelas duas pontas, como {"A1-C1"}.
bad-ship-diagonal = { $ship } não está na horizontal nem na vertical.
bad-move = Uma jogada é uma casa como (2,3), ou {"missile"} (2,3), {"drone r"} 2, {"drone c"} 2 ou {"coordinates"}.
bad-drone-direction = O drone usa {"r"} para linha ou {"c"} para coluna, e um número de 0 a { $last }.
bad-drone-line = A linha ou coluna do drone é um número de 0 a { $last }.
bad-fleet-no-such-class = Um navio tem de 1 a 6 casas, e não { $length }.
bad-fleet-empty = A frota precisa de ao menos um navio, de 1 a 6 casas.
bad-fleet-no-room = Esta frota não cabe com os navios separados. Tire um navio oudeixe que se toquem.
bad-fleet-too-many = A frota tem de 0 a { $most } navios do tipo { $ship }.
bad-lengths-player = Os navios do jogador devem ter os tamanhos { $lengths }.
bad-lengths-computer = Os navios do adversário devem ter os tamanhos { $lengths }.
bad-layout-off-board = { $ship } sai do tabuleiro.
bad-layout-touch = { $ship } toca { $other }, e nestas regras os navios não podem se tocar.
bad-layout-overlap = { $ship } se sobrepõe a { $other }.

## What is wrong with a file. Each follows a colon or "because", and a $detail is a library's own.

illegal-setup = a configuração é inválida. { $rule }
illegal-round = a rodada { $round } é inválida. { $rule }
illegal-round-move = a jogada { $number } da rodada { $round } é inválida. { $rule }
illegal-table = a mesa { $table } é inválida. { $rule }
illegal-resignation = a desistência é inválida. { $rule }
illegal-move = a jogada { $number } é inválida. { $rule }
document-too-large = o conteúdo passa do limite de 1 MiB
document-newer = o conteúdo está no formato { $format }, de uma versão mais nova do Wardroom
document-empty = o conteúdo está vazio
document-damaged = o conteúdo está incompleto ou danificado
document-is-export = é uma exportação de várias partidas, que se abre com Importar, e não uma partida só
document-no-such-seat = um lugar é 0 ou 1
document-solo-in-format-2 = um Desafio ou uma partida de Caça-Barcos usa o formato 1, não o 2
document-launch-in-format-1 = há um navio de uma casa, o que exige o formato 2
document-cut-short = o conteúdo está incompleto ({ $detail })
document-not-json = não é um JSON válido ({ $detail })
document-bad-field = em `{ $path }`: { $detail }
document-missing-field = falta o campo `{ $field }`
document-no-format = não é um objeto JSON com "{"format"}": { $expected }

## Requests that the game refuses

refusal-no-such-entry = Escolha 1, 2, 3 ou 4. {"P"} abre os enigmas, e {"R"}, o histórico.
refusal-no-layout = Não foi possível encaixar essa frota.
refusal-ships-touch = Dois navios se tocam. Deixe uma casa entre eles, inclusive nos cantos.
refusal-same-name = Esse é o seu nome. Seu amigo precisa de outro.
refusal-not-for-two = A dois, dá para jogar Clássico, mãos sorteadas ou Batalha Naval.
refusal-no-hints-for-two = Não há dicas em partidas a dois.
refusal-not-connected = Não há conexão com o servidor.
refusal-move-on-its-way = Sua última jogada ainda está a caminho.
refusal-no-undo-online = Não dá para desfazer uma jogada online.
refusal-no-randomness = Este sistema não gerou números aleatórios, então não dá para proteger seu lugar.
address-no-code = O código da sala tem seis letras.
address-no-server = Isso não é um endereço de servidor, como https://example.org ou 192.168.1.20:2121.
address-not-http = O endereço do servidor começa com http:// ou https://.
address-no-link = Isso não é um link de sala, como https://example.org/room/KRTBHE.
address-too-long = O endereço pode ter no máximo { $most } caracteres.
message-other-protocol = A mensagem usa o protocolo { $other }, e esta versão usa o protocolo { $version }.
message-malformed = Não foi possível ler a mensagem: { $detail }
view-bad-setup = O servidor descreveu um jogo que o Wardroom não tem.
view-bad-seats = O servidor descreveu os lugares de forma errada.
view-bad-moves = O servidor enviou uma jogada contra as regras.
view-bad-results = O servidor enviou resultados impossíveis para qualquer frota.
view-bad-fleet = O servidor enviou uma frota contra as regras.
view-bad-phase = O servidor enviou um turno que não bate com as jogadas.
socket-unreachable = Não foi possível acessar o servidor.
socket-unreachable-because = Não foi possível acessar o servidor: { $detail }.
socket-too-many = O servidor recebeu chamadas demais do seu endereço. Daqui a pouco aceitará outras.
socket-server-down = O servidor está fora do ar (status { $status }).
socket-declined = O que responde nesse endereço não é um servidor do Wardroom (status { $status }).
socket-insecure = Esta página usa https, e o navegador a impede de acessar um servidor em http. Abra a página do próprio servidor.
socket-silent = O servidor não responde.
socket-dropped = A conexão caiu.
socket-frame-too-long = O servidor enviou uma mensagem longa demais.
code-room-taken = Outra sala já tem esse código.
code-no-such-room = Não há sala com esse código. Confira as letras, ou peça um novo link ao seu amigo.
code-room-full = Essa sala já tem dois jogadores.
code-bad-token = O servidor não reconhece este lugar.
code-not-your-turn = Não é a sua vez.
code-stale = A partida avançou desde essa jogada.
code-protocol = O servidor usa uma versão do Wardroom incompatível com esta.
code-too-fast = Você fez pedidos demais ao servidor. Espere um pouco e tente de novo.
code-server-full = O servidor não tem espaço para outra sala. Tente mais tarde.
code-storage = O servidor não conseguiu salvar, então nada mudou. Tente mais tarde.
code-replaced = Esta partida foi aberta em outro lugar.
code-room-closed = A sala foi fechada.
code-other = O servidor recusou.
server-refused = O servidor recusou: { $message }
server-unreadable = O servidor enviou algo que não é do Wardroom. { $cause }
refusal-ships-overlap = Os navios podem se tocar, mas não se sobrepor. Mova os marcados.
refusal-ships-unplaced =
    { $count ->
        [1] Falta posicionar { $count } navio.
       *[other] Falta posicionar { $count } navios.
    }
refusal-moved-on = Esta partida continuou em outra janela. Veja como ela está.
refusal-try-taken = A tentativa de hoje já foi usada, então esta é treino.
refusal-try-under-way = { $name } está no meio da tentativa de hoje. Ninguém mais pode vê-la até que acabe.
refusal-no-such-puzzle = Escolha um enigma de 1 a { $count }.
refusal-no-retry-for-two = Não dá para refazer uma partida a dois pela análise.
refusal-no-retry-in-campaign = Não dá para refazer a mesa de um oficial pela análise.
refusal-puzzle-solved = Este já está resolvido.
refusal-wrong-answer = { $refutation } Tente outra.
refusal-off-script = Na partida, você escolhe. Nesta lição, jogue o { $tile }.
refusal-no-help-in-lesson = Na rodada guiada e nos enigmas não há dicas nem como desfazer.
refusal-no-hints-left = As dicas desta campanha acabaram.
refusal-rank-closed = Para liberar a patente { $rank }, vença o Almirante na patente { $below }.
refusal-not-own-move = Vá primeiro a uma jogada do jogador.
refusal-no-review-open = Não há análise para onde voltar.
no-review-illegal = Não dá para analisar essa partida, porque { $cause }
no-review-unfinished = Uma partida naval só pode ser analisada depois do fim.
no-review-no-shot = Não há tiro para analisar.
no-review-no-round = Não há rodada concluída para analisar.
no-review-moves-dropped = As jogadas dessa partida não estão mais guardadas.

## Notices from the game

notice-resumes-early = A partida recomeça de um ponto anterior, porque { $cause }
notice-review-stops-early = A análise para antes do fim, porque { $cause }
notice-shows-daily-fleet = Essa partida mostra a frota de hoje. Ela fica guardada e abre depois da sua tentativa.
notice-shows-daily-deal = Essa partida é a mão de hoje. Ela fica guardada e abre depois da sua tentativa.
notice-save-spoiled = Esse registro revela uma partida salva, que agora é treino.
notice-waiting-game-opens = Aqui está a partida compartilhada que esperava a sua tentativa.

## Why a tile was chosen
## $voice is "computer" when it explains its own tile, and "advice" in a hint.

reason-last-tile =
    { $voice ->
        [advice] Jogue o { $tile }: é sua última carta.
       *[computer] Joguei o { $tile }: é minha última carta.
    }
reason-all-bust =
    { $voice ->
        [advice] Jogue o { $tile }: todas as suas cartas estouram, e não vale passar.
       *[computer] Joguei o { $tile }: todas as minhas cartas estouram, e não vale passar.
    }
reason-bust-wins =
    { $voice ->
        [advice] Jogue o { $tile }: o estouro encerra a rodada, e você vence por { $own } a { $other }.
       *[computer] Joguei o { $tile }: o estouro encerra a rodada, e eu venço por { $own } a { $other }.
    }
reason-bust-ties =
    { $voice ->
        [advice] Jogue o { $tile }: o estouro encerra a rodada em empate, { $own } a { $other }.
       *[computer] Joguei o { $tile }: o estouro encerra a rodada em empate, { $own } a { $other }.
    }
reason-bust-loses =
    { $voice ->
        [advice] Jogue o { $tile }: o estouro encerra a rodada, mas você perde por { $own } a { $other }.
       *[computer] Joguei o { $tile }: o estouro encerra a rodada, mas eu perco por { $own } a { $other }.
    }
reason-target-wins =
    { $voice ->
        [advice] Jogue o { $tile }: bate a meta e encerra a rodada, e você vence por { $own } a { $other }.
       *[computer] Joguei o { $tile }: bate a meta e encerra a rodada, e eu venço por { $own } a { $other }.
    }
reason-target-ties =
    { $voice ->
        [advice] Jogue o { $tile }: bate a meta e encerra a rodada em empate, { $own } a { $other }.
       *[computer] Joguei o { $tile }: bate a meta e encerra a rodada em empate, { $own } a { $other }.
    }
reason-target-loses =
    { $voice ->
        [advice] Jogue o { $tile }: bate a meta e encerra a rodada, mas você perde por { $own } a { $other }.
       *[computer] Joguei o { $tile }: bate a meta e encerra a rodada, mas eu perco por { $own } a { $other }.
    }
reason-most-points =
    { $voice ->
        [advice] { $points ->
            [1] Jogue o { $tile }: vale { $points } ponto, o máximo na sua mão.
           *[other] Jogue o { $tile }: vale { $points } pontos, o máximo na sua mão.
        }
       *[computer] { $points ->
            [1] Joguei o { $tile }: vale { $points } ponto, o máximo na minha mão.
           *[other] Joguei o { $tile }: vale { $points } pontos, o máximo na minha mão.
        }
    }
reason-most-points-that-fit =
    { $voice ->
        [advice] { $points ->
            [1] Jogue o { $tile }: vale { $points } ponto, o máximo entre as cartas que ainda cabem.
           *[other] Jogue o { $tile }: vale { $points } pontos, o máximo entre as cartas que ainda cabem.
        }
       *[computer] { $points ->
            [1] Joguei o { $tile }: vale { $points } ponto, o máximo entre as cartas que ainda cabem.
           *[other] Joguei o { $tile }: vale { $points } pontos, o máximo entre as cartas que ainda cabem.
        }
    }
reason-biggest =
    { $voice ->
        [advice] Jogue o { $tile }: é sua maior carta que ainda cabe.
       *[computer] Joguei o { $tile }: é minha maior carta que ainda cabe.
    }
reason-clears-penalty =
    { $voice ->
        [advice] { $points ->
            [1] Jogue o { $tile }: vale { $points } ponto e evita a multa de 3.
           *[other] Jogue o { $tile }: vale { $points } pontos e evita a multa de 3.
        }
       *[computer] { $points ->
            [1] Joguei o { $tile }: vale { $points } ponto e evita a multa de 3.
           *[other] Joguei o { $tile }: vale { $points } pontos e evita a multa de 3.
        }
    }
reason-shuts-out-five =
    { $voice ->
        [advice] { $points ->
            [1] Jogue o { $tile }: vale { $points } ponto, e aí meu 5 estouraria.
           *[other] Jogue o { $tile }: vale { $points } pontos, e aí meu 5 estouraria.
        }
       *[computer] { $points ->
            [1] Joguei o { $tile }: vale { $points } ponto, e agora seu 5 estouraria.
           *[other] Joguei o { $tile }: vale { $points } pontos, e agora seu 5 estouraria.
        }
    }
reason-avoids =
    { $voice ->
        [advice] Jogue o { $tile }: o { $tempting } rende mais, mas aí eu forçaria a vitória.
       *[computer] Joguei o { $tile }: o { $tempting } rende mais, mas já vejo como você venceria.
    }
reason-leaves =
    { $voice ->
        [advice] Jogue o { $tile }: faltando { $room }, você guarda uma carta de mais pontos para depois.
       *[computer] Joguei o { $tile }: faltando { $room }, eu guardo uma carta de mais pontos para depois.
    }
reason-denies =
    { $voice ->
        [advice] Jogue o { $tile }: o { $tempting } rende mais, mas ativaria minha marca { $mark }.
       *[computer] Joguei o { $tile }: o { $tempting } rende mais, mas ativaria sua marca { $mark }.
    }
reason-forgoes =
    { $voice ->
        [advice] Jogue o { $tile }: o { $tempting } ativaria a marca agora, mas você pode guardá-lo.
       *[computer] Joguei o { $tile }: o { $tempting } ativaria a marca agora, mas prefiro guardá-lo.
    }
reason-mark-counted = Isso inclui { $bonus } de { $mark }.
reason-lifebuoy-counted = A Boia salva esses pontos.
reason-mark-fires = Com { $mark }, vale { $points }.
reason-lifebuoy-fires = Com a Boia, ainda vale { $points }.
reason-only-win =
    { $voice ->
        [advice] Jogue o { $tile }: é a única carta que vence contra qualquer jogada minha.
       *[computer] Joguei o { $tile }: é a única carta que vence contra qualquer jogada sua.
    }
reason-wins =
    { $voice ->
        [advice] Jogue o { $tile }: daqui você pode vencer, faça eu o que fizer.
       *[computer] Joguei o { $tile }: daqui posso vencer, faça você o que fizer.
    }
reason-holds-tie =
    { $voice ->
        [advice] Jogue o { $tile }: garante ao menos o empate.
       *[computer] Joguei o { $tile }: garante ao menos o empate.
    }
reason-holds-tie-with-traps =
    { $voice ->
        [advice] { $losing ->
            [1] Jogue o { $tile }: garante o empate, e { $losing } das minhas { $replies } respostas perde.
           *[other] Jogue o { $tile }: garante o empate, e { $losing } das minhas { $replies } respostas perdem.
        }
       *[computer] { $losing ->
            [1] Joguei o { $tile }: garante o empate, e { $losing } das suas { $replies } respostas perde.
           *[other] Joguei o { $tile }: garante o empate, e { $losing } das suas { $replies } respostas perdem.
        }
    }
reason-resists =
    { $voice ->
        [advice] Jogue o { $tile }: ainda posso vencer, mas só com { $winning } das minhas { $replies } respostas.
       *[computer] Joguei o { $tile }: você ainda pode vencer, mas só com { $winning } das suas { $replies } respostas.
    }
reason-lost =
    { $voice ->
        [advice] Jogue o { $tile }: posso vencer de todo jeito, e nenhuma carta cria mais armadilhas.
       *[computer] Joguei o { $tile }: você pode vencer de todo jeito, e nenhuma carta cria mais armadilhas.
    }

## An officer's plain reason, and a hint against an officer
## $result is "win", "tie" or "loss", and $by is its margin.

reason-habit-most-points = Joguei o { $tile }: vale { $points }, e nada rende mais.
reason-habit-biggest = Joguei o { $tile }: é minha maior carta.
reason-habit-five-first = Joguei o { $tile }: pago o 5 primeiro.
reason-habit-five-paid = Joguei o { $tile }: o 5 está pago, e esta é a menor.
reason-habit-higher = Joguei o { $tile }: é minha carta logo acima da sua.
reason-habit-none-higher = Joguei o { $tile }: sem ter como subir, jogo a menor.
reason-habit-copies = Joguei o { $tile }: copia a sua carta.
reason-habit-no-copy = Joguei o { $tile }: sem ter como copiar, jogo a menor.
reason-habit-prime = Joguei o { $tile }: faz um total primo.
reason-habit-no-prime = Joguei o { $tile }: sem primo ao alcance, jogo a maior.
reason-habit-looks-ahead = Joguei o { $tile }: nada é melhor quatro cartas à frente.
reason-habit-perfect = Joguei o { $tile }: nada me dá um final melhor.
reason-foresees =
    { $result ->
        [win] Jogue o { $tile }: a resposta será o { $reply }, e você pode fechar a rodada { $by } à frente.
        [tie] Jogue o { $tile }: a resposta será o { $reply }, e você pode fechar a rodada em empate.
       *[loss] Jogue o { $tile }: a resposta será o { $reply }, e você pode fechar a rodada só { $by } atrás.
    }
reason-decides =
    { $result ->
        [win] Jogue o { $tile }: a resposta será o { $reply }, e você pode levar a mesa por { $by }.
        [tie] Jogue o { $tile }: a resposta será o { $reply }, e você ainda pode empatar a mesa.
       *[loss] Jogue o { $tile }: a resposta será o { $reply }. A mesa está perdida, mas só por { $by }.
    }
reason-decides-end =
    { $result ->
        [win] Jogue o { $tile }: encerra a rodada, e você leva a mesa por { $by }.
        [tie] Jogue o { $tile }: encerra a rodada e empata a mesa, e não há nada melhor.
       *[loss] Jogue o { $tile }: perde a mesa por { $by }, e não há nada melhor.
    }
reason-foresees-end =
    { $result ->
        [win] Jogue o { $tile }: encerra a rodada com você { $by } à frente, e não há nada melhor.
        [tie] Jogue o { $tile }: encerra a rodada em empate, e não há nada melhor.
       *[loss] Jogue o { $tile }: encerra a rodada com você { $by } atrás, e não há nada melhor.
    }

## Why the computer fired where it did

aim-untried = Atirei em { $square }: ainda não tinha tentado ali.
aim-near-hit = Atirei em { $square }: acertei algo ali perto.
aim-next-to-hit = Atirei em { $square }: fica ao lado de um navio que falta afundar.
aim-in-line = Atirei em { $square }: meus acertos estão em linha, e o navio deve continuar.
aim-chequerboard = Atirei em { $square }: procuro casa sim, casa não, como no xadrez.
aim-fills-gaps = Atirei em { $square }: já fiz casa sim, casa não; agora cubro as brechas.
aim-could-lie =
    { $ways ->
        [1] Atirei em { $square }: seus navios podem passar ali de { $ways } jeito.
       *[other] Atirei em { $square }: seus navios podem passar ali de { $ways } jeitos.
    }
aim-could-run-on =
    { $ways ->
        [1] Atirei em { $square }: um navio que acertei pode chegar ali de { $ways } jeito.
       *[other] Atirei em { $square }: um navio que acertei pode chegar ali de { $ways } jeitos.
    }
aim-likeliest =
    { $basis ->
        [habits] Atirei em { $square }: pelos seus hábitos, é a casa mais provável, com uns { $chance }.
       *[chance] Atirei em { $square }: é a casa mais provável, com uns { $chance }.
    }
aim-wastes-fewest =
    { $basis ->
        [habits] Atirei em { $square }: pelos seus hábitos, tem uns { $chance } e, pensando à frente, desperdiça menos tiros.
       *[chance] Atirei em { $square }: tem uns { $chance } e, pensando à frente, desperdiça menos tiros.
    }
aim-crowds-small-ships =
    { $basis ->
        [habits] Atirei em { $square }: pelos seus hábitos, tem uns { $chance } e tira espaço dos seus navios pequenos.
       *[chance] Atirei em { $square }: tem uns { $chance } e tira espaço dos seus navios pequenos.
    }
aim-salvo-searches = Espalhei a rajada por águas que não tinha tentado.
aim-salvo-follows-up =
    { $shots ->
        [1] Mirei { $shots } tiro da rajada perto de um navio que falta afundar.
       *[other] Mirei { $shots } tiros da rajada perto do que acertei e falta afundar.
    }
aim-salvo-weighed =
    { $basis ->
        [habits] Mirei a rajada em conjunto: pelos seus hábitos, esperava cerca de { $hits } acertos.
       *[chance] Mirei a rajada em conjunto: esperava cerca de { $hits } acertos.
    }

## A hint at sea

aim-hint = Tente { $square }: há um navio ali em uns { $chance } das formações possíveis.
aim-hint-salvo = Tente { $squares }: juntas, devem dar cerca de { $hits } acertos.
aim-hint-rough = Tente { $square }. Em mar tão cheio, as chances são só aproximadas.

## The habits that Impossible finds

habit-favourite-direction = Alguns navios têm direção favorita.
habit-across = Seus navios tendem à horizontal.
habit-down = Seus navios tendem à vertical.
habit-same-berths = Você repete as mesmas posições.
habit-alternate = Seus navios ficam em linhas, colunas ou casas alternadas.
habit-favourite-squares = Você tem casas favoritas.
habit-right = Você prefere a direita.
habit-left = Você prefere a esquerda.
habit-bottom = Você prefere a parte de baixo.
habit-top = Você prefere o alto.
habit-edges = Você prefere as bordas.
habit-away-from-edges = Você foge das bordas.
habit-avoids-squares = Você evita certas casas.
habit-close = Você deixa os navios juntos.
habit-apart = Você deixa os navios afastados.
habit-gathered = Seus navios tendem a ficar na mesma região.
habit-scattered = Você espalha os navios pelo tabuleiro.
habit-lined-up = Seus navios tendem a se alinhar.
habit-seldom-lined-up = Seus navios raramente se alinham.

## The arena's ways to place a fleet

style-uniform = Todas as formações são igualmente prováveis
style-rim = Todos os navios ficam na borda
style-apart = Os navios não se tocam, nem nos cantos
style-across = Todos os navios ficam na horizontal
style-parallel = Todos na horizontal em uma partida, na vertical em outra
style-huddled = Cada navio toca um anterior
style-corner = Todos nos dois terços de baixo e da direita
style-repeat = Uma só formação na série inteira
style-rota = Três formações em rodízio
style-change = Quinze partidas na borda, depois quinze fora dela
style-fickle = Na borda e fora dela, alternadamente

## The coach

coach-grade-best = Ótima
coach-grade-fine = Boa
coach-grade-mistake = Erro

## The coach on a tile
## $result and $best are "win", "tie" or "loss", and $by and $best_by are their margins.

coach-you-played = Você jogou o { $tile }
coach-player-played = { $name } jogou o { $tile }
coach-computer-played = O computador jogou o { $tile }
coach-forced = Era a última carta da mão.
coach-upshot =
    { $result ->
        [win] Vence por { $by }
        [tie] Empata
       *[loss] Perde por { $by }
    }
coach-best =
    { $result ->
        [win] Com jogo perfeito, vence por { $by }, e nenhuma carta é melhor.
        [tie] Com jogo perfeito, empata, e nenhuma carta é melhor.
       *[loss] Com jogo perfeito, perde por { $by }, e nenhuma carta é melhor.
    }
coach-trap =
    { $result ->
        [win] Com jogo perfeito, vence por { $by }, e é a que me dá mais chances de errar.
        [tie] Com jogo perfeito, empata, e é a que me dá mais chances de errar.
       *[loss] Com jogo perfeito, perde por { $by }, e é a que me dá mais chances de errar.
    }
coach-fine =
    { $result ->
        [win] Com jogo perfeito, vence por { $by }.
        [tie] Com jogo perfeito, empata.
       *[loss] Com jogo perfeito, perde por { $by }.
    }
coach-a-little-better =
    { $result ->
        [win] O { $tile } é um pouco melhor: vence por { $by }.
        [tie] O { $tile } é um pouco melhor: empata.
       *[loss] O { $tile } é um pouco melhor: perde por { $by }.
    }
coach-better-tile =
    { $result ->
        [win] Melhor era o { $tile }, que vence por { $by }.
        [tie] Melhor era o { $tile }, que empata.
       *[loss] Melhor era o { $tile }, que perde por { $by }.
    }
coach-refuted =
    { $result ->
        [win] O { $tile } vence por { $by } se eu responder com meu { $reply }.
        [tie] O { $tile } empata se eu responder com meu { $reply }.
       *[loss] O { $tile } perde por { $by } se eu responder com meu { $reply }.
    }
coach-trap-for =
    { $result ->
        [win] Com jogo perfeito, vence por { $by }, e é a que dá a { $name } mais chances de errar.
        [tie] Com jogo perfeito, empata, e é a que dá a { $name } mais chances de errar.
       *[loss] Com jogo perfeito, perde por { $by }, e é a que dá a { $name } mais chances de errar.
    }
coach-refuted-by =
    { $result ->
        [win] O { $tile } vence por { $by } se { $name } responder com o { $reply }.
        [tie] O { $tile } empata se { $name } responder com o { $reply }.
       *[loss] O { $tile } perde por { $by } se { $name } responder com o { $reply }.
    }
coach-ends-round =
    { $result ->
        [win] O { $tile } encerra a rodada e vence por { $by }.
        [tie] O { $tile } encerra a rodada e empata.
       *[loss] O { $tile } encerra a rodada e perde por { $by }.
    }
coach-reply =
    { $result ->
        [win] Com jogo perfeito daqui em diante, vence por { $by }.
        [tie] Com jogo perfeito daqui em diante, empata.
       *[loss] Com jogo perfeito daqui em diante, perde por { $by }.
    }
coach-slip =
    { $best ->
        [win] { $result ->
            [tie] Foi um deslize: o { $better } vence por { $best_by }, mas o { $tile } empata.
           *[loss] Foi um deslize: o { $better } vence por { $best_by }, mas o { $tile } perde por { $by }.
        }
        [tie] Foi um deslize: o { $better } empata, mas o { $tile } perde por { $by }.
       *[loss] Foi um deslize: o { $better } perde por { $best_by }, mas o { $tile } perde por { $by }.
    }
coach-mark-adds = A marca { $mark } do { $tile } dá +{ $bonus }.
coach-lifebuoy-saves = A Boia do { $tile } ainda rende { $points }.
coach-mark-missed = A marca { $mark } do { $tile } teria dado +{ $bonus }.
coach-lifebuoy-missed = A Boia do { $tile } ainda teria rendido { $points }.
coach-answer-mark-adds = A marca { $mark } dessa resposta dá +{ $bonus }.
coach-answer-lifebuoy-saves = A Boia dessa resposta ainda rende { $points }.

## The coach at an officer's table, where $by is the margin over both rounds

coach-table-best =
    { $result ->
        [win] Com o melhor jogo, leva a mesa por { $by }, e nenhuma carta é melhor.
        [tie] Com o melhor jogo, empata a mesa, e nenhuma carta é melhor.
       *[loss] Com o melhor jogo, perde a mesa por { $by }, e nenhuma carta é melhor.
    }
coach-table-fine =
    { $result ->
        [win] Com o melhor jogo, leva a mesa por { $by }.
        [tie] Com o melhor jogo, empata a mesa.
       *[loss] Com o melhor jogo, perde a mesa por { $by }.
    }
coach-table-better =
    { $result ->
        [win] Melhor era o { $tile }, que vence por { $by }.
        [tie] Melhor era o { $tile }, que empata.
       *[loss] Melhor era o { $tile }, que perde por { $by }.
    }
coach-table-refuted =
    { $result ->
        [tie] O { $tile } provoca o { $reply } do { $officer } e, no melhor caso, empata a mesa.
       *[loss] O { $tile } provoca o { $reply } do { $officer } e, no melhor caso, perde a mesa por { $by }.
    }
coach-table-ends-round =
    { $result ->
        [tie] O { $tile } encerra a rodada e, no melhor caso, empata a mesa.
       *[loss] O { $tile } encerra a rodada e, no melhor caso, perde a mesa por { $by }.
    }
coach-table-habit = Hábito do { $officer }: “{ $habit }”
coach-table-reply =
    { $result ->
        [win] Daqui, dá para levar a mesa por { $by }.
        [tie] Daqui, dá no máximo para empatar a mesa.
       *[loss] Daqui, a mesa está perdida, por { $by } ou mais.
    }

## The coach on a shot or a power

coach-you-hit = Você acertou em { $square }
coach-you-missed = Você errou em { $square }
coach-player-hit = { $name } acertou em { $square }
coach-player-missed = { $name } errou em { $square }
coach-missile = Míssil em { $square }
coach-drone = Drone na { $line }
coach-coordinates = Coordenadas
coach-shot-chance = A chance era de { $chance }.
coach-shot-shade-likelier = { $square } era um pouco mais provável.
coach-shot-better = Melhor era { $square }, com { $chance }.
coach-shot-likeliest = Nenhuma casa era mais provável.
coach-shot-as-good = É tão boa quanto a mais provável, { $square }, com { $chance }.
coach-shot-lucky = Acertou por sorte.
coach-shot-unlucky = Errou por azar.
coach-your-salvo = Sua rajada acertou { $hits } de { $shots }
coach-player-salvo = A rajada de { $name } acertou { $hits } de { $shots }
coach-salvo-expected = Acertos esperados: { $expected }.
coach-salvo-better = No conjunto, valia { $share } de uma melhor: { $squares }.
coach-salvo-better-begins = No conjunto, valia { $share } de uma melhor, que inclui { $squares }.
coach-salvo-best = No conjunto, nenhuma rajada prometia muito mais.
coach-missile-scored = Prometia { $expected } novos acertos e fez { $hits }.
coach-missile-shade-more = { $square } prometia um pouco mais.
coach-missile-better = Melhor era { $square }, com { $expected }.
coach-missile-best = Nenhum alvo prometia muito mais.
coach-drone-counted = Contou { $count }.
coach-drone-better = A varredura vale mais onde há mais dúvida. Melhor era a { $line }: esta valia só { $share } daquela.
coach-drone-best = A varredura vale mais onde há mais dúvida, e nenhuma outra tinha muito mais.
coach-coordinates-worth = Acha o menor barco, o mais difícil de achar a tiros.

## The store. A $cause is a whole clause, such as one of those in the next group.

store-cannot-save = O Wardroom não consegue usar { $place } para salvar: { $cause }. Você ainda pode jogar.
store-cannot-lock = O Wardroom não consegue travar { $place }: { $cause }. Abra só uma cópia do jogo por vez.
store-moves-dropped = O armazenamento ({ $place }) está cheio, então suas partidas mais antigas não podem mais ser analisadas. Os resultados, os rankings e suas estatísticas ficam guardados.
store-left-alone = Não foi possível ler { $name }, que fica como está: { $cause }.
store-set-aside = Não foi possível ler { $name }, que fica guardado como { $spare }: { $cause }.
store-not-exported = { $name } ficou fora da exportação: { $cause }.
store-place-browser = este navegador
store-place-memory = a memória
store-line-is-no-win =
    { $others ->
        [0] A linha { $number } de { $file } ({ $start }) não traz tiros, data e nome. Ela é mantida, mas fora do ranking.
       *[other] A linha { $number } de { $file } ({ $start }) não traz tiros, data e nome. Ela é mantida, mas fora do ranking, assim como mais { $others }.
    }
store-line-is-not-utf8 =
    { $others ->
        [0] A linha { $number } de { $file } não está em UTF-8, e o nome pode sair errado. Ela é mantida e entra no ranking.
       *[other] A linha { $number } de { $file } não está em UTF-8, e o nome pode sair errado. Ela é mantida e entra no ranking, assim como mais { $others }.
    }
store-imported-nothing = Importação concluída. Todas as partidas já estavam aqui.
store-imported =
    Importação concluída: { $games ->
        [1] { $games } partida anterior
       *[other] { $games } partidas anteriores
    } e { $saves ->
        [1] { $saves } partida salva
       *[other] { $saves } partidas salvas
    }.
store-imported-players = Cada jogador vê as suas ao se registrar: { $names }.

## Why something cannot be stored, read or imported. Each follows a colon.

store-blocked = o armazenamento está bloqueado
store-full-or-blocked = o armazenamento está cheio ou bloqueado
store-oversized = { $name } passaria do limite de 1 MiB
store-illegal-game = a partida viola as regras
store-unknown-name = uma pasta de dados não tem esse arquivo
store-export-too-large = o conteúdo passa do limite de { $mebibytes } MiB
store-not-an-export = não é uma exportação, que teria uma lista "{"files"}"
store-export-has-bad-file = não foi possível ler o item { $name }: { $cause }

## The command line's help

usage-about = 21 com Primos, Batalha Naval e Caça-Barcos. Sem comando, abre a janela
usage-heading = Uso:
usage-commands = Comandos:
usage-arguments = Argumentos:
usage-options = Opções:
usage-help = Mostrar a ajuda
usage-help-command = Mostrar esta ajuda ou a de um comando
usage-version = Mostrar a versão
usage-default = { $help } [padrão: { $value }]
usage-values = { $help } [valores possíveis: { $values }]
usage-unknown = { $word } não é um comando nem uma opção aqui.
usage-missing = Falta isto: { $word }.
usage-bad-value = { $word } não pode ser “{ $value }”.
usage-conflict = { $word } não pode ser usado com { $other }.
usage-see-help = Veja mais em {"--help"}.
usage-seed = Torna todo sorteio repetível
usage-data-dir = Guarda aqui o nome e as partidas salvas [env: {"WARDROOM_DATA_DIR"}]
usage-json = Imprime um objeto JSON ({"solve"}, {"replay"}, {"records"} e {"arena"})
usage-level = O nível para {"solve"}, {"engine"} e {"arena"}: {"easy"}, {"normal"}, {"hard"} ou {"impossible"}
usage-target = O total que encerra a rodada em {"solve"} e {"arena"}, de 15 a 30
usage-language = O idioma: { $tags }
usage-open = Abre a janela com um registro de partida ou seu link, para continuar ou analisar
usage-text = Joga no terminal
usage-join = Ocupa o lugar livre de uma partida online, ou volta ao seu
usage-join-link = O link da sala, ou o código, se você definiu um servidor
usage-join-text = Joga no terminal, e não na janela
usage-solve = Analisa a rodada de 21 com Primos que começou com estas cartas
usage-solve-record = Analisa a última rodada deste registro, ou de - para a entrada padrão
usage-target-and-record = Um registro tem sua própria meta, então {"--target"} não pode ser usado com {"--record"}.
usage-replay = Reproduz um registro nos sistemas do jogo e imprime o resultado
usage-replay-file = Um registro de partida, ou - para a entrada padrão
usage-records = Imprime os rankings e as estatísticas de cada jogador
usage-export = Grava toda a pasta de dados em um só arquivo
usage-export-file = O arquivo a gravar, ou - para a saída padrão
usage-import = Acrescenta à pasta de dados as partidas e o histórico de uma exportação
usage-import-file = Uma exportação, ou - para a entrada padrão
usage-engine = Atua como adversário naval na entrada e na saída padrão
usage-engine-hide = Deixa o Impossível esconder as frotas mesmo com semente, que senão as torna aleatórias
usage-arena = Mede um nível, ou um programa que use o protocolo do motor
usage-games = Quantas partidas jogar ou, com {"--primes"}, quantas rodadas por par de níveis
usage-rules = O conjunto de regras, cujas partes as opções abaixo podem mudar
usage-fleet = Os tamanhos dos navios [padrão: os do conjunto de regras]
usage-side = O lado do tabuleiro
usage-layout = Como as frotas são posicionadas
usage-hide-wrecks = Ao afundar, revela só o tamanho do navio
usage-apart = Impede que os navios se toquem, mesmo nos cantos
usage-turn = O que é um turno e, portanto, se contam tiros, erros ou rajadas
usage-counting = Mede a simples contagem de posições em vez de um nível
usage-hiding = Mede a contagem de posições e cada nível contra as frotas de cada nível
usage-match = As partidas de uma série. Cada série tem um novo atirador, que nada aprendeu
usage-threads = Quantas séries jogar ao mesmo tempo [padrão: uma por núcleo]
usage-timeout = Quanto tempo um programa pode levar para responder
usage-campaign = Joga campanhas inteiras de Os Oficiais com jogadores simulados
usage-rank = A patente dessas campanhas, de 1 a 5
usage-deals = Cronometra a triagem das mãos sorteadas
usage-primes = Põe os níveis de 21 com Primos uns contra os outros
usage-program = Um programa e seus argumentos, a medir em vez de um nível
usage-bad-length = Um lado ou tamanho é um número de 1 a { $most }.
usage-unknown-language = Os idiomas são { $tags }.

## The commands. A failure follows "wardroom: ", and so starts in lower case.

command-standard-input = a entrada padrão
command-link = o link
command-no-home = não há pasta pessoal onde guardar as partidas. {"--data-dir"} indica outro lugar.
command-cannot-join = não foi possível entrar em “{ $link }”. { $cause }
command-no-server = nenhum servidor foi definido, então o código { $code } não basta. Informe o link completo da sala.
command-cannot-play = não foi possível jogar em { $link }. { $cause }
command-cannot-read = não foi possível ler { $input }: { $cause }
command-cannot-use = não foi possível usar { $input }: { $cause }
command-illegal-record = erro ao ler { $input }: { $cause }
command-solve-at-sea = não foi possível resolver { $input }: é um jogo naval, e só 21 com Primos pode ser resolvido
command-solve-no-round = não foi possível resolver { $input }: nenhuma rodada foi distribuída
command-cannot-write = não foi possível gravar { $file }: { $cause }
command-own-file = não foi possível gravar { $file }: é um arquivo da própria pasta de dados
command-cannot-export = não foi possível exportar: { $cause }
command-cannot-import = não foi possível importar { $input }: { $cause }
command-partly-imported = não foi possível salvar { $input } por inteiro. Importe de novo para acrescentar o resto.
command-illegal-move = a jogada { $number } é inválida. { $rule }
command-not-a-tile = a jogada { $number } é inválida. { $word } não é uma carta. As cartas são { $tiles }.
command-line-too-long = Essa linha passa do limite de { $limit } bytes.
command-window-failed = { $cause } Não dá para usar a janela, então aqui está o jogo no terminal.
command-no-window = Esta versão não tem janela, então aqui está o jogo no terminal.
command-exported = Exportado para { $file }.
replay-unfinished = A partida não terminou
replay-verdict = { $headline }. { $rounds }
replay-resigned = { $name } desistiu.
replay-table = { $round }, contra o { $name }
replay-campaign-won = Campanha vencida
replay-campaign-lost = Campanha perdida
replay-campaign-unfinished = A campanha não terminou
replay-voyage = { $headline }. Patente { $rank }. Oficiais vencidos: { $beaten }. Lanternas acesas: { $lit }.
solve-total = Total { $total }: { $distance }.
solve-first-to-play = É a vez de quem começou. Com jogo perfeito, antes do bônus:
solve-second-to-play = É a vez do segundo a jogar. Com jogo perfeito, antes do bônus:
solve-ties = { $tile } empata
solve-wins = { $tile } vence por { $margin }
solve-loses = { $tile } perde por { $margin }
solve-says = O { $level } diz: { $reason }
solve-over = A rodada acabou. Antes do bônus, quem começou tem { $first }, e o segundo tem { $second }.

## The server's help

usage-serve = Arbitra partidas online e serve a página web
usage-listen = O endereço e a porta de escuta. A porta 0 escolhe uma livre
usage-site = Serve a página web a partir desta pasta
usage-trust-proxy = Lê o endereço de cada cliente na última entrada de {"X-Forwarded-For"}
usage-max-rooms = O máximo de salas no total
usage-max-connections = O máximo de conexões no total
usage-max-database = O tamanho máximo do banco de dados, em mebibytes
usage-connections-per-address = O máximo de conexões de um endereço
usage-rooms-per-address = O máximo de salas que um endereço pode abrir por dia
usage-wrong-codes-per-address = O máximo de códigos errados que um endereço pode tentar por hora
usage-messages-per-second = O máximo de mensagens por segundo de uma conexão
usage-idle-days = Por quantos dias uma sala parada é mantida
usage-unjoined-hours = Por quantas horas é mantida uma sala em que ninguém entrou
usage-bad-address = O endereço inclui a porta, como em 127.0.0.1:2121.

## The server. Scripts read the address from the end of its first line, so that must stay there.

serve-listening = Escutando em { $address }
serve-cannot-listen = não foi possível escutar em { $address }: { $cause }
serve-cannot-start = não foi possível iniciar o servidor: { $cause }
serve-cannot-open = não foi possível abrir { $file }: { $cause }
serve-database-in-use = outro servidor está usando { $file }
serve-database-newer = { $file } é de uma versão mais nova do Wardroom
serve-database-failed = as jogadas estão sendo recusadas, porque o banco de dados falhou: { $cause }
serve-room-damaged = a sala { $code } está danificada no banco de dados
serve-few-files = o limite de arquivos abertos do sistema só permite { $most } conexões

## What the server refuses

denial-protocol = Este servidor usa o protocolo { $spoken }, não o { $asked }.
denial-malformed = Isso não é uma mensagem: { $detail }
denial-not-text = Uma mensagem é um quadro de texto, em UTF-8.
denial-frame-too-long = Esse quadro passa do limite de { $limit } bytes.
denial-not-seated = Ocupe um lugar antes, com {"create"}, {"join"} ou {"resume"}.
denial-already-seated = Esta conexão já tem um lugar.
denial-not-a-tile = Neste jogo, a jogada é o valor de uma carta.
denial-no-fleets = Este jogo não tem frotas.
denial-already-placed = Sua frota já está posicionada.
denial-not-begun = A partida não começou.
denial-not-over = A revanche tem de esperar o fim da partida.
denial-stale = Essa jogada está fora de ordem: a próxima é a de número { $due }.
denial-too-many-messages = As mensagens estão chegando rápido demais. Espere um pouco.
denial-too-many-signals = São sinais demais. Espere um pouco.
denial-too-many-connections = Seu endereço tem conexões demais com este servidor.
denial-too-many-rooms = Seu endereço abriu salas demais. Tente de novo em alguns minutos.
denial-too-many-wrong-codes = Seu endereço tentou códigos errados demais. Tente de novo em alguns minutos.
denial-crowded = O servidor atingiu o limite de conexões. Tente mais tarde.
denial-fault = O sistema do servidor falhou, então nada mudou. Tente de novo.

## A server's own pages, and hosting from the game

site-no-page = não há página web para servir em { $file }: { $cause }. {"--site"} recebe a pasta {"page"} de uma versão publicada, ou {"dist"} de uma compilação.
site-welcome-title = Um servidor do Wardroom
site-welcome = Para jogar aqui com um amigo, abra o Wardroom e defina este servidor em Ajustes:
site-invitation-title = Você tem um convite para o Wardroom
site-invitation-window = No Wardroom, cole este link em “Tem um código?”
site-invitation-command = Ou execute:
site-invitation-no-page = Você precisa ter o jogo, porque este servidor não tem página web para jogar.
site-this-address = o endereço desta página
site-bad-code-title = Esse link está errado
site-bad-code = O link de uma sala termina em um código de seis letras. Peça ao seu amigo que o envie de novo.
hosting-no-network = Este aparelho não está em uma rede local. Entre no mesmo Wi-Fi do seu amigo, ou defina um servidor.
hosting-moved = Seu amigo procura esta partida em { $server }, que não é mais o endereço deste aparelho. Volte àquela rede, ou comece outra partida.
hosting-no-folder = Para hospedar é preciso uma pasta de dados, e não há nenhuma.
hosting-bad-address = { $variable } deve ser um dos endereços IP deste aparelho, não { $text }.
hosting-cannot-start = Este aparelho não consegue hospedar: { $cause }

## The arena

arena-progress = { $done }/{ $all }, faltam { $time }
arena-primes-heading = 21 com Primos até { $target }: { $rounds } rodadas por par, semente { $seed }
arena-pairing = { $level } contra { $against } venceu { $won }% ± { $error }, empatou { $tied }%, perdeu { $lost }%
arena-campaign-heading = Os Oficiais na patente { $rank }: { $games } campanhas por jogador, semente { $seed }
arena-looks-ahead = { $depth } à frente
arena-careless = distraído
arena-cleared = { $player } concluiu { $share }% ± { $error }, e venceu em média { $beaten } oficiais
arena-deals-heading = Triagem de { $games } distribuições de cada tipo, semente { $seed }
arena-deals-starting = { $level }, começando
arena-deals-second = { $level }, em segundo
arena-deals-equals = Duas pessoas
arena-deals = { $sort } { $fair }% dos sorteios são justos; média { $mean } ms, percentil 99 { $high }, pior fatia { $slice }
arena-sea-heading =
    { $wrecks ->
        [hidden] { $shooter }: { $games } × frota { $fleet } em { $side } × { $side }, { $layout }, destroços ocultos, semente { $seed }
       *[shown] { $shooter }: { $games } × frota { $fleet } em { $side } × { $side }, { $layout }, destroços à vista, semente { $seed }
    }
arena-hiding-heading =
    { $measure ->
        [misses] Média de erros: { $games } × frota { $fleet } em { $side } × { $side }, em séries de { $bout }, semente { $seed }
        [salvos] Média de rajadas: { $games } × frota { $fleet } em { $side } × { $side }, em séries de { $bout }, semente { $seed }
       *[shots] Média de tiros: { $games } × frota { $fleet } em { $side } × { $side }, em séries de { $bout }, semente { $seed }
    }
arena-hider = Contra as frotas do { $level }, posicionadas em { $time } ms cada:
arena-counting = Contagem
arena-apart = Os navios não se tocam.
arena-scores =
    { $measure ->
        [misses] Erros: média { $mean }, mediana { $median }, melhor { $best }, pior { $worst }
        [salvos] Rajadas de { $size }: média { $mean }, mediana { $median }, melhor { $best }, pior { $worst }
       *[shots] Tiros: média { $mean }, mediana { $median }, melhor { $best }, pior { $worst }
    }
arena-time = Tempo: { $game } ms por partida; por jogada { $mean } ms, percentil 99 { $high }, pior { $worst }
arena-fleet-too-large = essa frota não cabe no tabuleiro
arena-ship-too-long = um navio de { $length } não cabe em um lado de { $side }
arena-no-layout = nenhuma formação { $layout } foi encontrada para essa frota
arena-cannot-start = não foi possível iniciar { $program }: { $cause }
arena-foul = na partida { $game }, jogada { $shot }, { $foul }. A semente era { $seed }.
arena-refused = o atirador respondeu a { $request } com { $reply }
arena-long-reply = o atirador respondeu a { $request } com uma linha de mais de 4 KiB
arena-not-reading = o atirador não leu { $request } em { $seconds } s: ele responde sem ler
arena-no-answer = o atirador não respondeu a { $request } em { $seconds } s
arena-stopped = o atirador parou sem responder a { $request }
arena-exited = o atirador parou sem responder a { $request } ({ $status })
arena-no-square = o atirador disparou em { $reply }, que não é uma casa do tabuleiro
arena-same-square = o atirador disparou em { $square } pela segunda vez
arena-clear-square = o atirador disparou em { $square }, que está livre por tocar destroços
arena-salvo-size = o atirador disparou em { $reply }, quando devia dar uma rajada de { $due }

## The window: names of keys

key-enter = Enter
key-escape = Esc
key-space = Espaço
key-delete = Delete
key-backspace = Backspace
key-home = Home
key-end = End
key-page-up = Page Up
key-page-down = Page Down

## The window: controls

field-less = { $label }, { $value }: menos
field-more = { $label }, { $value }: mais
field-off = Não
field-on = Sim
field-named = { $label }: { $value }
button-with-detail = { $label }. { $detail }
bar-status = { $status } · { $detail }

## The window: the list of keys

keys-title = Teclas
keys-here = Aqui
keys-everywhere = Sempre
keys-tabs = Tab, Shift+Tab
keys-page-up-and-down = Page Up, Down
keys-arrows = Setas
keys-digits = 1 a 9
keys-mac-full-screen = Control+Command+F
keys-move-focus = Escolher um botão
keys-confirm = Apertá-lo, ou o principal
keys-back = Voltar ou pausar
keys-scroll = Rolar
keys-full-screen = Tela cheia
keys-this-list = Esta lista
keys-step = Percorrer as jogadas
keys-jump = Partida toda, última jogada
keys-next-mistake = Próximo erro
keys-try-again = Refazer
keys-share = Compartilhar
keys-play-tile = Jogar essa carta
keys-choose-tile = Escolher e jogar uma carta
keys-explain-tile = Com marcas: ler uma carta
keys-signal = Dar um sinal ao amigo
keys-lay-out = Com marcas: simular
keys-review-round = Analisar a rodada concluída
keys-next-ship = Próximo navio
keys-move-ship = Mover
keys-turn-ship = Girar
keys-tell-squares = A dois: falar as casas
keys-remove-ship = Devolver à doca
keys-shuffle-or-clear = Sortear ou limpar a frota
keys-aim = Mirar e atirar
keys-aim-salvo = Mirar um tiro da rajada
keys-take-back-shot = Desfazer o último
keys-powers = Poderes, no Caça-Barcos
keys-review-game = Analisar a partida concluída
keys-menu-entries = Registrar, jogar, ajuda, sair
keys-menu-saves = Continuar, partidas salvas
keys-menu-extras = Enigmas, histórico, ajustes
keys-menu-daily = Desafio de hoje
keys-ways = Escolher como jogar
keys-options = Mais opções
keys-rounds-or-rules = Definir rodadas ou regras navais
keys-digits-up-to = 1 a { $last }
keys-open-tab = Abrir essa aba
keys-turn-page = Virar a página
keys-guide = Rodada guiada
keys-continue = Continuar essa partida
keys-other-player = Outro jogador
keys-open-game = Abrir partida recebida
keys-forget = Esqueça-me

## The window: pause

pause-title = Pausa
pause-saved = Sua partida está salva. Continue pelo menu.
pause-unsaved = Aqui não dá para salvar, então a partida só dura até você sair.
pause-resume = Retomar
pause-back-to-review = Voltar à análise
pause-how-to-play = Como jogar
pause-resign = { $name } desiste
pause-main-menu = Menu inicial
pause-room = Sala { $code }
pause-online = Se você sair, a partida espera.
    Continue pelo menu.
pause-hosted = Este aparelho hospeda a partida. Se você sair, { $name } só poderá jogar quando você continuar pelo menu.
pause-resign-own = Desistir
pause-leave = Sair

## The window: settings

settings-sound = Som
settings-motion = Animação
settings-display = Tela
settings-backup = Backup
settings-volume = Volume
settings-volume-note = De 1 a 10
settings-mute = Mudo
settings-mute-note = Sem som algum
settings-speed = Velocidade
settings-speed-note = Em %
settings-reduced-motion = Menos movimento
settings-reduced-motion-note = Nada voa nem treme
settings-size = Escala da tela
settings-size-note = Em %, se couber
settings-high-contrast = Alto contraste
settings-high-contrast-note = Branco no preto
settings-games = Seus jogos
settings-games-note = Em um só arquivo
settings-export = Exportar
settings-import = Importar
settings-about = Sobre
settings-language = Idioma
settings-language-note = Language
settings-language-automatic = Automático
settings-language-no-font = { $language } precisa de uma fonte que este computador não tem. Instale uma, como a Noto Sans CJK.
settings-online = Online
settings-server = Servidor
settings-no-server = Nenhum

## The window: about

about-title = Wardroom { $version }
about-licence = O código, a arte e os sons estão sob a licença MIT.
about-typefaces = Fontes
about-typeface-credits = Inter, de The Inter Project Authors, Libertinus Serif, de The Libertinus Project Authors, e, na web, Noto Sans SC, da Adobe e do Google. Todas sob a SIL Open Font License 1.1.
about-built-with = Feito com
about-others = Estes trazem outros, como egui e wgpu. O arquivo {"licences.txt"}, em cada versão e junto à página web, lista todos e suas licenças.

## The window: notices

notice-title = Aviso
notice-dismiss = OK

## The window: what a screen reader hears

narration-sentence = { $words }.
narration-button = { $label }: botão
narration-button-selected = { $label }: botão, selecionado
narration-button-disabled = { $label }: botão: desativado
narration-button-disabled-selected = { $label }: botão: desativado, selecionado

## The window: files

file-dialog-open = Abrir partida
file-dialog-import = Importar partidas
file-dialog-export = Exportar partidas
file-dialog-our-files = Arquivos do Wardroom
file-dialog-all-files = Todos os arquivos
file-dialog-missing = Não foi possível abrir o seletor de arquivos. No Linux, ele precisa de um portal de desktop ou do zenity. Os comandos {"wardroom open"}, {"export"} e {"import"} fazem o mesmo sem ele.
file-not-read = Não foi possível ler { $name }: { $cause }.
file-not-opened = Não foi possível abrir { $name }: { $cause }.
file-not-imported = Não foi possível importar { $name }: { $cause }. Nada mudou.
file-not-written = Não foi possível gravar { $name }: { $cause }.
file-no-export = Não foi possível exportar: { $cause }.
file-exported = Exportado para { $name }.

## The window: failures

window-no-display = Não há tela.
window-dead-display = Nenhuma tela responde.
window-no-driver = Não há driver de vídeo capaz de desenhar a janela. { $advice }
window-cannot-open = A janela não abre ({ $cause }).
window-graphics-stopped = Os gráficos pararam de funcionar ({ $cause }). Sua partida está salva: abra o Wardroom de novo. Se isso se repetir: { $advice }
window-fault = O Wardroom teve uma falha e parou ({ $cause }). Sua partida está salva: abra o Wardroom de novo.
window-closed-with-error = O Wardroom teve uma falha e parou (a janela fechou com erro). Sua partida está salva: abra o Wardroom de novo.
window-driver-advice = Atualize o driver de vídeo ouo sistema.
window-driver-advice-linux = Instale ou atualize um driver Vulkan: no Debian ou no Ubuntu, o mesa-vulkan-drivers funciona com qualquer placa de vídeo.

## The web page

web-seed-ignored = A semente no endereço foi ignorada. { $rule }
web-language-ignored = O idioma no endereço foi ignorado. Escolha { $tags }.
web-link-not-opened = Não foi possível abrir a partida desse link: { $cause }.
web-room-not-opened = Não foi possível entrar na sala desse link: { $cause }.
web-file-not-read = Não foi possível ler { $name }: a leitura falhou no navegador.
web-downloading = A exportação está sendo baixada como { $name }.
web-erasure-title = Guarde uma cópia dos jogos
web-erasure-warning = Este navegador pode apagar suas partidas se faltar espaço, e o Safari faz isso após 7 dias sem visita. Exportar salva todas em um arquivo, e Importar as traz de volta. Ambos ficam em Ajustes.
web-erasure-not-now = Agora não
web-farewell-title = Bons ventos!
web-farewell-saved = Está tudo salvo. Pode fechar esta aba.
web-farewell-unsaved = Aqui não dá para salvar, então fechar esta aba encerra qualquer partida em andamento.
web-farewell-back = Voltar a bordo
web-name-field = Seu nome
web-friend-field = Nome do seu amigo
web-copy-by-hand = O navegador não quis copiar. Aqui está, para você copiar.
web-text-to-copy = Texto a copiar
web-graphics-lost = O navegador parou os gráficos do jogo. Assim que voltarem, o jogo volta.
web-fault = O Wardroom teve uma falha e parou. Desculpe. As partidas salvas estão seguras.
web-try-again = Tentar de novo
web-language-not-fetched = Não foi possível baixar { $language }. Verifique sua conexão.
web-loading = Pondo a mesa…
web-starting = Embaralhando…
web-download = Download
web-download-failed = O download falhou. Verifique sua conexão.
web-no-webgl = O Wardroom precisa de WebGL2, que este navegador não tem ou desativou.
web-no-javascript = O Wardroom precisa de JavaScript, que está desativado.
web-not-started = O Wardroom não conseguiu iniciar: { $cause }

## The menu

menu-greeting = Boas-vindas a bordo
menu-greeting-by-name = Boas-vindas, { $name }
menu-continue = Continuar: { $game }
menu-register = Registrar jogador
menu-play = Jogar
menu-help = Ajuda
menu-exit = Sair
menu-puzzles = Enigmas
menu-records = Histórico
menu-other-saves =
    { $count ->
        [0] Salvas
       *[other] Mais { $count }
    }

## The daily challenge's ticket

menu-daily = Desafio do dia
menu-daily-date = Hoje · { $day }
menu-daily-terms = Afunde a frota em 60 tiros
menu-daily-deal-terms = Três rodadas, três níveis
menu-daily-again = Jogue de novo como treino
menu-daily-unplayed = Ainda não jogou
menu-daily-under-way = Em curso
menu-daily-won = Vitória em { $shots } tiros
menu-daily-lost = Sem tiros por hoje
menu-daily-abandoned = Abandonou hoje
menu-daily-practice = Jogou como treino

## A finished daily. $days is how many days in a row the player has finished one.

daily-occasion = { $daily } · { $day }
daily-occasion-streak =
    { $days ->
        [1] { $daily } · { $day } · { $days } dia
       *[other] { $daily } · { $day } · { $days } dias seguidos
    }
daily-paste =
    Wardroom · { $occasion }
    { $symbols } { $score }
daily-paste-practice =
    Wardroom · { $occasion }
    { $symbols } { $score }, como treino
daily-copy = Copiar placar
daily-copied = Copiado
daily-not-copied = Não copiado
daily-copied-spoken = O resultado está na área de transferência. Ele não revela nada.
daily-not-copied-spoken = Não foi possível copiar o resultado.
terminal-daily-paste = Para compartilhar, pois não revela nada:

## Registration

register-title = Registrar jogador
register-first = Para jogar é preciso se registrar. Qual é o seu nome?
register-invitation = Como vamos chamar você à mesa?
register-another = { $name } está jogando. Outro nome troca de jogador.
register-rule = O nome tem de { $least } a { $most } caracteres.
register-typed = Você digitou { $count }.
register-suggestion = Cadete
register-keep-or-type = Use este nome oudigite o seu.
register-confirm = Registrar
register-joining-title = Jogue com seu amigo
register-joining = Como vamos chamar você nessa mesa?
register-joining-first = Você vai entrar na partida de um amigo. Qual é o seu nome?

## Saved games

saves-title = Jogos salvos
saves-note = Cada modo de jogo guarda uma partida, e cada sala online também. Escolha uma para continuar.
saves-numbered = { $number }. { $title }
saves-give-up = Abandonar
saves-give-up-spoken = Abandonar { $title }
saves-placing = posicionando navios
saves-placing-named = { $name } posiciona os navios
saves-between = { $game }, { $one } e { $other }
saves-room-with = { $game }, online com { $friend }
saves-room-code = { $game }, sala { $code }
saves-room-unseen = Sala { $code }
saves-room-brief = { $game } com { $friend }
saves-room-waiting = à espera de um amigo
saves-room-own-fleet = falta posicionar sua frota
saves-room-friends-fleet = { $friend } posicionava os navios
saves-room-own-turn = { $position }, sua vez
saves-room-friends-turn = { $position }, era a vez de { $friend }
saves-room-result-owed = encerrada, e { $friend } ainda não viu o resultado
saves-room-rematch = você pediu revanche
saves-room-hosted = { $progress }, hospedada aqui
saves-room-forget = Você perde seu lugar na sala { $code }.
saves-room-closing = Isso fecha a sala { $code } para os dois. Ninguém vence, e o link deixa de funcionar.
saves-room-resigning = Você desiste da partida, e { $friend } vence. Não dá para voltar atrás.
saves-room-ending = Isso encerra a partida com { $friend } que você hospedava. Ninguém vence.
saves-under = { $rules }, { $position }
saves-last-result = seu último resultado
saves-over = encerrada, falta ver o resultado
saves-round = rodada { $round } de { $rounds }
saves-table = mesa { $table } de { $tables }
saves-game-at-rank = { $game }, patente { $rank }
saves-turn = turno { $turn }
saves-practice = { $position }, treino
saves-begun = { $progress } · início: { $time }
saves-game-of-day = { $game } { $day }
saves-daily = Diário
saves-daily-of-day = Desafio de { $day }
saves-brief = { $game }, { $position }
saves-replacing = Isso substitui sua partida salva: { $title }, { $progress }.
saves-giving-up = Isso encerra sua partida salva: { $title }, { $progress }.
saves-cost-unbegun = Essa partida não tem jogada sua e não deixa rastro.
saves-cost-practice = Essa partida é treino, então nenhuma sequência acaba.
saves-cost-for-two = Essa partida fica abandonada, e ninguém vence.
saves-cost-daily = Essa partida fica abandonada, o que gasta a tentativa do dia e encerra a sequência.
saves-cost-campaign = O baú dela se perde.
saves-cost-streak = Essa partida fica abandonada, o que encerra a sequência.

## Questions

practice-rule = Usar dica ou desfazer torna a partida um treino: não entra no ranking nem aumenta a sequência.
question-play-on = Seguir
question-keep = Manter
question-hint = Usar uma dica?
question-hint-daily = A dica gasta a única tentativa do dia e a torna um treino, fora do ranking.
question-hint-yes = Usar a dica
question-undo = Desfazer sua jogada?
question-undo-yes = Desfazer
question-replace = Substituir a partida salva?
question-replace-yes = Substituir
question-host = Hospedar de novo?
question-host-text = O Wardroom aceitará conexões da sua rede local, na porta { $port }, até você sair da partida.
question-host-no = Agora não
question-host-yes = Hospedar
question-resign = Desistir da partida?
question-resign-text = { $loser } desiste, e { $winner } vence. Não dá para voltar atrás.
question-resign-yes = Desistir
question-give-up = Abandonar a partida?
question-give-up-placement = Isso remove os navios que você já posicionou.
question-give-up-placement-for-two = Isso remove os navios já posicionados para a batalha com seu amigo.
question-give-up-yes = Abandonar
question-start = Nova partida?
question-start-same = Começa uma nova partida sua, com as mesmas opções: { $game }.
question-start-counts = Ela conta no seu histórico.
question-start-practice = Com semente escolhida, é treino.
question-start-no = Agora não
question-start-yes = Começar

## The list of puzzles

puzzles-title = Enigmas
puzzles-rule = Toda posição tem vitória. Chegue a ela sem errar para ganhar uma estrela.
puzzles-tally = { $solved } de { $count } feitos
puzzles-stars =
    { $stars ->
        [1] { $stars } estrela
       *[other] { $stars } estrelas
    }
puzzles-play = Jogar enigma { $number }
puzzles-length = Vença em { $length }
puzzles-target = Meta { $target }
puzzles-lower-target = Meta menor
puzzles-higher-target = Meta maior
puzzles-set = Série { $set }
puzzles-previous-set = Série anterior
puzzles-next-set = Próxima série
puzzles-classic = Clássico
puzzles-dealt = Sorteadas
puzzles-dealing = Sorteando os enigmas…
puzzles-spoken-group = { $topic }, { $tally }
puzzles-spoken-open = Enigma { $number }, vitória em { $length }
puzzles-spoken-solved = Enigma { $number }, resolvido
puzzles-spoken-starred = Enigma { $number }, resolvido de primeira
puzzles-printed-group = { $topic }, { $tally }:
puzzles-printed-key = Um + marca um enigma resolvido, e um *, um resolvido de primeira.

## The idea behind a puzzle

idea-land = Crave a meta
idea-land-lesson = Encerre a rodada na meta, com uma carta cujos pontos ponham você à frente.
idea-pay = Pague o 5 a tempo
idea-pay-lesson = Jogue seu 5 enquanto cabe, e ele não vai custar 3.
idea-bust = Estoure e vença
idea-bust-lesson = O estouro não pontua, mas pode encerrar a rodada com você à frente.
idea-shut-out = Tranque o 5
idea-shut-out-lesson = Suba o total até o 5 do outro lado não caber mais.
idea-squeeze = Não deixe saída
idea-squeeze-lesson = Jogue uma carta discreta, após a qual toda resposta perde.
idea-long-win = Vá até o fim
idea-long-win-lesson = A vitória está longe. Segure-a, jogada após jogada.

## The grade of a puzzle from dealt hands. $depth counts the tiles of both sides.

depth = Veja { $depth } à frente
depth-lesson =
    { $depth ->
        [1] Uma carta encerra a rodada com você à frente. Conte as marcas e os 5 a pagar.
        [2] Após a carta certa, toda resposta encerra a rodada com você à frente.
        [3] Sua carta, a resposta e mais uma sua para fechar.
        [4] Duas cartas suas, duas respostas, e a rodada está ganha.
        [5] Três cartas suas, cada uma pronta para qualquer resposta.
       *[other] A vitória está a { $depth } cartas, e a primeira decide tudo.
    }

## The set-up

setup-level-prompt = Nível
setup-mode = Modo
setup-back = ‹ Voltar
setup-start = Iniciar
setup-continue = Continuar
setup-options = Opções
setup-ranking = Ranking
setup-ranking-empty = Ainda não há ninguém nesta lista. O primeiro lugar está à espera.
setup-saved = Salva · { $position }
setup-saved-short = Salva
setup-chosen-seed = Com semente escolhida, a partida é treino e fica fora do ranking.

## The set-up of 21 With Primes

setup-primes-tagline = Um duelo de cinco cartas
setup-classic = Clássico
setup-classic-tagline = As mesmas cinco cartas para os dois
setup-summary-target = Meta { $target }
setup-summary-rounds =
    { $count ->
        [1] { $count } rodada
       *[other] { $count } rodadas
    }
setup-rounds = Rodadas
setup-rounds-note = De { $least } a { $most }
setup-rounds-prompt = Rodadas, de { $least } a { $most }
setup-primes-easy = Joga por regras simples e nunca pensa na sua resposta.
setup-primes-normal = Pensa na sua resposta, mas descuida dos pontos.
setup-primes-hard = Vê quatro cartas à frente e pune quase todo erro.
setup-primes-impossible = Resolveu o jogo e cria armadilhas mesmo perdendo.
setup-house-rules = Regras da casa
setup-house-rules-remark = Com jogo perfeito, quem começa a rodada vence. Qualquer das duas regras equilibra isso.
setup-alternate = Revezar quem começa
setup-alternate-note = Moeda só na rodada 1
setup-alternate-prompt = Regra da casa: revezar quem começa?
setup-target = Meta
setup-target-note = De 22 a 28 é mais justo
setup-target-prompt = Regra da casa: meta, de { $least } a { $most }
setup-guide = Rodada guiada
setup-guide-tagline = Aprenda em uma rodada curta
setup-guide-terms = Vence quem pontua mais; 21 só encerra a rodada. Um guia explica cada carta.
setup-skip-guide = Ir ao Clássico
setup-puzzles-tagline = Ache a carta que vence a rodada
setup-puzzles-terms = Cada enigma é uma rodada que ainda dá para vencer. Tente quantas vezes quiser.

## The set-up of dealt hands, the daily deal and The Officers

setup-dealt-tagline = Novas cartas e marcas por rodada
setup-daily-deal-tagline = Três rodadas, iguais para todos
setup-daily-deal-terms = Três rodadas sorteadas, contra Fácil, Normal e Impossível. Vale uma tentativa por dia.
setup-officers-tagline = Oito mesas, da cozinha ao Almirante
setup-officers-terms = Ganhe uma carta de cada oficial, com { $lanterns } lanternas a perder.
setup-officers-opens = Vença o Almirante e libere a patente { $rank }.
setup-officers-continue = Continuar jogo salvo
setup-rank = Patente { $rank }
setup-rank-prompt = Patente
setup-rank-first = Três lanternas, e os três primeiros oficiais mostram a resposta.
setup-rank-no-replies = Nenhum oficial mostra a resposta.
setup-rank-steep = Os oficiais têm mãos mais fortes e não mostram a resposta.
setup-rank-two-lanterns = Só duas lanternas, contra mãos mais fortes e sem ver respostas.
setup-rank-perfect = Todo oficial joga com perfeição, além das outras dificuldades.

## The set-up of Sea Battle

setup-sea-tagline = Frota contra frota
setup-battle = Batalha
setup-battle-tagline = Posicione os navios e troque tiros
setup-battle-description = Sua frota contra a do computador.
setup-sea-easy = Atira a esmo e aproveita mal os acertos.
setup-sea-normal = Caça em xadrez e afunda o que acha.
setup-sea-hard = Conta as posições possíveis de cada navio.
setup-sea-impossible = Pensa à frente e aprende seus hábitos a cada batalha.
setup-fleet = Frota de cada lado
setup-ships-note =
    { $length ->
        [1] { $length } casa, 0 a { $most }
       *[other] { $length } casas, 0 a { $most }
    }
setup-ships-prompt =
    { $length ->
        [6] Porta-aviões de 6 casas, de 0 a { $most }
        [5] Encouraçados de 5 casas, de 0 a { $most }
        [4] Cruzadores de 4 casas, de 0 a { $most }
        [3] Destróieres de 3 casas, de 0 a { $most }
        [2] Submarinos de 2 casas, de 0 a { $most }
        [1] Botes de 1 casa, de 0 a { $most }
       *[other] Navios de { $length } casas, de 0 a { $most }
    }
setup-ships-limits = Escolha um número de 0 a { $most }.
setup-hide-wrecks = Ocultar destroços
setup-hide-wrecks-note = Só diz qual navio afundou
setup-hide-wrecks-prompt = Regra da casa: ocultar destroços?
setup-rules = Regras
setup-rules-fixed = O desafio tem regras próprias, iguais para todos.
setup-custom-description = Você escolhe a frota e cada regra.
setup-fighting = A batalha
setup-touching-note = Se não, nem pelos cantos
setup-touching-prompt = Os navios podem se tocar?
setup-turn = Turno
setup-turn-one = Um tiro
setup-turn-again = Repete
setup-turn-salvo = Rajada
setup-habits = O que ele aprendeu
setup-habits-short = Hábitos
setup-place-ships = Posicionar
setup-challenge = Desafio
setup-challenge-tagline = Afunde a frota oculta em 60 tiros
setup-challenge-description = Afunde uma frota oculta em até 60 tiros.
setup-challenge-remark = Afunde uma frota oculta de cinco navios em até 60 tiros. Ninguém revida, e a vitória entra no ranking.
setup-daily = Diário
setup-daily-tagline = Uma frota por dia, igual para todos
setup-daily-description = O Desafio de hoje, igual para todos.
setup-daily-terms = Hoje todos têm o mesmo Desafio. Vale uma tentativa, desde o primeiro tiro ou dica. O dia vira à meia-noite UTC.
setup-daily-under-way = Sua tentativa está em curso. Volte a ela.
setup-daily-begun = { $name } começou a tentativa de hoje.
setup-daily-practice-under-way = A tentativa de hoje já foi usada. Você volta ao seu treino.

## The rules of a battle, each part in a few words

rules-custom = Própria
rules-line = { $name }: { $turn } · { $other }
rules-fleet = Frota { $lengths }
rules-no-ships = sem navios
rules-turn-one = Um tiro por vez
rules-turn-again = Atire até errar
rules-turn-salvo = Um tiro por navio
rules-touching = Podem se tocar
rules-apart = Navios separados
rules-wrecks-shown = Destroços à vista
rules-wrecks-hidden = Destroços ocultos

## Two people: the set-up, the invitation and the curtain

setup-two = Um amigo
setup-two-tagline = Neste aparelho ou online
setup-hands = Mãos
setup-sea-two-description = Sua frota contra a de um amigo, neste aparelho ou online.
setup-sea-two-remark = Na mesma tela, uma cortina esconde cada frota ao ser posicionada. Online, cada um tem a sua.
invite-question = Quem joga com { $name }?
invite-vacant = Um amigo
invite-toss = A moeda decide quem começa
invite-title = Jogar com um amigo
invite-device = Neste aparelho
invite-device-at-sea = Revezem-se na tela. Uma cortina esconde cada frota.
invite-device-at-cards = Revezem-se na tela, à mesma mesa.
invite-online = Online
invite-online-tagline = Envie um link ou código. Cada um joga na sua tela.
invite-their-game = A partida do amigo
invite-their-choice = Quem abre a sala escolhe o jogo.
invite-network = Na sua rede
invite-network-listens = Este computador aceitará conexões da rede local, em { $address }, até você sair da partida.
invite-network-any-browser = Seu amigo só precisa de um navegador.
invite-network-no-page = Seu amigo também precisa do Wardroom.
invite-host = Hospedar
invite-server = Em um servidor
invite-server-named = A sala ficará em { $server }, onde dá para jogar de qualquer lugar, por dias.
invite-server-unnamed = Para jogar de qualquer lugar, por dias, defina um servidor do Wardroom, seu ou do seu amigo.
invite-server-unknown = Verificando se este site tem servidor de jogo…
invite-server-absent = Este site não tem servidor de jogo, e não pode abrir salas. Jogue neste aparelho, ou defina um servidor.
invite-open = Abrir sala
invite-use-device = Jogar neste aparelho

## Joining a friend's room, and naming a server

menu-join = Entrar em sala
join-title = Tem um código?
join-heading = Entre na sala do amigo
join-how = Digite as seis letras oucole o link.
join-looks-on = O código é procurado em { $server }.
join-no-server = Cole o link do seu amigo. Para entrar só com as seis letras da sala, defina antes o servidor.
join-connects = Você entra na sala { $code }, em { $server }.
join-field = Código ou link da sala
join-server = Servidor…
join-confirm = Entrar
server-title = Seu servidor
server-field = Endereço do servidor
server-example = Como https://wardroom.example
server-about = Nele se abrem salas e se procuram códigos. Só é acessado quando você abre uma sala ou entra em uma. Deixe vazio para não usar.
server-about-on-page = Nele se abrem salas e se procuram códigos. Deixe vazio para usar o servidor desta página, se houver.
server-name = Definir servidor
server-change = Trocar servidor
server-save = Salvar

## An online room, before its game

room-connecting = Conectando…
room-connecting-text = Chamando { $server }.
room-open = Sua sala está aberta
room-share = Diga este código ao seu amigo ouenvie o link.
room-share-hosted = Envie o link a um amigo na sua rede.
room-code-spelt = O código da sala é { $letters }.
room-copy = Copiar
room-copied = Copiado
room-copy-spoken = Copiar o link da sala
room-not-copied = Não foi possível copiar o link. Você ainda pode ditá-lo.
room-scan = Ou leia com o celular
room-scan-no-page = Leia para ver como entrar
room-fleet = Esperando a frota de { $name }
room-fleet-text = Sua frota está pronta. A batalha começa quando a outra estiver.
room-rules = { $title }: { $turn } · { $wrecks }
room-unreachable = Sem conexão
room-retrying = O Wardroom segue chamando { $server }.
room-missing = Sala inexistente
room-gone = { $server } não tem mais esta sala. Talvez tenha ficado parada tempo demais.
room-full = A sala está cheia
room-closed = A sala foi fechada
room-closed-text = Ela foi fechada antes de a partida começar, então ninguém venceu nem perdeu.
room-elsewhere = Aberta em outro lugar
room-ended = Sala indisponível
room-play-here = Jogar aqui
room-other-code = Outro código
room-try-again = Tentar de novo
room-close = Fechar a sala
room-leave = Sair
room-menu = Menu inicial
room-seat-own = Você · { $state }
room-seat-free = Lugar vago
room-where = Onde fica
room-where-server = No servidor { $server }.
room-where-hosted = Neste computador, que atende em { $server } até você sair.
room-who = Quem entra
room-who-text = Quem usar primeiro o link ou o código fica com o lugar. Ninguém precisa de conta.
room-leaving = Se você sair
room-leaving-server = Depois de ocupado, seu lugar fica guardado. Volte por Continuar, no menu.
room-leaving-hosted = A partida para, e fica salva. Continuar, no menu, a hospeda de novo.
curtain-heading = { $name } pega o aparelho
curtain-first = { $other }, não olhe enquanto { $name } posiciona a frota.
curtain-second = A frota de { $other } está oculta. { $other }, não olhe enquanto { $name } posiciona a outra.
curtain-tossed = A moeda diz: { $name } atira primeiro
curtain-swapped = Desta vez { $name } atira primeiro
curtain-whole = { $heading }. { $text } { $start }.
curtain-open = Sou { $name }: abrir a cortina
curtain-key = { $key } abre a cortina.
curtain-menu = Menu

## The set-up of Battleboats

setup-battleboats = Caça-Barcos
setup-battleboats-tagline = Caçada solo, com poderes
setup-boats-tagline = { $boats } barcos em { $side } × { $side } casas
setup-boats-remark = Afunde a frota oculta no menor número de turnos.
setup-boats-mode =
    { $uses ->
        [1] { $boats } barcos em { $side } × { $side } casas, com { $uses } uso de cada poder: míssil, drone e coordenadas.
       *[other] { $boats } barcos em { $side } × { $side } casas, com { $uses } usos de cada poder: míssil, drone e coordenadas.
    }

## The help

help-title = Como jogar
help-page = Página { $page } de { $pages }
help-page-spoken = Página { $page }: { $title }
help-previous = Anterior
help-guide = Aprenda com uma rodada guiada

## The help's pictures

help-adds = soma { $value }
help-scores = rende { $points }
help-you = Você
help-computer = CPU
help-total = Total { $total }
help-total-bust = { $total } estoura
help-most-points = Vence quem pontua mais
help-only-ends = { $target } só encerra a rodada
help-penalty = Ficou com o 5? Perde 3
help-bonus = Venceu a rodada? Ganha 5
help-target = Meta de { $target }
help-take-tile = Pegue a carta
help-move-mark = Ou só a marca
help-medal-shots = Até { $count } tiros
help-medal-turns = { $mode }: { $count } turnos

## The help's pages. Each has a title, its gist in one sentence, and a text.

help-goal = O objetivo
help-example = Um exemplo
help-primes-goal = Vence quem pontua mais; 21 só encerra a rodada.
help-primes-goal-text = Você e o computador se revezam jogando cartas. Cada uma dá pontos a quem a jogou e aumenta um total comum. Chegar a 21 não vale nada: esteja à frente quando a rodada acabar.
help-tiles = As cartas
help-tiles-gist = Cartas baixas rendem mais.
help-tiles-text = Em toda rodada, você e o computador têm estas cinco cartas, abertas. O cara ou coroa decide quem começa. Depois, cada um joga uma carta por vez, e não vale passar. O valor entra no total, e os pontos vão para quem a jogou.
help-winning = A vitória
help-winning-gist = A rodada acaba quando o total chega a 21 ou mais.
help-winning-text = Quem ainda tem o 5 perde 3 pontos. A maior pontuação vence a rodada e ganha mais 5; no empate, ninguém ganha. Todas as rodadas são jogadas, e quem venceu mais leva a partida. Com vitórias iguais, dá empate.
help-round-gist = Você começa e vence por 19 a 7.
help-round-text = Suas cartas 3, 5, 1 e 2 rendem 14. As do computador, 1, 7 e 2, rendem 10, menos 3 por ficar com o 5. Você fez mais pontos, e ganha o bônus de 5.
help-bust = O estouro
help-bust-gist = A carta que faz o total passar de 21 encerra a rodada e não pontua.
help-bust-text = Estourar é sempre permitido, e um 5 que estoura conta como jogado. Aqui você estoura de propósito e vence por 4 a 3 antes do bônus, porque o computador fica com o 5 na mão.
help-house-rules = Regras da casa
help-house-rules-gist = Com jogo perfeito, quem começa vence.
help-house-rules-text = Para equilibrar, reveze quem começa, com a moeda só na primeira rodada, ou escolha outra meta, de 15 a 30. As metas de 22 a 28 dão empate com jogo perfeito.
help-dealt = Mãos sorteadas
help-dealt-gist = Cada lado recebe suas cinco cartas, abertas.
help-dealt-text = O resto é como no Clássico, com meta de 23 a 30. Contra o computador, sempre dá para vencer. Cada moeda mostra quanto a carta vale agora, e Simular deixa você testar antes as cartas dos dois lados. A mão do dia são três rodadas assim, iguais para todos.
help-marks = Marcas
help-marks-gist = A marca rende quando a carta é jogada na hora certa.
help-marks-text = Estouro não dá bônus, e a primeira carta da rodada não tem carta anterior.
help-officers = Os Oficiais
help-officers-gist = Vença oito oficiais, um a um, usando os hábitos deles a seu favor.
help-officers-text = Cada mesa tem duas rodadas, e a maior soma leva, sem o bônus de 5 por vencer a rodada. A derrota apaga uma das suas três lanternas, o empate não custa nada, e em ambos a mesa se repete. Você tem três dicas e não pode desfazer. Vencer o Almirante libera a próxima patente.
help-chest = O baú
help-chest-gist = Cada mesa que você vence reforça seu baú.
help-chest-text = Pegue uma carta do oficial, ou passe a marca dela a uma carta sua sem marca. Antes de cada rodada, monte a mão com o baú: cinco valores diferentes, um deles o 5. Os últimos oficiais são fortes demais para as suas cartas iniciais.
help-sea-goal = Afunde toda a frota inimiga antes de perder a sua.
help-sea-goal-text = Você e o computador escondem frotas iguais em 10 × 10 casas e se revezam atirando. Um navio afunda quando todas as suas casas são atingidas. O computador nunca vê seus navios.
help-battle = A batalha
help-battle-gist = Você atira primeiro; depois, um tiro cada, acerte ou erre.
help-battle-text = Os navios ficam na horizontal ou na vertical e podem se tocar, mas não se sobrepor. Tiro repetido é recusado e não custa nada. A batalha segue até uma frota afundar.
help-battle-caption = Dois navios que se tocam, dois tiros na água, um acerto e destroços.
help-line-gist = Dois acertos vizinhos mostram a direção do navio.
help-line-text = Você acerta em D2, erra acima, em D1, e acerta em E2: as casas a tentar são C2 e F2. Atingida a última casa, o navio afunda, e aparece com seu nome. Com destroços ocultos, só o nome é dito, como no papel.
help-line-caption = Tente uma das pontas da linha.
help-rule-sets = Outras regras
help-rule-sets-gist = Jogue com as regras da sua infância oucrie as suas.
help-rule-sets-text = As páginas anteriores trazem a regra Wardroom. A Clássica tem a frota do jogo de caixa, 5, 4, 3, 3 e 2, e oculta os destroços. Russa e Rajada vêm a seguir. Também dá para mudar só uma parte: a frota, se os navios se tocam, o turno ou os destroços.
help-russian = Regra Russa
help-russian-gist = Os navios nunca se tocam, e você atira até errar.
help-russian-text = A frota tem um navio de 4 casas, dois de 3, três de 2 e quatro botes de 1. Eles não se tocam nem nos cantos, então as casas em volta dos destroços são marcadas como livres, e não aceitam tiro. Acertar ou afundar dá outro tiro.
help-russian-caption = Os pontos marcam a água livre junto aos destroços.
help-salvo = Regra Rajada
help-salvo-gist = Você dá um tiro por navio seu à tona, todos de uma vez.
help-salvo-text = A frota é a da Clássica: você começa com cinco tiros, e perde um com cada navio. Mire todos em casas diferentes, e mude o que quiser antes de atirar. Os resultados saem na ordem da mira. Os destroços ficam ocultos.
help-salvo-caption = Cinco tiros: dois seguem o acerto, e três procuram.
help-two-people = Com um amigo
help-two-at-sea-gist = Enfrente um amigo neste aparelho ou online, em qualquer regra.
help-two-at-sea-text = No mesmo aparelho, uma cortina esconde cada frota ao ser posicionada, e depois só se veem tiros e destroços. Online, envie ao amigo o link ou código da sala; a partida fica salva, e pode durar dias. A moeda decide quem atira primeiro, e na revanche começa o outro. Não há dicas, e qualquer um pode desistir.
help-two-at-cards-gist = Enfrente um amigo neste aparelho ou online, com mãos sorteadas ou no Clássico.
help-two-at-cards-text = A moeda decide quem começa, e depois vocês se revezam. Com jogo perfeito, todo sorteio dá empate. Não há dicas, e qualquer um pode desistir. No mesmo aparelho, Desfazer volta uma carta. Online, envie ao amigo o link ou código da sala; a partida fica salva, e pode durar dias. O Histórico guarda o placar entre vocês.
help-challenge = O Desafio
help-challenge-gist = Você não tem frota, só 60 tiros para afundar cinco navios.
help-challenge-text = Eles têm 6, 5, 4, 3 e 2 casas, e o 60º tiro ainda pode vencer. A vitória entra no ranking: menos tiros primeiro e, no empate, a data mais antiga. Partida com dica, ou de semente ou arquivo que você escolheu, é treino e fica fora do ranking. Não dá para desfazer.
help-boats-goal = Afunde a frota oculta no menor número de turnos.
help-boats-goal-text = O Padrão tem 5 barcos em 8 × 8 casas, e o Perito, 10 em 12 × 12. Ninguém revida. Três poderes ajudam você, cada um com um uso no Padrão e dois no Perito.
help-hunt = A caçada
help-hunt-gist = Atirar custa um turno e um tiro; um poder, só um turno.
help-hunt-text = Os barcos ficam na horizontal ou na vertical e podem se tocar. Uma casa é (x,y): coluna e linha, a partir de (0,0), no alto à esquerda. Partida com dica é treino e fica fora do ranking.
help-hunt-caption = Água em (2,0) e acerto em (3,2).
help-missile = O míssil
help-missile-gist = Atinge as 3 × 3 casas em torno do alvo.
help-missile-text = As que caem fora do tabuleiro não contam. Ele pode cobrir casas já atingidas e afundar vários barcos de uma vez.
help-missile-caption = Um míssil em (2,2) cobre de (1,1) a (3,3) e acerta duas vezes.
help-drone = Drone e coordenadas
help-drone-gist = Eles acham os barcos, mas você ainda tem de acertá-los.
help-drone-text = O drone conta as casas com barco em uma linha ou coluna, inclusive atingidas e afundadas. As coordenadas marcam o menor barco à tona ainda não marcado.
help-drone-caption = Se a linha 1 conta 3, o resto dela é água. Abaixo, um barco marcado.
help-medals = Medalhas
help-medals-gist = Quanto antes você afundar a frota, melhor a medalha.
help-medals-text = O Desafio e o Caça-Barcos têm limites para ouro, prata e bronze, medidos pelos níveis do computador. No fim da partida, você também vê de quanto o Difícil precisou contra a mesma frota.
help-at-table = À mesa
help-at-table-gist = Clique na carta, arraste-a à mesa ou tecle o número dela.
help-at-table-text = Na tela de toque, um toque ergue a carta, e outro a joga. As setas e o Enter também servem. A carta que estouraria é sinalizada. Dica mostra a melhor carta e o motivo, Desfazer devolve sua última carta da rodada, e Menu pausa. Toda jogada é salva.
help-at-chart = No mapa
help-at-chart-gist = Clique em uma casa para atirar ouuse as setas e o Enter.
help-at-chart-text = Na tela de toque, um toque mira, e outro atira. Dica mostra a chance de haver navio em cada casa, e Menu pausa. Toda jogada é salva.
help-at-chart-powers = Para usar um poder, escolha-o antes pelo botão ou pelo número. O drone tem um para linha e outro para coluna.

## The terminal, outside a game. What stands in {"quotes"} is typed, and is the same in any language.

terminal-banner = WARDROOM
terminal-farewell = Bons ventos!
terminal-prompt-with-usual = { $prompt } [{ $usual }]:
terminal-yes-or-no = Responda {"yes"} (sim) ou {"no"} (não).
terminal-yes-words = sim s
terminal-no-words = não nao
terminal-after-game = { $offer }? Ou digite {"review"}
terminal-aside = { $offer }: digite { $keyword }.
terminal-yes-no-or-review = Responda {"yes"} (sim) ou {"no"} (não), ou digite {"review"}.
terminal-undone = Sua última carta foi devolvida, e a resposta, se houve, também.
terminal-undone-for-two = A última carta foi devolvida.
terminal-menu-prompt = Sua escolha:
terminal-menu-saves =
    { $count ->
        [0] Outras opções da partida salva
       *[other] Outras partidas salvas: { $count }
    }
terminal-menu-habits = Hábitos: o que o Impossível sabe de você no mar
terminal-menu-daily = { $title } ({ $state })
terminal-menu-open-room = Amigo: abra uma sala para jogar online
terminal-menu-join-room = Entrar: ocupe seu lugar na sala de um amigo, pelo link ou código
terminal-menu-guide = Rodada guiada: aprenda 21 com Primos jogando
terminal-register = { $rule } Digite {"m"} para voltar ao menu.
terminal-register-prompt = Seu nome:
terminal-register-prompt-suggesting = Seu nome [{ $suggestion }]:
terminal-register-help = { $rule } Digite o seu, ou {"menu"} ou {"quit"}.
terminal-saves = Suas partidas salvas, da mais recente à mais antiga:
terminal-saves-line = { $title }: { $detail }
terminal-saves-prompt = Digite o número da partida a continuar, ou “{"give up"} 1”, ou {"menu"}:
terminal-saves-limits = Escolha de 1 a { $count }, ou abandone uma, assim: {"give up"} 1
terminal-saves-over = Essa partida já acabou.
terminal-puzzles-tally = { $name }: { $tally }, { $stars }.
terminal-puzzles-prompt = O número do enigma, {"target"} N, ou {"dealt"} para mãos sorteadas
terminal-puzzles-dealt-prompt = O número do enigma, {"set"} N, ou {"classic"}
terminal-puzzles-no-such-set = A série é um número de 1 a { $most }, assim: {"set"} 2
terminal-puzzles-limits = Escolha um enigma de 1 a { $count }, ou outra lista, como {"target"} 24 ou {"set"} 2.
terminal-setup = Enter aceita a resposta entre colchetes, e {"m"} volta ao menu.
terminal-setup-newcomer = Vence quem pontua mais; 21 só encerra a rodada. Para aprender com uma rodada guiada, digite {"m"} e depois {"g"}.
terminal-setup-newcomer-dealt = Vence quem pontua mais; a meta só encerra a rodada. Para aprender com uma rodada guiada, digite {"m"} e depois {"g"}.
terminal-setup-free-hints = Na campanha não dá para desfazer, e suas { $hints } dicas não a tornam treino.
terminal-setup-game = Jogo
terminal-setup-limits = Escolha de 1 a { $count }, ou digite o nome.
terminal-setup-other-rules = Outras regras
terminal-setup-other-rules-description = Clássica, Russa, Rajada ou a sua, contra o computador.
terminal-help-guide = Para uma rodada guiada de 21 com Primos, digite {"g"} no menu.
terminal-help-value = Valor
terminal-help-points = Pontos
terminal-help-side = Lado
terminal-help-tile = Carta
terminal-help-total = Total
terminal-help-you = você
terminal-help-computer = cpu

## Two people at the terminal

terminal-friend-prompt = Nome do seu amigo:
terminal-friend-prompt-suggesting = Nome do seu amigo [{ $suggestion }]:
terminal-friend-online = Esta partida é em um só aparelho. Para jogar online, digite {"m"} e depois {"f"}.
terminal-friend-help = Digite o nome da segunda pessoa, ou {"menu"} ou {"quit"}.
terminal-curtain-prompt = { $name }, digite {"ready"} quando só você puder ver a tela:
terminal-curtain-again = Digite {"ready"} para posicionar sua frota, ou {"menu"} ou {"quit"}.
terminal-who-resigns = Diga quem desiste: {"resign"} { $one }, ou {"resign"} { $other }.
terminal-head-to-head = { $tally }.
terminal-named-tile = Carta de { $name } ({ $tiles }), ou {"u"}, {"resign"}, {"?"}, {"m"}, {"q"}:
terminal-named-tile-again = Digite o valor de uma carta, ou {"undo"} ({"u"}), {"resign"}, {"help"} ({"?"}), {"menu"} ({"m"}) ou {"quit"} ({"q"}).
terminal-named-dealt-tile = Carta de { $name } ({ $tiles }), ou {"lay"}, {"marks"}, {"u"}, {"resign"}, {"?"}, {"m"}, {"q"}:
terminal-named-dealt-tile-again = Digite o valor de uma carta, {"lay"} ({"l"}) para simular, {"marks"} para entender as marcas, ou {"undo"} ({"u"}), {"resign"}, {"help"} ({"?"}), {"menu"} ({"m"}) ou {"quit"} ({"q"}).
terminal-named-bust = O { $tile } de { $name } estoura: { $total }.
terminal-named-tile-ends = O { $tile } de { $name } encerra a rodada. { $outcome }.
terminal-sea-target = { $title } (atire aqui)
terminal-sea-named-move = { $progress }, vez de { $name }. Uma casa, {"print"}, {"resign"}, {"help"}, {"menu"} ou {"quit"}:
terminal-sea-named-salvo =
    { $count ->
        [1] { $progress }, vez de { $name }. Uma casa, {"print"}, {"resign"}, {"help"}, {"menu"} ou {"quit"}:
       *[other] { $progress }, vez de { $name }. { $count } casas, {"print"}, {"resign"}, {"help"}, {"menu"} ou {"quit"}:
    }
terminal-placing-hide = Tecle Enter para esconder a frota, ou {"r"}, {"u"}, {"c"}:

## Online, at the terminal

terminal-join-prompt = Link ou código da sala:
terminal-server-none = A sala fica em um servidor que os dois possam acessar. Para ter o seu, veja {"wardroom serve --help"}.
terminal-server-prompt = Endereço do servidor:
terminal-server-prompt-suggesting = Endereço do servidor [{ $server }]:
terminal-online-calling = Chamando { $server }
terminal-online-invitation = A sala está aberta, e o código é { $code }. Envie este link ao seu amigo:
terminal-online-game = Você está jogando { $title } com { $name }, na sala { $code }.
terminal-online-tile = Sua carta ({ $tiles }), ou {"signal"}, {"resign"}, {"?"}, {"m"}, {"q"}:
terminal-online-tile-again = Digite o valor de uma carta, ou {"signal"}, {"resign"}, {"help"} ({"?"}), {"menu"} ({"m"}) ou {"quit"} ({"q"}).
terminal-online-dealt-tile = Sua carta ({ $tiles }), ou {"lay"}, {"marks"}, {"signal"}, {"resign"}, {"?"}, {"m"}, {"q"}:
terminal-online-dealt-tile-again = Digite o valor de uma carta, {"lay"} ({"l"}) para simular, {"marks"} para entender as marcas, ou {"signal"}, {"resign"}, {"help"} ({"?"}), {"menu"} ({"m"}) ou {"quit"} ({"q"}).
terminal-online-move = { $progress }. Uma casa, {"print"}, {"signal"}, {"resign"}, {"help"}, {"menu"} ou {"quit"}:
terminal-online-salvo =
    { $count ->
        [1] { $progress }. Uma casa, {"print"}, {"signal"}, {"resign"}, {"help"}, {"menu"} ou {"quit"}:
       *[other] { $progress }. { $count } casas, {"print"}, {"signal"}, {"resign"}, {"help"}, {"menu"} ou {"quit"}:
    }
terminal-placing-send = Tecle Enter quando terminar, ou {"r"}, {"u"}, {"c"}:
terminal-online-signals = Digite {"signal"} e depois { $names }.
terminal-online-nobody-hears = Seu amigo não está aqui para ver o sinal.
terminal-online-in-review = Digite {"done"} para fechar a análise antes.
terminal-online-unconfirmed = O servidor não confirmou seu último passo, e talvez você tenha de repeti-lo.
terminal-online-saved = A partida está salva. Para voltar a ela, digite {"c"} no menu.
terminal-waiting-guest = Esperando um amigo entrar.
terminal-waiting-fleet = Esperando a frota de { $name }.
terminal-waiting-move = Esperando a jogada de { $name }.
terminal-waiting-rematch = Esperando { $name } aceitar a revanche.
terminal-waiting-how = Enquanto espera, você pode digitar {"signal"}, {"resign"}, {"menu"} ou {"quit"}.
terminal-waiting-held = Isso fica guardado para a sua vez. Digite {"clear"} para cancelar.
terminal-waiting-cleared = Agora não há nada guardado para a sua vez.

## Two people's fleets, where the output cannot be wiped. None of these names a square.

terminal-blind = Esta saída não pode ser apagada, então a frota não é mostrada.
terminal-blind-echo = O que você digita fica na tela. Tecle Enter para sortear uma frota, que ninguém vê.
terminal-blind-count = { $title }: { $placed } de { $total } em posição.
terminal-blind-diagonal = Esse navio não está na horizontal nem na vertical.
terminal-blind-off-board = Esse navio sai do tabuleiro.
terminal-blind-length = Você indicou tamanho { $typed }, e o deste navio é { $length }.
terminal-blind-touch = Esse navio toca outro.
terminal-blind-overlap = Esse navio se sobrepõe a outro.

## Records

records-title = Histórico de { $name }
records-title-everyone = Histórico de todos
records-guest = Visitante
records-open = Abrir partida
records-show-player = Ver { $name }
records-tab-games = Jogos
records-tab-results = Placar
records-tab-progress = Evolução
records-tab-rankings = Rankings
records-tab-awards = Honras
records-tab-games-note = Cada partida e sua análise
records-tab-results-note = Vitórias e sequências
records-tab-progress-note = Como seu jogo melhora
records-tab-rankings-note = Os melhores de todos
records-tab-awards-note = Suas condecorações
records-log = Diário de bordo
records-blank = O diário está em branco
records-no-games = Nenhuma partida ainda. As que você terminar ficam aqui, com análise.
records-no-results = Nenhuma partida ainda. Aqui ficarão suas vitórias e sequências por nível.
records-no-progress = Nenhuma partida ainda. Jogue algumas, e sua rota será traçada aqui.
records-play = Jogar
records-page = { $first } a { $last } de { $count }
records-previous-games = Partidas anteriores
records-next-games = Próximas partidas

## Records: a past game's details, which are listed with dots between them

records-won-in-turns =
    { $turns ->
        [1] Vitória em { $turns } turno
       *[other] Vitória em { $turns } turnos
    }
records-won-in-shots =
    { $shots ->
        [1] Vitória em { $shots } tiro
       *[other] Vitória em { $shots } tiros
    }
records-won = Vitória
records-drawn = Empate
records-lost = Derrota
records-abandoned = Abandono
records-rounds-won = Vitória { $won }–{ $lost }
records-rounds-drawn = Empate { $won }–{ $lost }
records-rounds-lost = Derrota { $won }–{ $lost }
records-rank = patente { $rank }
records-officers-beaten =
    { $count ->
        [0] nenhum oficial vencido
        [1] { $count } oficial vencido
       *[other] { $count } oficiais vencidos
    }
records-lanterns =
    { $count ->
        [1] { $count } lanterna acesa
       *[other] { $count } lanternas acesas
    }
records-accuracy = precisão { $accuracy }%
records-practice = treino
records-no-review = sem análise
records-review = Análise →

## Records: how many games ended each way

results-won =
    { $count ->
        [1] { $count } vitória
       *[other] { $count } vitórias
    }
results-drawn =
    { $count ->
        [1] { $count } empate
       *[other] { $count } empates
    }
results-lost =
    { $count ->
        [1] { $count } derrota
       *[other] { $count } derrotas
    }
results-abandoned =
    { $count ->
        [1] { $count } abandono
       *[other] { $count } abandonos
    }
results-practice =
    { $count ->
        [1] { $count } treino
       *[other] { $count } treinos
    }
results-streak = Sequência: { $streak }, recorde: { $best }
head-to-head-leads =
    { $drawn ->
        [0] { $leader } lidera contra { $other }: { $won }–{ $lost }
        [1] { $leader } lidera contra { $other }: { $won }–{ $lost }, com { $drawn } empate
       *[other] { $leader } lidera contra { $other }: { $won }–{ $lost }, com { $drawn } empates
    }
head-to-head-level =
    { $drawn ->
        [0] { $one } e { $other } estão em { $won }–{ $won }
        [1] { $one } e { $other } estão em { $won }–{ $won }, com { $drawn } empate
       *[other] { $one } e { $other } estão em { $won }–{ $won }, com { $drawn } empates
    }
results-title = Por jogo e nível
results-total-played = Partidas
results-total-won = Vitórias valendo
results-total-streak = Maior sequência
results-total-spoken = { $label }: { $figure }
results-share-won = venceu { $share }
results-previous = Resultados anteriores
results-next = Próximos resultados
results-spoken = { $counts }. { $form }
results-streak-rule = Sequência são vitórias seguidas. Ela acaba se você abandona a partida ou perde após uma dica. Deixar o jogo salvo não a quebra.

## Records: graphs of progress

progress-previous-game = Jogo anterior
progress-next-game = Próximo jogo
progress-accuracy = Precisão em %; anel é treino
progress-accuracy-since = Precisão em % desde { $date }; anel é treino
progress-officers = Oficiais vencidos; anel é treino
progress-officers-since = Oficiais vencidos desde { $date }; anel é treino
progress-shots = Tiros até vencer; anel é treino
progress-shots-since = Tiros até vencer desde { $date }; anel é treino

## Rankings

ranking-title-challenge = Ranking do Desafio
ranking-title-daily = Desafios do dia
ranking-title-daily-deal = Mãos do dia
ranking-title-bests = Recordes: { $game }
ranking-places = Quadro de honra
ranking-tries = Dia a dia
ranking-free = Vago
ranking-practice = Treino
ranking-begun = Em curso
ranking-out-of-shots = Sem tiros
ranking-place = { $place }º lugar: { $score }, de { $name }, em { $date }.
ranking-try = { $score }, de { $name }, em { $date }.
ranking-latest = { $title }. { $line }
ranking-no-tries = Sem tentativas.
ranking-no-wins = Sem vitórias no ranking. O primeiro lugar está vago.
ranking-more-in-records = No Histórico há { $count }.
ranking-previous = Ranking anterior
ranking-next = Próximo ranking
ranking-previous-places = Posições anteriores
ranking-next-places = Próximas posições

## Records in the terminal

terminal-ranking-empty = Nenhuma vitória ainda.
terminal-ranking-latest = esta partida
terminal-ranking-more = e mais { $count }
terminal-results-title = Resultados de { $name }
terminal-records-no-games = Nenhuma partida ainda.
terminal-records-prompt = O número da partida a analisar, ou Enter para seguir:
terminal-records-prompt-all = O número da partida a analisar, {"all"} para os rankings completos, ou Enter para seguir:
terminal-records-answers = Digite um número da lista, ou tecle Enter.
terminal-records-no-review = Essa partida não tem análise.

## Honours, which a win earns. Each is written on a small ribbon.

honour-first-win = Sua 1ª vitória
honour-first-challenge = 1º Desafio vencido
honour-first-daily = 1º desafio do dia
honour-first-daily-deal = 1ª mão do dia vencida
honour-first-campaign = 1ª campanha vencida
honour-first-standard = 1ª vitória no Padrão
honour-first-expert = 1ª vitória no Perito
honour-first-win-at = 1ª vitória no { $level }
honour-fewest-turns =
    { $turns ->
        [1] Recorde: { $turns } turno
       *[other] Recorde: { $turns } turnos
    }
honour-fewest-shots =
    { $shots ->
        [1] Recorde: { $shots } tiro
       *[other] Recorde: { $shots } tiros
    }
honour-streak = { $wins } vitórias seguidas
honour-first-place = Topo do ranking
honour-place = { $place }º no ranking

## Commendations

commendations-title = Condecorações
commendations-count = { $earned } de { $all } obtidas
commendations-rule = { $count }. Treino não conta.
commendations-previous = Condecorações anteriores
commendations-next = Próximas condecorações
commendations-earned = { $title }: { $deed } Obtida em { $date }.
commendations-unearned = { $title }: { $deed } Ainda não obtida.
commendations-fresh = Nova condecoração
commendations-fresh-of = Nova condecoração, { $number } de { $count }
commendations-news = Nova condecoração: { $title }. { $deed }
terminal-commendations-title = Condecorações de { $name }: { $count }

## Each commendation's title, and the deed that earns it

award-exact-finish = Na Mosca
deed-exact-finish = Vença uma rodada cravando a meta.
award-deliberate-bust = A Pique
deed-deliberate-bust = Vença uma rodada estourando de propósito.
award-clean-sweep = De Lavada
deed-clean-sweep = Vença todas as rodadas, em um jogo de três ou mais.
award-three-marks = A Todo Pano
deed-three-marks = Ative três marcas em uma rodada.
award-card-sharp = Ás do Baralho
deed-card-sharp = Vença o Impossível com mãos sorteadas.
award-four-officers = Meia-Nau
deed-four-officers = Termine uma campanha com quatro oficiais vencidos.
award-admiral = Cabeceira
deed-admiral = Vença o Almirante.
award-every-lantern = Luzes Acesas
deed-every-lantern = Vença o Almirante sem perder lanternas.
award-top-rank = Lorde dos Mares
deed-top-rank = Vença o Almirante na quinta patente.
award-forty-shots = Paralelo 40
deed-forty-shots = Vença um Desafio em até 40 tiros.
award-eight-hits = Oito Toques
deed-eight-hits = Acerte oito tiros seguidos.
award-last-ship = Último à Tona
deed-last-ship = Vença uma batalha com só 1 de 5 ou mais navios à tona.
award-no-ship-lost = Sãos e Salvos
deed-no-ship-lost = Vença uma batalha de 5 ou mais navios sem perder nenhum.
award-giant-killer = Davi e Golias
deed-giant-killer = Vença o Impossível na Batalha Naval.
award-four-hits = Uma Cajadada
deed-four-hits = Faça quatro acertos com um míssil no Caça-Barcos.
award-no-powers = A Olho Nu
deed-no-powers = Ganhe medalha no Caça-Barcos sem poderes.
award-gold-at-boats = Capitão do Porto
deed-gold-at-boats = Ganhe o ouro no Caça-Barcos.
award-every-game = Lobo do Mar
deed-every-game = Vença em cada um dos três jogos.
award-both-dailies = Turno Dobrado
deed-both-dailies = Vença a mão e o desafio do mesmo dia.
award-seven-days = Semana no Mar
deed-seven-days = Termine um jogo do dia por sete dias seguidos.

## A review

review-whole-game = A partida toda
review-place-tile = Rodada { $round }, carta { $tile }
review-place-table = { $officer }, rodada { $round }, carta { $tile }
review-place-move = Jogada { $number } de { $total }
review-place-turning = O lance decisivo. { $place }
review-turning-point = Lance decisivo
review-see-whole-game = Partida toda
review-toss-decided = A moeda decidiu
review-start-decided = A saída decidiu
review-hands-decided = As mãos decidiram
review-win-kept = Vitória mantida
review-deal-won = Estas mãos tinham vitória forçada, e nenhuma carta a deixou escapar. Bem jogado.
review-deal-not-won = Com estas mãos, não dava para vencer a rodada contra o melhor jogo. Não houve erro.
review-table-won = Estas mãos podiam levar a mesa, e nenhuma carta a deixou escapar. Bem jogado.
review-table-not-won = Nenhuma carta foi um erro, mas as mãos escolhidas não podiam levar esta mesa.
review-start-won =
    { $starter ->
        [player] Começar dava vitória forçada, e nenhuma carta a deixou escapar. Bem jogado.
       *[computer] Jogar em segundo dava vitória forçada, e nenhuma carta a deixou escapar. Bem jogado.
    }
review-start-tied = Não dava para vencer esta rodada: com o melhor jogo ela empata, e o empate foi mantido.
review-start-lost =
    { $starter ->
        [player] Não dava para vencer esta rodada. Eu joguei em segundo e nunca deixei brecha. Não houve erro.
       *[computer] Não dava para vencer esta rodada. Eu comecei e nunca deixei brecha. Não houve erro.
    }
review-turned-mistake = Este erro foi o que mais pesou.
review-turned-aim = Aqui uma mira melhor faria mais diferença.
review-turned-unwinnable = Mesmo assim, não dava para vencer esta rodada.
review-turned-table-unwinnable = Mesmo assim, as mãos escolhidas não podiam levar esta mesa.
review-turned-slip = Isso decidiu a rodada.
review-turned-good-luck = Sem erros, a sorte decidiu, e este foi o melhor momento dela.
review-turned-bad-luck = Sem erros, a sorte decidiu, e este foi o pior momento dela.
review-unwinnable =
    { $count ->
        [1] Não dava para vencer a rodada { $rounds } contra o meu jogo.
       *[other] Não dava para vencer as rodadas { $rounds } contra o meu jogo.
    }
review-tables-unwinnable =
    { $count ->
        [1] Não dava para levar { $count } mesa com as mãos escolhidas.
       *[other] Não dava para levar { $count } mesas com as mãos escolhidas.
    }
review-accuracy = Precisão { $accuracy }%
review-marking = Avaliando…
review-marked-so-far = { $marked } de { $total } jogadas até agora.
review-won =
    { $player } venceu a partida: { $best ->
        [1] { $best } ótima
       *[other] { $best } ótimas
    }, { $fine ->
        [1] { $fine } boa
       *[other] { $fine } boas
    } e { $mistakes ->
        [1] { $mistakes } erro
       *[other] { $mistakes } erros
    }.
review-drew =
    { $player } empatou a partida: { $best ->
        [1] { $best } ótima
       *[other] { $best } ótimas
    }, { $fine ->
        [1] { $fine } boa
       *[other] { $fine } boas
    } e { $mistakes ->
        [1] { $mistakes } erro
       *[other] { $mistakes } erros
    }.
review-lost =
    { $player } perdeu a partida: { $best ->
        [1] { $best } ótima
       *[other] { $best } ótimas
    }, { $fine ->
        [1] { $fine } boa
       *[other] { $fine } boas
    } e { $mistakes ->
        [1] { $mistakes } erro
       *[other] { $mistakes } erros
    }.
review-unfinished =
    Até agora: { $best ->
        [1] { $best } ótima
       *[other] { $best } ótimas
    }, { $fine ->
        [1] { $fine } boa
       *[other] { $fine } boas
    } e { $mistakes ->
        [1] { $mistakes } erro
       *[other] { $mistakes } erros
    }.
review-accuracy-of-two = Precisão: { $name } { $accuracy }%, { $other } { $others }%
review-two-won = { $name } venceu a partida.
review-two-drew = A partida empatou.
review-grades-of =
    { $name }: { $best ->
        [1] { $best } ótima
       *[other] { $best } ótimas
    }, { $fine ->
        [1] { $fine } boa
       *[other] { $fine } boas
    } e { $mistakes ->
        [1] { $mistakes } erro
       *[other] { $mistakes } erros
    }.
review-two-win-kept = { $name } tinha vitória forçada desde o início da rodada, e nenhuma carta a deixou escapar.
review-two-tie-held = Com o melhor jogo esta rodada empata, e foi o que aconteceu.
review-skill = Perícia: uma mira melhor prometia mais { $hits } acertos.
review-good-luck = A sorte deu { $hits } acertos.
review-bad-luck = O azar tirou { $hits } acertos.
review-paragraph = { $place }. { $heading }. { $comment }
review-paragraph-graded = { $place }. { $heading }. { $grade }. { $comment }
review-spoken = Análise. { $paragraph }
review-spoken-marking = Análise. O instrutor está avaliando a partida.
review-share = Compartilhar
review-previous-move = Jogada anterior
review-next-move = Próxima jogada
review-next-mistake = Próximo erro
review-try-again = Refazer
review-as-practice = como treino
review-try-again-spoken = Refazer, como treino
review-tile-played = Jogada
review-tile-computers = Computador
review-tile-better = Melhor
review-total-best =
    { $count ->
        [1] { $count } ótima
       *[other] { $count } ótimas
    }
review-total-fine =
    { $count ->
        [1] { $count } boa
       *[other] { $count } boas
    }
review-total-mistakes =
    { $count ->
        [1] { $count } erro
       *[other] { $count } erros
    }
review-graph-your-lead = Sua vantagem na rodada, com jogo perfeito
review-graph-lead-of = Vantagem de { $name } na rodada, com jogo perfeito
review-graph-your-table-lead = Sua vantagem por mesa, com o melhor jogo
review-graph-table-lead-of = Vantagem de { $name } por mesa, com o melhor jogo
review-graph-your-hits = Seus acertos e os do computador (tracejado)
review-graph-hits-of = Acertos de { $name } e do computador (tracejado)
review-graph-hits-lead = Vantagem de { $name } em acertos
review-graph-hits-expected = Acertos feitos e esperados (tracejado)
review-graph-chances = Chance de cada tiro em %, e a melhor (tracejado)

## A review in the terminal

terminal-review-prompt = Análise: Enter, {"back"}, {"mistake"}, {"turn"}, um número, {"list"}, {"try"}, {"share"} ou {"done"}:
terminal-review-commands = Tecle Enter para a próxima jogada, ou digite {"back"}, {"mistake"}, {"turn"} (o lance decisivo), o número de uma jogada, {"list"}, {"try"} (como treino), {"share"} ou {"done"}.
terminal-review-prompt-for-two = Análise: Enter, {"back"}, {"mistake"}, {"turn"}, um número, {"list"}, {"share"} ou {"done"}:
terminal-review-commands-for-two = Tecle Enter para a próxima jogada, ou digite {"back"}, {"mistake"}, {"turn"} (o lance decisivo), o número de uma jogada, {"list"}, {"share"} ou {"done"}.
terminal-review-no-mistake = Não há outro erro.
terminal-review-retry = Esta tentativa é treino. Digite {"back"} para voltar à análise.
terminal-review-unfinished = A partida pode ser compartilhada depois do fim.

## Sharing a game

share-title = Compartilhar
share-about = Um amigo pode rever esta partida pelo link, ou com Abrir partida, no Histórico. Ela inclui o nome do jogador e a data.
share-about-daily = Ela revela o jogo do dia. Quem ainda não tentou só verá a sua depois.
share-copy-link = Copiar link
share-copy-record = Copiar registro
share-save-file = Salvar em arquivo
share-link-copied = O link foi copiado.
share-record-copied = O registro foi copiado.
share-link-not-copied = Não foi possível copiar o link. Ainda dá para salvar a partida.
share-record-not-copied = Não foi possível copiar o registro. Ainda dá para salvar a partida.
share-saved = Salva como { $file }
share-not-saved = Não foi possível salvar. Ainda dá para copiar.

## What Impossible has learned

habits-title = O que ele aprendeu
habits-rule = O Impossível só vê sua frota no fim da batalha. Ele mira pelos seus hábitos e se esconde onde você procura por último.
habits-nothing = Ele não lembra nada de você.
habits-fleets =
    { $fleets ->
        [1] Ele lembra de { $fleets } frota.
       *[other] Ele lembra de { $fleets } frotas.
    }
habits-none-seen =
    { $fleets ->
        [1] Ele lembra de { $fleets } frota e ainda não vê hábitos.
       *[other] Ele lembra de { $fleets } frotas e ainda não vê hábitos.
    }
habits-ships = Seus navios
habits-shots = Seus tiros
habits-map-ships = Onde ele espera seus navios, em %
habits-map-shots = Onde você procura antes, de 0 a 100
habits-forget = Esqueça-me
habits-forget-warning = Esquecer não tem volta.
habits-forget-yes = Sim, esqueça
habits-forget-no = Manter
terminal-habits-forget = Fazer com que ele esqueça você?

## The card table. "Near" is the player who is looking, and "far" their opponent.

table-practice = { $level }, treino

## The card table: what has just happened

table-who-starts = Quem começa?
table-near-wins-toss = Você ganha na moeda e começa.
table-far-wins-toss = O computador ganha na moeda e começa.
table-near-starts = É sua vez de começar.
table-far-starts =
    { $officer ->
        [none] Desta vez o computador começa.
       *[other] Desta vez o { $officer } começa.
    }
table-dealt = { $round }. { $opening }
table-rewarded = Seu baú ganha o { $tile }.
table-explained = Computador: “{ $reason }”
table-near-played = { $name } joga o { $tile } e faz { $points }.
table-far-played = O { $tile } rende { $points }.

## The card table: how a round stands

table-round-of = Rodada { $round } de { $length }
table-distance-short =
    { $room ->
        [1] falta { $room }
       *[other] faltam { $room }
    }
table-distance-exact = { $total } cravado
table-distance-bust = estouro
table-total-short =
    { $room ->
        [1] Total { $total }: falta { $room }.
       *[other] Total { $total }: faltam { $room }.
    }
table-total-exact = Total { $total }: { $total } cravado.
table-total-bust = Total { $total }: estouro.
table-five-owed = { $penalty } se não jogar o 5
table-five-played = 5 jogado
table-rounds-won = Rodadas vencidas: { $near } { $near_won }, { $far } { $far_won }.

## The card table: on a nameplate, where there is little room

table-plate-points =
    { $points ->
        [1] ponto
       *[other] pontos
    }
table-plate-rounds = Rodadas
table-plate-last = Última
table-plate-five-owed = Deve o 5
table-plate-five-missed = 5 na mão
table-last-tile = Última carta: { $tile }

## The card table: who would win if the round ended now, and what a tile would do

table-goal = Vence quem pontua mais; { $target } só encerra a rodada.
table-if-ended = Se acabasse já
table-both-rounds = Somando as rodadas
table-working = { $points } − { $loss } =
table-preview-total = Total
table-preview-bust = Estouro
table-preview-score = Pontos
table-preview-cleared = Anula seu { $penalty }
table-preview-owed = { $penalty } pelo seu 5
table-lead-tag = { $margin } à frente
table-lead-tag-final = Vence por { $margin }
table-lead-near = Você lidera por { $margin }
table-lead-far = Você está { $margin } atrás
table-lead-level = Tudo igual
table-outcome-won = Você vence: { $near } a { $far }
table-outcome-lost = Você perde: { $near } a { $far }
table-outcome-tied = Empate em { $near }
table-outcome-hidden = A rodada acaba
table-would-win =
    Se a rodada acabasse agora, { $name ->
        [Computador] o computador
       *[other] { $name }
    } venceria por { $margin }.
table-would-tie = Se a rodada acabasse agora, daria empate.
table-tile-makes = Seu { $tile }: rende { $points }, total { $total }. { $verdict }.
table-tile-busts = Seu { $tile }: estoura com { $total }. { $verdict }.

## The card table: marks, and an officer's reply

table-new-mark = Nova marca
table-no-mark = Sem marca: rende { $points }, se não estourar.
table-preview-fires = { $points } + { $bonus } { $mark }
table-preview-unfired = Sem bônus agora
table-preview-saved = Ainda rende { $points }
table-preview-far-cleared = Anula o { $penalty } rival
table-preview-far-owed = { $penalty } pelo 5 rival
table-tile-fires = Seu { $tile }: rende { $points } com { $mark }, total { $total }. { $verdict }.
table-tile-saved = Seu { $tile }: estoura com { $total } e ainda rende { $points }. { $verdict }.
table-far-tile-makes = O { $tile } rival: rende { $points }, total { $total }. { $verdict }.
table-reply = O { $name } responderia com o { $tile }: +{ $points }, total { $total }. { $then }
table-reply-busts = O { $name } estouraria com o { $tile }: +{ $points }. { $then }
table-then-lead = Aí você lidera por { $margin }.
table-then-trail = Aí você fica { $margin } atrás.
table-then-level = Aí fica tudo igual.
table-typing = Digite o segundo algarismo de 11 ou 13, ou tecle Enter para jogar a carta erguida.
table-badge-reply = resposta
table-badge-new = nova

## The card table: laying it out, when the player moves both sides' tiles as ghosts

laying = Simular
laying-take-back = Retirar
laying-done = Pronto
laying-near-next = Simulação: nada é jogado. Teste uma carta sua.
laying-far-next = Simulação: nada é jogado. Agora teste uma carta rival ({ $name }).
laying-over = A rodada acabaria aqui. Retire e tente outro caminho.
laying-taken-back = Carta retirada. O total é { $total }.
laying-ended = De volta à rodada como ela está.
laying-if-ended = Se acabasse aqui
laying-ends-here = Acabaria aqui
laying-near-slot = Sua carta
laying-far-slot = Carta rival

## The card table: on the cards and the felt, where there is little room

table-card-points = +{ $points }
table-bust = ESTOURO
table-bust-at = ESTOURO { $total }
table-badge-best = a melhor
table-badge-better = melhor
table-badge-play = jogue esta
table-badge-best-short = ideal
table-badge-play-short = jogue
table-badge-wins = vence
table-badge-wins-by = vence por { $margin }
table-badge-ties = empata
table-badge-ends = fecha
table-badge-ends-round = fecha rodada
table-badge-loses = perde
table-badge-loses-by = perde por { $margin }
table-play-here = Jogue aqui
table-played-by = { $name } +{ $points }
table-gauge-total = Total
table-gauge-target = Meta { $target }
table-preview-makes = +{ $tile } dá { $total }
table-preview-busts = +{ $tile } estoura: { $total }
table-title-status = { $status } · { $detail }

## The card table: what to do next

table-hints-left = Dica ({ $left })
table-near-turn = Sua vez
table-thinking = Pensando…
table-well-found = Boa sacada
table-round-over = Fim da rodada
table-how-to-play = Clique na carta, arraste-a à mesa ou tecle o número dela.
table-how-to-play-small = Escolha uma carta ouarraste-a à mesa.
table-how-to-skip = Clique ou tecle para pular.
table-how-to-skip-small = Toque, clique ou tecle para pular.
table-far-tile-pressed = Essas cartas são do computador. As suas ficam embaixo.

## The card table: the end of a round

table-round-won =
    { $name ->
        [Computador] O computador
       *[other] { $name }
    } vence a rodada
table-round-tied = Rodada empatada
table-ended-bust =
    { $name ->
        [Computador] O computador
       *[other] { $name }
    } estourou com { $total }
table-ended-exact = O total cravou { $target }
table-round-verdict = { $headline }. { $ending }.
table-ending = { $ending }.
table-decision = { $ending }. Fica { $won } a { $lost } antes do bônus.
table-decision-tied = { $ending }. Não há bônus.
table-round-no-chance = Não dava para vencer essa rodada contra o melhor jogo.
table-round-tie-missed = Contra o melhor jogo, dava no máximo para empatar. A análise mostra como.
table-round-win-missed = Dava para vencer essa rodada. A análise mostra o lance decisivo.
table-tally-tiles = Cartas
table-tally-penalty = 5 na mão
table-tally-bonus = Bônus de vitória
table-tally-sum = Pontuação
table-scored =
    { $name ->
        [Computador] O computador
       *[other] { $name }
    } tem { $tiles } em cartas e faz { $sum }.
table-scored-penalty =
    { $name ->
        [Computador] O computador
       *[other] { $name }
    } tem { $tiles } em cartas, perde { $loss } pelo 5 na mão e faz { $sum }.
table-scored-bonus =
    { $name ->
        [Computador] O computador
       *[other] { $name }
    } tem { $tiles } em cartas, ganha o bônus de { $bonus } e faz { $sum }.
table-scored-both =
    { $name ->
        [Computador] O computador
       *[other] { $name }
    } tem { $tiles } em cartas, perde { $loss } pelo 5 na mão, ganha o bônus de { $bonus } e faz { $sum }.
table-next-round = Próxima rodada
table-see-result = Ver resultado
table-play-a-game = Jogar

## The card table: the end of a game

table-game-won =
    { $name ->
        [Computador] O computador
       *[other] { $name }
    } vence a partida
table-game-drawn = Partida empatada
table-game-verdict = { $headline }. { $rounds_won }
table-remark-won = Bem jogado: você venceu o { $level }.
table-game-no-chance = Boa luta. Nenhuma rodada perdida podia ser vencida contra o melhor jogo.
table-game-tie-missed = Boa luta. Dava para empatar uma rodada perdida: a análise mostra como.
table-game-win-missed = Boa luta. Dava para vencer uma rodada perdida: a análise mostra como.
table-remark-drawn = Tudo igual com o { $level }.
table-remark-shared = Foi jogada contra o { $level }.
table-round = Rodada { $round }
table-round-scores = Rodada { $round }: { $near } a { $far }.
table-rematch = Revanche

## The card table: marks, and the daily deal

table-mark-added = Disso, { $mark } deu { $bonus }.
table-mark-saved = { $mark } salvou os pontos.
table-tally-marks = Marcas
table-scored-marks = Disso, as marcas deram { $marks }.
table-remark-daily-won = Bem jogado. Amanhã tem mão nova.
table-remark-daily-drawn = Tudo igual. Amanhã tem mão nova.
table-remark-daily-shared = Foi jogada contra Fácil, Normal e Impossível, nessa ordem.

## The card table between two people, who are each called by name

table-two-people = A dois
table-named-wins-toss = { $name } ganha na moeda e começa.
table-named-starts = É a vez de { $name } começar.
table-named-turn = Vez de { $name }
table-named-tiles-pressed = Essas cartas são de { $owner }. É a vez de { $name }.
table-lead-named = { $name } lidera por { $margin }
table-lead-named-level = Tudo igual no placar
table-outcome-named = { $name } vence: { $won } a { $lost }
table-outcome-named-tied = Empate em { $score }
table-preview-named-cleared = Anula o { $penalty }
table-preview-named-owed = { $penalty } pelo 5
table-named-tile-makes = O { $tile } de { $name }: rende { $points }, total { $total }. { $verdict }.
table-named-tile-busts = O { $tile } de { $name }: estoura com { $total } e rende { $points }. { $verdict }.
laying-named-next = Simulação: nada é jogado. Teste uma carta de { $name }.
laying-next-slot = Outra carta
table-head-to-head = Em partidas, { $tally }
table-by-resignation = Por desistência
table-remark-resigned = { $name } desistiu.
table-remark-two-decided = Vocês jogaram bem.
table-remark-two-drawn = Tudo igual.
table-spoken-named-turn = Vez de { $name }: { $tiles }
table-spoken-named-points = { $near_name } tem { $near }, e { $far_name }, { $far }.
table-spoken-named-held = O { $tile } de { $name }, na mão
table-spoken-named-played = O { $tile } de { $name }, jogado como { $order }ª carta

## The card table online. $name is the friend's.

table-online = Online
table-waiting-for = Esperando { $name }…
table-friend-tile-pressed = Essas cartas são de { $name }. As suas ficam embaixo.

## The card table, against an officer

table-meet-cook = Ver o Cozinheiro
table-meet-cook-detail = Primeiro de oito oficiais
table-plate-officer = { $officer }
table-officer-says = { $officer }: “{ $words }”
table-table-of = Mesa { $table } de { $tables }
table-lanterns = { $lit } de { $count } lanternas acesas
table-plate-sum = Na mesa
table-plate-sum-short = Soma
table-spoken-sum = Soma da mesa: { $sum }
table-tally-table = Soma da mesa
table-sums = Soma da mesa: { $near } { $near_sum }, { $far } { $far_sum }.
table-half-led = { $name } lidera por { $margin }
table-half-level = Tudo igual na metade
table-taken = { $name } leva a mesa
table-tied = Mesa empatada
table-decision-half = { $ending }. Estes pontos seguem para a rodada 2.
table-decision-table = { $ending }. A diferença é de { $margin }.
table-cost-nothing = Empate não custa nada. A mesa se repete.
table-cost-lantern =
    { $lit ->
        [1] Uma lanterna se apaga, e resta { $lit }.
       *[other] Uma lanterna se apaga, e restam { $lit }.
    }
table-cost-last-lantern = A última lanterna se apaga.
table-to-reward = Seu prêmio
table-to-coach = Pedir conselho

## The card table, for a screen reader

table-spoken-turn = Sua vez: { $tiles }
table-spoken-points =
    { $officer ->
        [none] Você tem { $near }, e o computador, { $far }.
       *[other] Você tem { $near }, e o { $officer }, { $far }.
    }
table-spoken-near-played = Seu { $tile }, jogado como { $order }ª carta
table-spoken-rounds = Rodadas vencidas: { $won }
table-spoken-near-held = Seu { $tile }, na mão
table-spoken-far-held =
    { $officer ->
        [none] O { $tile } do computador, na mão
       *[other] O { $tile } do { $officer }, na mão
    }
table-spoken-far-played =
    { $officer ->
        [none] O { $tile } do computador, jogado como { $order }ª carta
       *[other] O { $tile } do { $officer }, jogado como { $order }ª carta
    }
table-spoken-worth = { $card }, vale { $points } agora.
table-spoken-scored = { $card }, rendeu { $points }.
table-spoken-ghost = { $card }, é só simulação, e renderia { $points }.
table-spoken-new-mark = Nova marca. { $explanation }
table-spoken-tally-line = { $label }: { $near } { $near_figure }, { $far } { $far_figure }.

## Dealt hands in the terminal

terminal-target = A meta é { $target }.
terminal-dealt-terms = { $way } ({ $level }). A meta é { $target }.
terminal-column-mark = Marca
terminal-column-now = Agora
terminal-column-makes = Total
terminal-mark-and-bonus = { $mark } +{ $bonus }
terminal-lit-key = A marca é ativada se essa for a próxima carta jogada.
terminal-new-mark = Nova marca: { $explanation }
terminal-no-marks = Nenhuma carta aqui tem marca.
terminal-ask-dealt-tile = Sua carta ({ $tiles }), ou {"lay"}, {"marks"}, {"h"}, {"u"}, {"?"}, {"m"}, {"q"}:
terminal-ask-dealt-tile-again = Digite o valor de uma carta, {"lay"} ({"l"}) para simular, {"marks"} para entender as marcas, ou {"hint"} ({"h"}), {"undo"} ({"u"}), {"help"} ({"?"}), {"menu"} ({"m"}) ou {"quit"} ({"q"}).
terminal-ask-puzzle-tile = Sua carta ({ $tiles }), ou {"lay"}, {"marks"}, {"?"}, {"m"}, {"q"}:
terminal-ask-puzzle-tile-again = Digite o valor de uma carta, {"lay"} ({"l"}) para simular, {"marks"} para entender as marcas, ou {"help"} ({"?"}), {"menu"} ({"m"}) ou {"quit"} ({"q"}).
terminal-laying-prompt = Uma carta a simular, {"back"} ou {"done"}:
terminal-laying-again = Digite os valores das cartas a simular. Depois, {"back"} desfaz uma, e {"done"} volta à rodada.
terminal-laying-nothing = Não há carta na simulação.
terminal-laid-tile = { $name } { $tile } ({ $worth })
terminal-laid-out = Simulação: { $tiles }.
terminal-laid-lead = { $lead }.

## A campaign in the terminal. $name is an officer's title, such as "Gunner".

terminal-officer-terms = O { $name }, meta { $target }.
terminal-reply = Se você jogar o { $tile }: { $reply }
terminal-ask-campaign-tile =
    { $hints ->
        [1] Sua carta ({ $tiles }), ou {"lay"}, {"marks"}, {"h"} (resta { $hints }), {"?"}, {"m"}, {"q"}:
       *[other] Sua carta ({ $tiles }), ou {"lay"}, {"marks"}, {"h"} (restam { $hints }), {"?"}, {"m"}, {"q"}:
    }
terminal-ask-campaign-tile-again = Digite o valor de uma carta, {"lay"} ({"l"}) para simular, {"marks"} para entender as marcas, ou {"hint"} ({"h"}), {"help"} ({"?"}), {"menu"} ({"m"}) ou {"quit"} ({"q"}).
terminal-enter-or-review = Tecle Enter, ou digite {"review"}, {"menu"} ou {"quit"}.
terminal-officers-to-come = Ainda por vir: { $officers }.
terminal-officer-holds = O { $name } tem:
terminal-chest = Seu baú tem:
terminal-in-hand = na mão
terminal-in-hand-idle = na mão; a marca não funciona nesta mesa
terminal-spare-idle = reserva; a marca não funciona nesta mesa
terminal-spare = reserva
terminal-chest-letters = As cartas do baú levam as letras de {"a"} a { $last }.
terminal-begin-prompt = Tecle Enter para começar, ou digite {"marks"}:
terminal-begin-again = Sua mão é o baú inteiro, até você ganhar uma carta. Tecle Enter para começar.
terminal-hand-prompt = Tecle Enter para começar, ou digite a letra de uma reserva para usá-la, ou {"marks"}:
terminal-hand-again = Digite a letra de uma reserva e a da carta que ela substitui, ou as cinco letras de uma mão inteira.
terminal-already-in-hand = Essa carta já está na sua mão.
terminal-swap-for-which = Sua mão não tem um { $value } para ela substituir. Digite a letra de novo, e depois a da carta a guardar.
terminal-reward-take = Digite o valor da carta que você quer.
terminal-reward-take-or-move = Digite o valor de uma carta para pegá-la. Para levar só a marca, acrescente a letra de uma carta sem marca do seu baú, assim: { $example }
terminal-reward-prompt = Seu prêmio, ou {"marks"}:
terminal-reward-no-tile = O oficial não tem essa carta. Escolha { $tiles }.
terminal-reward-unmarked = O { $value } do oficial não tem marca para levar.
terminal-reward-marked = Esse seu { $value } já tem marca.
terminal-setback-prompt = Tecle Enter para repetir a mesa, ou digite {"review"}:

## The card table in the terminal

table-round-and-total = { $round }. { $total }
table-column-score = Pontos
table-column-won = Ganhas
table-column-carried = Anterior
table-column-last = Última
table-column-tiles = Cartas
table-bust-warning = Seu { $tile } estoura: { $total }.
table-tile-ends = Seu { $tile } encerra a rodada. { $outcome }.
table-ask-tile = Sua carta ({ $tiles }), ou {"h"}, {"u"}, {"?"}, {"m"}, {"q"}:
table-ask-tile-again = Digite o valor de uma carta, ou {"hint"} ({"h"}), {"undo"} ({"u"}), {"help"} ({"?"}), {"menu"} ({"m"}) ou {"quit"} ({"q"}).
table-ask-go-on = Tecle Enter para seguir, ou digite {"review"}:
table-ask-again-round-over = A rodada acabou. Tecle Enter, ou digite {"review"}, {"undo"}, {"menu"} ou {"quit"}.
table-ask-again-game-over = A partida acabou. Tecle Enter, ou digite {"review"}.

## A campaign between its rounds. $name is an officer's title, such as "Gunner".

campaign-place = Patente { $rank } · mesa { $table } de { $tables }
campaign-lanterns = { $lit } de { $all } lanternas acesas
campaign-hints =
    { $hints ->
        [0] Sem dicas
        [1] Resta { $hints } dica
       *[other] Restam { $hints } dicas
    }
campaign-brief =
    { $hints ->
        [1] Patente { $rank } · { $hints } dica
       *[other] Patente { $rank } · { $hints } dicas
    }
campaign-in-prose = Patente { $rank }, mesa { $table } de { $tables }. Lanternas acesas: { $lit } de { $all }. Dicas restantes: { $hints }.
campaign-stop-beaten = O { $name } foi vencido.
campaign-stop-next = O próximo é o { $name }, com meta { $target }.
campaign-stop-last = O { $name } apagou sua última lanterna.
campaign-stop-ahead = O { $name } ainda está por vir.
campaign-officer = O { $name }
campaign-facing = Você enfrenta o { $name }, e a meta é { $target }.
campaign-says = O { $name } diz: “{ $words }”
campaign-plaque-target = Meta { $target }
campaign-plaque-won = Vitória { $near } a { $far }
campaign-plaque-lost = Derrota { $near } a { $far }
campaign-plaque-tied = Empate { $near } a { $far }

## A campaign: choosing a hand, and a reward

campaign-cannot-fire = Ela não funciona nesta mesa.
campaign-you-start = Rodada { $round } de { $rounds }: você começa.
campaign-officer-starts = Rodada { $round } de { $rounds }: o { $name } começa.
campaign-sum-ahead = Você lidera: { $near } a { $far }.
campaign-sum-behind = Você está atrás: { $near } a { $far }.
campaign-sum-level = Empate em { $near }.
campaign-begin = Jogar rodada { $round }
campaign-table-won = Você leva a mesa por { $near } a { $far }.
campaign-take = Pegar o { $value }
campaign-move-mark = Pôr { $mark } no seu { $value }
campaign-rewarded = Seu baú agora tem o { $tile }.

## A campaign: a table that is lost or tied

campaign-table-lost =
    { $lit ->
        [1] O { $name } leva a mesa por { $far } a { $near }. Uma lanterna se apaga, e resta uma.
       *[other] O { $name } leva a mesa por { $far } a { $near }. Uma lanterna se apaga, e restam { $lit }.
    }
campaign-table-tied = A mesa empata em { $near }, o que não custa nada.
campaign-again = Repetir a mesa
campaign-coach-tile-title = O lance decisivo, na rodada { $round }
campaign-coach-opening = Você abriu com o { $played }.
campaign-coach-moment = Com o total em { $total }, você jogou o { $played }.
campaign-coach-reply = Se você jogasse o { $better }, o { $name } responderia com o { $reply }, e você poderia levar a mesa por { $lead }.
campaign-coach-ending = O { $better } encerraria a rodada, e você poderia levar a mesa por { $lead }.
campaign-coach-hand-title = O que decidiu foi sua mão na rodada { $round }
campaign-coach-hand = Com outra mão do seu baú, você poderia levar a mesa por { $lead }.
campaign-coach-hand-listed = Essa mão é { $tiles }.
campaign-coach-hopeless-title = Não foi culpa sua
campaign-coach-hopeless = Nenhuma mão do seu baú podia levar esta mesa.
campaign-coach-eased = Por isso o { $name } troca para uma mão que dá para vencer.
campaign-exhibit-before = Carta dele
campaign-exhibit-played = Você jogou
campaign-exhibit-better = Melhor
campaign-exhibit-reply = Resposta

## A campaign: its end

campaign-won = A praça-d’armas é sua, { $name }
campaign-lost = A última lanterna se apagou
campaign-headline = { $headline }.
campaign-tale-won = Oito oficiais se levantam, e o Almirante lhe oferece a cabeceira da mesa.
campaign-tale-flawless = Oito oficiais vencidos, e nenhuma lanterna perdida. A frota falará disso por anos.
campaign-tale-highest = Oito jogadores perfeitos, e você venceu todos. Não há patente mais alta.
campaign-tale-first = Todo oficial já perdeu para o Cozinheiro. Sua cadeira fica à sua espera.
campaign-tale-lost = Você chegou até o { $name }, e a praça-d’armas brinda à sua saúde.
campaign-figure = { $count } { $caption }.
campaign-figure-beaten =
    { $count ->
        [1] oficial vencido
       *[other] oficiais vencidos
    }
campaign-figure-points =
    { $count ->
        [1] ponto feito
       *[other] pontos feitos
    }
campaign-figure-marks =
    { $count ->
        [1] marca ativada
       *[other] marcas ativadas
    }
campaign-rank-open = Patente { $rank } liberada.
campaign-hardship-replies = Nela, nenhum oficial mostra a resposta.
campaign-hardship-ladder = Nela, os oficiais têm mãos mais fortes.
campaign-hardship-lanterns = Nela, você só tem duas lanternas.
campaign-hardship-perfect = Nela, todo oficial joga com perfeição.
campaign-anew = Nova campanha
campaign-next-rank = Ir à patente { $rank }

## A campaign in the window

campaign-hand = Sua mão
campaign-reward = Seu prêmio
campaign-reward-detail = Uma carta do { $name }, ou a marca dela.
campaign-chest = Seu baú
campaign-chest-count = { $tiles } cartas ao todo
campaign-chest-empty = As cartas que você ganhar ficam aqui.
campaign-idle = Sem efeito
campaign-arriving = O { $name } está se sentando.
campaign-two-rounds = A maior soma de duas rodadas leva a mesa.
campaign-swap = Escolha uma carta do baú para usar.
campaign-swap-with = Escolha uma carta acesa para trocar pelo { $value }.
campaign-choose-reward = Escolha uma carta dele como prêmio.
campaign-take-or-move = Pegue-a, ou passe só a marca a uma carta acesa.
campaign-take-tile = Ela vai para o seu baú, para as próximas mãos.
campaign-take-twin = Seu baú já tem uma carta igual.
campaign-keeps-mark = Seu { $value } fica com ela de vez.
campaign-up-next = O próximo é o { $name }, com meta { $target }.
campaign-no-reward = Escolha um prêmio
campaign-wait = Um momento
campaign-coach-thinks = O instrutor está revendo a mesa.
campaign-card-theirs = Carta dele: { $tile }.
campaign-card-held = Seu { $tile }, na mão.
campaign-card-spare = Seu { $tile }, no baú.
campaign-card-shown = { $caption }: { $tile }.
campaign-their-hand = As cartas dele são { $tiles }.
campaign-own-hand = Sua mão é { $tiles }.
campaign-keys-reach = Ir a uma carta e ler a marca
campaign-keys-pick = Escolher a carta, para troca ou como prêmio

## The guided round and the puzzles, in which the computer speaks
## Each speech must fit a bubble, which holds about 150 characters.

lesson-guide = Rodada guiada
lesson-goal = Vence quem pontua mais
lesson-guide-goal = Vence quem pontua mais; 21 só encerra a rodada. Jogue seu 3: ele soma 3 ao total e rende 3 pontos para você.
lesson-guide-scored = 3 pontos para você. Minha vez.
lesson-guide-five = Meu 7 rendeu só 1: cartas baixas rendem mais. Ficar com o 5 custa 3 pontos. Jogue seu 7, para meu 5 não caber mais.
lesson-guide-crowded = Agora nenhum 5 cabe. Minha vez.
lesson-guide-search = Lidero por 2. Passar de 21 é estourar: a carta é jogada, não pontua e encerra a rodada. Uma das suas vence. Qual?
lesson-guide-moral = Boa sacada! O estouro livrou você do seu 5, e eu fiquei com o meu. O jogo é isso: agora me enfrente no Fácil.
lesson-puzzle = Enigma { $number }
lesson-puzzle-task = A meta é { $target }. Só uma carta vence, faça eu o que fizer. Ache-a e jogue até a vitória.
lesson-puzzle-long-task = A meta é { $target }. Você pode forçar a vitória, mas ela está longe. Vá até o fim.
lesson-puzzle-depth-task =
    { $depth ->
        [1] A meta é { $target }. Uma das suas cartas vence na hora. Repare nas marcas e descubra qual.
       *[other] A meta é { $target }. Só uma carta vence, e é preciso ver { $depth } cartas à frente para ter certeza.
    }
lesson-puzzle-on-course = Boa. Vamos ver o que posso fazer.
lesson-puzzle-play-on = Minha melhor resposta é o { $reply }. A vitória ainda está aí: vá buscá-la.
lesson-solved = Resolvido!
lesson-prize-star = De primeira!
lesson-solved-first-try = De primeira: uma estrela!
lesson-ended-on-target = Seu { $tile } crava a meta e vence por { $margin }.
lesson-ended-on-target-five = Seu { $tile } crava a meta e vence por { $margin }, pois fico com meu 5.
lesson-ended-by-bust = Seu { $tile } estoura e vence por { $margin }.
lesson-ended-by-bust-five = Seu { $tile } estoura e vence por { $margin }, pois fico com meu 5.
lesson-ended-by-reply = Eu não tinha saída: meu { $tile } encerra a rodada, e você vence por { $margin }.
lesson-slip =
    { $result ->
        [tie] Quase: depois do seu { $tile }, meu { $reply } seguraria o empate.
       *[loss] Quase: depois do seu { $tile }, meu { $reply } venceria por { $by }.
    }
lesson-slip-ends-round =
    { $result ->
        [tie] Quase: seu { $tile } encerraria a rodada em empate.
       *[loss] Quase: seu { $tile } encerraria a rodada comigo { $by } à frente.
    }
lesson-tile-back = Tome sua carta de volta.
lesson-leave = Sair
lesson-press-next = Aperte Avançar.
lesson-spoken = { $title }. { $words }
lesson-printed = { $title }: { $words }
lesson-answer = A carta que vence é o { $tile }.
lesson-ask-tile = Sua carta ({ $tiles }), ou {"?"}, {"m"}, {"q"}:
lesson-ask-tile-again = Digite o valor de uma carta, ou {"help"} ({"?"}), {"menu"} ({"m"}) ou {"quit"} ({"q"}).
lesson-ask-go-on = Tecle Enter para seguir:
lesson-ask-play = Tecle Enter para jogar uma partida:

## Either game online. $name is the friend's.

online-title-your-turn = Sua vez · Wardroom
online-friend = Seu amigo
online-friend-joined = { $name } entrou.
online-friend-away = { $name } se ausentou. A partida espera.
online-friend-back = { $name } voltou.
online-connecting = Conectando…
online-connected = Conexão estabelecida.
online-retrying = Sem conexão. Tentando de novo…
online-reconnect = Reconectar
presence-connected = Online
presence-connecting = Conectando
presence-lost = Sem conexão
presence-away = Ausente
presence-unknown = Sem dados
presence-own = Sua conexão: { $state }
presence-friend = Conexão de { $name }: { $state }
rematch-accept = Aceitar revanche
rematch-waiting = Esperando…
rematch-offered = { $name } propõe revanche.
rematch-asked = Você propôs revanche a { $name }.
rematch-away = { $name } deixou a mesa.

## Signals, which are all that friends online can say

signal = Sinal
signal-title = Sinal para { $name }
signal-cancel = Cancelar
signal-hello = Olá!
signal-good-luck = Boa sorte!
signal-well-played = Bem jogado!
signal-oops = Ops!
signal-thanks = Valeu!
signal-back-soon = Já volto.
signal-sent = Você sinaliza: “{ $words }”
signal-heard = { $name } sinaliza: “{ $words }”

## After any game

sequel-new-challenge = Novo Desafio
sequel-new-deal = Nova mão
sequel-new-game = Novo jogo
sequel-rematch-for-two = Revanche: { $name } começa
sequel-back-to-review = Voltar à análise
sequel-review-try = Analisar tentativa
sequel-shared = Esta partida é compartilhada. Não está no seu histórico.
sequel-shared-practice = Esta partida compartilhada foi um treino. Não está no seu histórico.
sequel-practice = Treino não entra no ranking nem aumenta a sequência.
sequel-next-level = Tentar { $level }

## The sea games

sea-title-battle = Batalha Naval
sea-title-challenge = Desafio
sea-title-boats = Caça-Barcos
sea-title-rules = Regra { $name }
sea-title-custom-rules = Regra própria
sea-title-daily = Desafio do dia · { $day }

## What came of a move at sea
## $who is "you" or "computer", or "named" between two people, who are each called by their $name.
## Online it is "you" or "friend", which reads as "named" unless it has a variant of its own.

report-missed =
    { $who ->
        [you] Você errou em { $square }.
        [computer] O computador errou em { $square }.
       *[named] { $name } errou em { $square }.
    }
report-hit =
    { $who ->
        [you] Você acertou em { $square }.
        [computer] O computador acertou em { $square }.
       *[named] { $name } acertou em { $square }.
    }
report-sank =
    { $who ->
        [you] Você afundou o { $ship } em { $square }.
        [computer] O computador afundou seu { $ship } em { $square }.
        [friend] { $name } afundou seu { $ship } em { $square }.
       *[named] { $name } afundou o { $ship } de { $owner } em { $square }.
    }
report-again =
    { $who ->
        [you] O acerto dá outro tiro.
        [computer] O computador atira de novo.
       *[named] { $name } atira de novo.
    }
report-salvo =
    { $who ->
        [you] Sua rajada: { $results }.
        [computer] Rajada do computador: { $results }.
       *[named] Rajada de { $name }: { $results }.
    }
salvo-shot-miss = { $square } na água
salvo-shot-hit = { $square } acertou
salvo-shot-sank = { $square } afundou o { $ship }
salvo-tally =
    { $hits ->
        [1] { $hits } acerto, { $misses } na água
       *[other] { $hits } acertos, { $misses } na água
    }
salvo-tally-sank = { $tally }, afundando { $ships }
report-missile =
    { $hits ->
        [1] O míssil fez { $hits } novo acerto.
       *[other] O míssil fez { $hits } novos acertos.
    }
report-missile-sank =
    { $hits ->
        [1] O míssil fez { $hits } novo acerto e afundou { $ships }.
       *[other] O míssil fez { $hits } novos acertos e afundou { $ships }.
    }
report-sunk-ship = o { $ship }
report-sunk-ships = { $ships } e { $ship }
report-drone =
    { $count ->
        [1] O drone conta { $count } casa com barco na { $line }.
       *[other] O drone conta { $count } casas com barco na { $line }.
    }
report-count =
    { $count ->
        [1] { $count } casa com barco
       *[other] { $count } casas com barco
    }
report-marked = Um barco de { $length } casas foi marcado, de { $from } a { $to }. Ainda falta acertá-lo.
report-enemy-last-ship = Resta um navio ao inimigo.
report-own-last-ship = Você só tem um navio.
report-named-last-ship = { $name } só tem um navio.
report-quote-salvo = Computador: { $results }. “{ $reason }”
report-quote-miss = O computador erra: “{ $reason }”
report-quote-hit = O computador acerta: “{ $reason }”
report-quote-sinking = O computador afunda seu { $ship }: “{ $reason }”

## The end of a sea game

sea-headline-unfinished = A partida não terminou
sea-headline-battle-won =
    { $name ->
        [Computador] O computador
       *[other] { $name }
    } vence a batalha
sea-headline-fleet-sunk = { $name } afunda a frota
sea-headline-out-of-shots = Fim da munição
sea-verdict = { $headline }. { $remark }
sea-remark-fleet-lost =
    { $afloat ->
        [1] O computador afundou a frota toda e ficou com { $afloat } navio à tona.
       *[other] O computador afundou a frota toda e ficou com { $afloat } navios à tona.
    }
sea-remark-fleet-lost-to =
    { $afloat ->
        [1] { $name } afundou toda a sua frota e tem { $afloat } navio à tona.
       *[other] { $name } afundou toda a sua frota e tem { $afloat } navios à tona.
    }
sea-remark-got-away =
    { $afloat ->
        [1] Desta vez o inimigo escapa, com { $afloat } navio à tona.
       *[other] Desta vez o inimigo escapa, com { $afloat } navios à tona.
    }
sea-remark-turns =
    { $turns ->
        [1] Foi { $turns } turno.
       *[other] Foram { $turns } turnos.
    }
sea-shots-fired =
    { $shots ->
        [1] { $shots } tiro disparado.
       *[other] { $shots } tiros disparados.
    }
sea-remark-shots =
    { $shots ->
        [1] Foi { $shots } tiro.
       *[other] Foram { $shots } tiros.
    }
sea-remark-salvos =
    { $salvos ->
        [1] Foi { $salvos } rajada.
       *[other] Foram { $salvos } rajadas.
    }
sea-remark-resigned = { $name } desistiu.
sea-remark-so-far =
    { $shots ->
        [1] { $shots } tiro até agora.
       *[other] { $shots } tiros até agora.
    }
sea-margin =
    { $name ->
        [Computador] O computador
       *[other] { $name }
    } precisava de mais { $hits ->
        [1] { $hits } acerto
       *[other] { $hits } acertos
    }.
sea-margin-close =
    Por pouco: { $name ->
        [Computador] o computador
       *[other] { $name }
    } só precisava de mais { $hits ->
        [1] { $hits } acerto
       *[other] { $hits } acertos
    }.
sea-sunk-none = Nenhum navio inimigo afundado.
sea-sunk-ships = Navios inimigos afundados, em ordem: { $ships }.
sea-sunk-none-by = { $name } não afundou navios.
sea-sunk-ships-by = { $name } afundou, em ordem: { $ships }.
sea-sunk-count = { $count } navios inimigos afundados.
sea-sunk-count-by = { $name } afundou { $count } navios.
sea-sunk-lengths = Tamanhos afundados, em ordem: { $lengths }.
sea-boats-sunk =
    { $sunk ->
        [0] { $total } barcos a encontrar.
       *[other] { $sunk } de { $total } barcos afundados.
    }
sea-boats-all-sunk = Os { $total } barcos afundaram.
chart-play-again = Jogar de novo
chart-ranking = Ranking
sea-hits = { $made } de { $needed } acertos

## Medals. A measure is a number of shots or of turns, such as "44 shots".

par-gold = Ouro
par-silver = Prata
par-bronze = Bronze
par-line = { $medal }: até { $measure }.
par-line-missed = { $medal }: até { $measure }, já fora de alcance.
par-left =
    { $count ->
        [1] resta { $count }
       *[other] restam { $count }
    }
par-line-within-reach = { $medal }: até { $measure }, { $left }.
par-won-gold = Medalha de ouro!
par-won-silver = Medalha de prata. O ouro pede até { $measure }.
par-won-bronze = Medalha de bronze. A prata pede até { $measure }.
par-won-none = O bronze pede até { $measure }.
par-benchmark = O { $level } precisou de { $measure } com esta frota.
par-benchmark-out-of-shots = O { $level } ficou sem tiros com esta frota.

## How a sea game stands

chart-status-your-turn = Sua vez
chart-status-fire = Fogo à vontade
chart-status-waiting = Lá vem…
chart-status-over = Cessar fogo
chart-status-enemy-last = Afunde o último
chart-status-own-last = Seu último navio: fogo!
chart-status-one-each = Um contra um: fogo!
chart-status-again = Acertou! Mais um
chart-status-incoming-again = Lá vem outro…
chart-status-named-turn = Vez de { $name }
chart-status-named-again = { $name } atira de novo
chart-status-named-next = A seguir, { $name }
chart-salvo-number = Rajada { $number }
chart-turn-number = Turno { $number }
chart-shot-number = Tiro { $number }
chart-shots-left =
    { $count ->
        [1] Resta { $count } tiro
       *[other] Restam { $count } tiros
    }
chart-turns-and-shots =
    { $turns ->
        [1] { $turns } turno
       *[other] { $turns } turnos
    }, { $shots ->
        [1] { $shots } tiro
       *[other] { $shots } tiros
    }
chart-standing-shared = recebida
chart-standing-ranked = valendo
chart-standing-practice = treino
chart-detail-level = { $level }, { $standing }
chart-detail-wrecks-hidden = { $level }, destroços ocultos
chart-detail-pair = { $first } · { $second }
chart-detail-mode = { $mode }, { $standing }
chart-detail-daily = Desafio de { $day }, { $standing }

## The chart's boards

chart-enemy-waters = Águas inimigas
chart-your-waters = Suas águas
chart-enemy-fleet = Frota inimiga
chart-your-fleet = Sua frota
chart-named-fleet = Frota de { $name }
chart-named-waters = Águas de { $name }
chart-mark-wreck = afundado
chart-mark-sank = afundou o { $ship }
chart-mark-hit = acerto
chart-mark-clear = livre, junto a destroços
chart-mark-miss = água
chart-mark-ship = navio
chart-mark-untried = sem tiro
chart-your-square = Sua casa { $square }, { $mark }
chart-named-square = { $square } de { $name }, { $mark }
chart-aimed-square = { $square }, tiro { $number } da rajada
chart-enemy-square = { $square }, { $mark }
chart-scan = O drone contou { $count } na { $line }
chart-last-shot =
    { $who ->
        [you] Seu último tiro: { $square }, { $result }
        [computer] Tiro do computador: { $square }, { $result }
        [friend] Último tiro de { $name }: { $square }, { $result }
        [named] Último tiro de { $name }: { $square }, { $result }
       *[nobody] Último: { $square }, { $result }
    }
chart-last-salvo =
    { $who ->
        [you] Sua última rajada: { $tally }
        [computer] Rajada do computador: { $tally }
        [friend] Rajada de { $name }: { $tally }
        [named] Rajada de { $name }: { $tally }
       *[nobody] Última: { $tally }
    }
chart-result-miss = água
chart-result-hit = acerto
chart-result-ship-sunk = afundou
chart-result-boats-sunk =
    { $count ->
        [1] afundou
       *[other] afundou { $count } barcos
    }
chart-no-shot = Nenhum tiro ainda
chart-how-to-fire = Clique em uma casa ouuse as setas e { $key }
chart-how-to-aim = Clique para mirar ou desfazer
chart-how-to-aim-touch = Toque para mirar ou desfazer
chart-how-to-fire-touch = Toque duas vezes para atirar
chart-better = melhor

## The chart's panels

chart-owner-enemy = Rival
chart-owner-you = Você
chart-afloat = { $count } à tona
chart-owner-afloat = { $owner }: { $count } à tona
chart-ship-and-length = { $name } ({ $length })
chart-stamp-sunk = AFUNDOU
chart-class-spoken = { $owner }, { $name }: { $afloat } de { $total } à tona
chart-tally-shots-left =
    { $count ->
        [1] restante
       *[other] restantes
    }
chart-tally-turns =
    { $turns ->
        [1] turno usado
       *[other] turnos usados
    }
chart-working = Calculando as chances…
chart-first-shot = Os navios inimigos estão ocultos. Dê o primeiro tiro.
chart-own-fleet = Essa é a sua frota. Atire no tabuleiro grande.
chart-guide-missile-touch = Mire o míssil: ele atinge as 3 × 3 casas indicadas.
chart-guide-missile = Clique em uma casa para lançar o míssil: ele atinge as 3 × 3 indicadas.
chart-guide-drone-row = Escolha uma linha. O drone conta as casas com barco.
chart-guide-drone-column = Escolha uma coluna. O drone conta as casas com barco.
chart-guide-coordinates = Aperte Usar para marcar o menor barco ainda oculto.
chart-guide-shot-touch = Sua vez: toque em uma casa para mirar, e de novo para atirar.
chart-guide-shot = Sua vez: clique em uma casa, ou use as setas e tecle { $key }.
chart-opening = { $title }. { $progress }. Mire com as setas
chart-aim-missile = míssil { $square }
chart-aim-drone = Drone na { $line }
chart-aim-coordinates = coordenadas

## Two people at the chart. $name is whoever fires, and $owner the other.

chart-fire-here = Atire em { $owner }
chart-named-first-shot = { $name } atira primeiro, nas águas de { $owner }. As frotas ficam ocultas, então todos podem olhar.
chart-named-turn = { $name }, atire nas águas de { $owner }.
chart-named-own-waters = Essas são as águas de { $name }. Atire nas de { $owner }.
chart-ships-afloat =
    { $count ->
        [1] { $count } navio à tona
       *[other] { $count } navios à tona
    }

## The chart online. $name is the friend.

chart-status-firing = Atirando…
chart-shot-sent = Seu tiro em { $square } está a caminho.
chart-salvo-sent = Sua rajada está a caminho.
chart-fire-sent = A caminho…
chart-fire-awaits-friend = Esperando { $name }
chart-friends-turn = É a vez de { $name }. Você pode mirar agora e atirar na sua vez.
chart-friend-fires-first = { $name } atira primeiro. Mire enquanto espera.
chart-you-fire-first = Você atira primeiro. Os navios de { $name } estão ocultos.
chart-rematch-starter =
    { $who ->
        [you] Na revanche, você atira primeiro.
       *[friend] Na revanche, { $name } atira primeiro.
    }
placing-can-sail = Zarpar contra { $name }
placing-friend-busy = { $name } posiciona os navios
placing-friend-ready = { $name } está a postos
placing-friend-away = { $name } se ausentou

## Aiming a salvo

salvo-guide =
    { $count ->
        [1] Você tem um navio, e portanto um tiro. Mire e atire.
       *[other] Mire { $count } tiros, um por navio seu. Depois dispare todos juntos.
    }
salvo-aimed = Mira em { $squares }.
salvo-shot-aimed = Tiro { $number } de { $count } mirado em { $square }.
salvo-shot-taken-back = O tiro em { $square } foi desfeito.
salvo-ready = A rajada está pronta.
salvo-full = Todos os tiros têm mira. Atire, ou escolha uma casa numerada para desfazer.
salvo-aim-all =
    { $count ->
        [1] Mire um tiro
       *[other] Mire { $count } tiros
    }
salvo-aim-more =
    { $count ->
        [1] Mire mais um
       *[other] Mire mais { $count }
    }
salvo-fire-waiting = Fogo. { $task }

## The chart's buttons. The short forms are for a phone.

chart-power = { $power }, { $stock }
chart-drone-row = Drone: linha
chart-drone-column = Drone: coluna
chart-drone-row-short = Linha
chart-drone-column-short = Coluna
chart-power-left =
    { $left ->
        [1] { $left } uso
       *[other] { $left } usos
    }
chart-drone-left =
    { $left ->
        [1] { $left } uso, para linha ou coluna
       *[other] { $left } usos, para linha ou coluna
    }
chart-drone-or = ou
chart-aim-first = Mire e atire
chart-fire = Fogo
chart-fire-at = Fogo em { $square }
chart-fly-drone = Varrer
chart-use-coordinates = Usar

## Placing a fleet

placing-title = Posicione a frota
placing-title-named = { $name }, posicione a frota
placing-change-rules = Mudar a frota ou as regras…
placing-game = { $title } · { $level }
placing-count = { $placed } de { $total } no mar
placing-dock = A doca
placing-turn-ship = Girar o navio
placing-turn = Girar
placing-shuffle = Sortear
placing-clear = Limpar
placing-start = Pronto
placing-can-start = Iniciar a batalha
placing-can-pass = Esconder e passar a { $name }
placing-more-first =
    { $count ->
        [1] Posicione mais { $count } navio
       *[other] Posicione mais { $count } navios
    }
placing-part-first = Separe antes os navios marcados
placing-guide = Arraste um navio e clique nele para girar. { $next } pega o próximo, e as setas o movem.
placing-guide-online = { $rules }. { $guide }
placing-guide-short = Arraste um navio e clique nele para girar.
placing-guide-touch = Arraste um navio e toque nele para girar.
placing-no-overlap = Navios podem se tocar, não se sobrepor.
placing-span = { $from } a { $to }
placing-overlaps = Sobre o { $name }
placing-touches = Toca o { $name }
placing-keep-clear = Navios não se tocam, nem nos cantos.
placing-waiting = { $count } na doca
placing-in-hand = na mão
placing-all-placed = no mar
placing-mooring = { $name }: { $status }
placing-ship-in-dock = { $name }, na doca
placing-ship-on-board = { $name }, { $berth }
placing-ship-overlapping = { $name }, { $berth }, sobreposto
placing-progress = { $title }: { $placed } de { $total } no mar.
placing-ship-touching = { $name }, { $berth }, tocando outro navio
placing-somewhere = no tabuleiro
placing-discreet = Seu amigo pode ouvir, então nenhuma casa é falada até você teclar { $key }.
placing-tell-squares = Falar as casas dos meus navios
placing-keep-quiet = Não falar as casas dos meus navios
placing-squares-told = Agora as casas são faladas.
placing-squares-quiet = As casas não são mais faladas.
placing-ready-for-two = { $key }: { $step }.
placing-in-dock = Na doca: { $ships }.
placing-keys = { $next } pega o próximo navio, as setas o movem, e { $shuffle } posiciona todos ao acaso.
placing-ready = { $key } inicia a batalha.

## The sea games in the terminal

terminal-chart-key = {"."} mar   {"o"} água   {"x"} acerto   {"#"} destroços   {"S"} navio
terminal-chart-key-with-clear = {"."} mar   {"o"} água   {"x"} acerto   {"#"} destroços   {"S"} navio   {"-"} livre, junto a destroços
terminal-sea-your-afloat = Seus navios à tona:
terminal-sea-named-afloat = Navios de { $name } à tona:
terminal-sea-enemy-afloat = Navios inimigos à tona:
terminal-sea-uses-left = Usos restantes: { $stocks }
terminal-sea-missiles-left = {"missile"} { $left }
terminal-sea-drones-left = {"drone"} { $left }
terminal-sea-coordinates-left = {"coordinates"} { $left }
terminal-sea-reason = Computador: “{ $reason }”
terminal-sea-move = { $progress }. Uma casa, {"hint"}, {"print"}, {"help"}, {"menu"} ou {"quit"}:
terminal-sea-move-or-power = { $progress }. x,y, {"missile"}, {"drone"}, {"coordinates"}, {"hint"}, {"print"}, {"help"}, {"menu"} ou {"quit"}:
terminal-sea-salvo =
    { $count ->
        [1] { $progress }. Uma casa, {"hint"}, {"print"}, {"help"}, {"menu"} ou {"quit"}:
       *[other] { $progress }. { $count } casas, {"hint"}, {"print"}, {"help"}, {"menu"} ou {"quit"}:
    }
terminal-salvo-how = A rajada tem um tiro por navio seu à tona. Digite todas as casas em uma linha, como {"B2 E5 H8"}, ou mire uma de cada vez.
terminal-salvo-more = Mira em { $squares }. Mais { $count }, ou {"undo"}, {"clear"}, {"print"}:
terminal-salvo-ready = Mira em { $squares }. Enter atira, ou {"undo"}, {"clear"}, {"print"}:
terminal-salvo-short =
    { $count ->
        [1] A rajada precisa de mais { $count } casa.
       *[other] A rajada precisa de mais { $count } casas.
    }
terminal-salvo-nothing = Não há tiro mirado, e uma rajada já disparada não pode ser desfeita.
terminal-salvo-not-aimed = Não há tiro mirado em { $square }.
terminal-sea-missile-target = Alvo do míssil, x,y:
terminal-sea-drone-course = Varrer uma linha ({"r"}) ou uma coluna ({"c"}):
terminal-sea-drone-line = Qual, de 0 a { $last }:
terminal-placing-how = Posicione cada navio pelas duas pontas, como {"A1-F1"}. Ou digite {"random"} ({"r"}) para sortear todos de novo, {"undo"} ({"u"}) ou {"clear"} ({"c"}).
terminal-placing-apart = Os navios não podem se tocar, nem nos cantos. Um {"-"} marca a água que fica livre.
terminal-placing-ship =
    { $length ->
        [1] { $name }, { $length } casa [{"random"}]:
       *[other] { $name }, { $length } casas [{"random"}]:
    }
terminal-placing-start = Tecle Enter para começar, ou {"r"}, {"u"}, {"c"}:
terminal-placing-complete = A frota está posicionada. Tecle Enter, ou digite {"random"}, {"undo"} ou {"clear"}.
terminal-placing-wrong-length =
    { $typed ->
        [1] { $berth } tem { $typed } casa, e este navio tem { $length }.
       *[other] { $berth } tem { $typed } casas, e este navio tem { $length }.
    }
