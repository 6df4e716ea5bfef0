### German, model-translated from the English.
### The player is "du" throughout, by the officers too. Every officer's title is masculine and does not decline; ships take no article.
###
### wardroom (the room) = Messe
### 21 With Primes = 21 mit Primzahlen
### Sea Battle = Seeschlacht
### Battleboats = Bootsjagd
### Challenge, daily challenge = Mission, Tagesmission
### dealt hands, daily deal = Zufallsblatt, Tagesblatt
### game (one played), round, turn = Partie, Runde, Zug
### tile = Karte ("die 5")
### hand = Blatt
### total = Summe
### target = Ziel
### bust = überziehen (DRÜBER on a stamp)
### mark, to fire = Zeichen, zünden
### Rising, Falling, Lifebuoy = Flut, Ebbe, Rettung
### tie, draw = Remis
### lay it out = probieren
### table, table sum = Tisch, Tischstand
### campaign, rank = Kampagne, Rang
### sea chest = Seekiste
### habit = Gewohnheit
### level = Stufe
### hint = Tipp
### undo = zurücknehmen (Zug zurück on a button; Zurück alone is Back)
### practice = Übung
### review, coach = Analyse, Trainer
### Records = Logbuch
### record (of a game) = Mitschrift
### saved game = Spielstand
### ranking, ranked = Rangliste, gewertet
### streak = Serie
### commendation = Orden
### puzzle = Rätsel
### Settings = Optionen
### square, row, column = Feld, Reihe, Spalte
### miss, hit, sunk = Wasser, Treffer, versenkt
### salvo = Salve
### power = Extra
### room, seat = Raum, Platz
### rematch = Revanche

## Words that many screens use

wardroom = Wardroom
back = Zurück
close = Schließen
done = Fertig
next = Weiter
menu = Menü
review = Analyse
hint = Tipp
undo = Zug zurück
settings = Optionen
shots =
    { $count ->
        [one] { $count } Schuss
       *[other] { $count } Schüsse
    }
turns =
    { $count ->
        [one] { $count } Zug
       *[other] { $count } Züge
    }

## Lists, numbers and dates

list-comma = { $first }, { $second }
list-and = { $first } und { $second }
list-or = { $first } oder { $second }
list-sentences = { $first } { $second }
percent = { $number } %
decimal = { $whole },{ $fraction }
thousands = { $high }.{ $low }
date = { $day }. { $month } { $year }
day = { $day }. { $month }
date-and-time = { $date }, { $time }
month =
    { $number ->
        [1] Jan
        [2] Feb
        [3] März
        [4] Apr
        [5] Mai
        [6] Juni
        [7] Juli
        [8] Aug
        [9] Sep
        [10] Okt
        [11] Nov
       *[12] Dez
    }

## Names

level-easy = Leicht
level-normal = Normal
level-hard = Schwer
level-impossible = Unmöglich
kind-primes = 21 mit Primzahlen
kind-dealt = Zufallsblatt
kind-daily-deal = Tagesblatt
kind-officers = Die Offiziere
kind-primes-for-two = 21 zu zweit
kind-sea-battle = Seeschlacht
kind-battle-for-two = Seeschlacht zu zweit
kind-challenge = Mission
kind-daily = Tagesmission
kind-boats-standard = Bootsjagd Standard
kind-boats-expert = Bootsjagd Profi
game-against = { $game }, { $level }
game-against-friend = { $game } gegen { $friend }
rule-set-wardroom = Wardroom
rule-set-classic = Klassik
rule-set-russian = Russisch
rule-set-salvo = Salve
boats-standard = Standard
boats-expert = Profi
power-missile = Rakete
power-drone = Drohne
power-coordinates = Koordinaten
name-player = Spieler
name-player-numbered = Spieler { $number }
name-computer = Computer
name-house = Bank
ship-carrier = Flugzeugträger
ship-boxed-carrier = Träger
ship-battleship = Schlachtschiff
ship-cruiser = Kreuzer
ship-destroyer = Zerstörer
ship-submarine = U-Boot
ship-launch = Beiboot
ship-boat = { $length }er-Boot
line-row = Reihe { $number }
line-column = Spalte { $number }

## The marks

mark-rising = Flut
mark-falling = Ebbe
mark-echo = Echo
mark-prime = Prim
mark-anchor = Anker
mark-lifebuoy = Rettung
mark-rising-explained = Flut gibt { $bonus } extra, wenn die Karte höher ist als die vorige.
mark-falling-explained = Ebbe gibt { $bonus } extra, wenn die Karte niedriger ist als die vorige.
mark-echo-explained = Echo gibt { $bonus } extra, wenn die Karte der vorigen gleicht.
mark-prime-explained = Prim gibt { $bonus } extra, wenn die Summe zur Primzahl wird.
mark-anchor-explained = Anker gibt { $bonus } extra, genau auf dem Ziel oder 1 bis 2 davor.
mark-lifebuoy-explained = Mit Rettung punktet die Karte auch, wenn sie überzieht.
tile-plain = { $value } ({ $points ->
    [one] { $points } Punkt
   *[other] { $points } Punkte
})
tile-marked = { $value } ({ $points ->
    [one] { $points } Punkt
   *[other] { $points } Punkte
}, { $mark })

## The officers, and the habit on each one's card

officer-cook = Smutje
officer-bosun = Bootsmann
officer-purser = Zahlmeister
officer-gunner = Kanonier
officer-surgeon = Doktor
officer-navigator = Navigator
officer-captain = Kapitän
officer-admiral = Admiral
officer-habit-most-points = Nimmt stets die meisten Punkte.
officer-habit-biggest = Spielt stets die höchste Karte.
officer-habit-five-first = Zahlt erst die 5, dann die kleinste Karte.
officer-habit-higher = Spielt die nächsthöhere nach deiner, sonst die kleinste.
officer-habit-copies = Spielt deine Karte nach, sonst die kleinste.
officer-habit-makes-prime = Macht die Summe prim, spielt sonst die höchste.
officer-habit-looks-ahead = Denkt vier Karten voraus.
officer-habit-perfect = Spielt perfekt.

## The officers' voices. $line is an occasion, and which of its three lines is wanted.

voice-cook = { $line ->
   *[greeting-1] Setz dich, { $name }, Spatz. Ist noch alles warm.
    [greeting-2] Hände waschen, { $name }. Erst Karten, dann Pudding!
    [greeting-3] Herein, Herzchen! Ich nehm immer das größte Stück.
    [own-mark-1] Oh, mit extra Soße!
    [own-mark-2] Und ein Klecks Sahne drauf!
    [own-mark-3] Nachschlag für mich, Spatz!
    [your-mark-1] Oh, das hast du fein gewürzt.
    [your-mark-2] Woher hast du das Rezept?
    [your-mark-3] Das nenn ich eine Portion!
    [own-bust-1] Huch, übergekocht!
    [own-bust-2] Herrje, alles auf dem Herd!
    [own-bust-3] Eine Kelle zu viel!
    [your-bust-1] Der Topf, Spatz!
    [your-bust-2] Da fliegt der Deckel!
    [your-bust-3] Das schwappt über, Herzchen!
    [outwitted-1] Augen größer als der Magen!
    [outwitted-2] Das hast du mir hingestellt, was?
    [outwitted-3] Bei großen Stücken werd ich schwach.
    [won-1] Macht nichts, Spatz. Iss einen Keks, und dann noch mal.
    [won-2] Das war meins, Herzchen. Ist noch was im Topf.
    [won-3] Fast gar, { $name }. Noch fünf Minuten.
    [lost-1] Alles aufgegessen! Nimm dir was für unterwegs.
    [lost-2] Auf den Punkt gegart, { $name }. Greif zu.
    [lost-3] Mich hast du weichgekocht! Ab zum Bootsmann.
    [tied-1] Halbe-halbe! Davon wird keiner satt. Noch mal?
    [tied-2] Genau in der Mitte geteilt, Spatz.
    [tied-3] Gleiche Portionen. Ich setz noch mal Tee auf.
}
voice-bosun = { $line ->
   *[greeting-1] Zack, zack, { $name }! Das Schwerste zuerst!
    [greeting-2] Alle Mann an Deck! Du auch, { $name }!
    [greeting-3] Hier wird nicht gebummelt! Hinsetzen!
    [own-mark-1] Hau ruck! Und noch eins!
    [own-mark-2] So wird gezogen!
    [own-mark-3] Festgemacht!
    [your-mark-1] Sauber, Matrose!
    [your-mark-2] Woher kennst du den Knoten?
    [your-mark-3] Das nenn ich zupacken!
    [own-bust-1] Verflixt! Leine gerissen!
    [own-bust-2] Alles über Bord!
    [own-bust-3] Wahrschau, da unten!
    [your-bust-1] Stopp! Zu weit!
    [your-bust-2] Ab über die Reling!
    [your-bust-3] Kommando zurück!
    [outwitted-1] Mit meinem Tau gefesselt!
    [outwitted-2] Hab ich mich etwa verheddert?
    [outwitted-3] Fein eingefädelt, du Halunke!
    [won-1] Hoch mit dir, { $name }! Noch mal, mit Schmackes!
    [won-2] Schlappe Arbeit! Du kannst mehr!
    [won-3] Mein Tisch! Aufklaren und wiederkommen!
    [lost-1] Picobello, { $name }! Such dir was aus!
    [lost-2] Ha! Aus dir wird noch ein Seebär!
    [lost-3] Besiegt! Für dich pfeif ich selber Seite!
    [tied-1] Gleichstand! Keiner geht unter Deck!
    [tied-2] Keinen Zoll nachgegeben! Noch mal!
    [tied-3] Tauziehen, was? Dann pack an!
}
voice-purser = { $line ->
   *[greeting-1] Guten Abend, { $name }. Dein Konto ist eröffnet.
    [greeting-2] Nimm Platz. Der Stuhl macht vier Groschen.
    [greeting-3] Ich zahle meine Schulden prompt, { $name }. Du auch?
    [own-mark-1] Mit Zinsen, versteht sich.
    [own-mark-2] Eine kleine Dividende.
    [own-mark-3] Das buche ich als Gewinn.
    [your-mark-1] Du hast doch einen Beleg?
    [your-mark-2] Ein ungeplanter Posten.
    [your-mark-3] Das wird zu prüfen sein.
    [own-bust-1] Überzogen. Wie vulgär.
    [own-bust-2] Das schreibe ich ab.
    [own-bust-3] Bedauerliche Mehrkosten.
    [your-bust-1] Dein Limit ist überschritten.
    [your-bust-2] Das Konto ist nun gesperrt.
    [your-bust-3] Überzogen, wie ich sehe.
    [outwitted-1] Vorsicht hat wohl ihren Preis.
    [outwitted-2] Du hast meine Bücher gelesen.
    [outwitted-3] Nach Vorschrift, mit Verlust.
    [won-1] Saldo zu meinen Gunsten. Kredit wird gewährt.
    [won-2] Ein kleines Defizit, { $name }. Wollen wir umschulden?
    [won-3] Betrag dankend erhalten. Beehre mich wieder.
    [lost-1] Zweimal nachgezählt. Hier die Karte quittieren.
    [lost-2] Die Bücher lügen nicht, { $name }. Leider.
    [lost-3] Ich stehe in deiner Schuld, höchst ungern. Wähle.
    [tied-1] Die Bilanz geht auf. Schön, aber ohne Ertrag.
    [tied-2] Auf Heller und Pfennig gleich. Noch einmal.
    [tied-3] Wir sind quitt. Ich eröffne neu.
}
voice-gunner = { $line ->
   *[greeting-1] Rohr hoch, { $name }! Jeder Schuss geht höher!
    [greeting-2] Lauter, { $name }! Garten? Ach, Karten! Famos!
    [greeting-3] Karten ausrennen! Finger in die Ohren!
    [own-mark-1] Rumms! Volltreffer!
    [own-mark-2] Doppelt geladen!
    [own-mark-3] Hörst du den Einschlag?
    [your-mark-1] Hoho! Gegenfeuer!
    [your-mark-2] Der zog mir den Scheitel!
    [your-mark-3] Prächtig geschossen!
    [own-bust-1] Zu weit, Donnerwetter!
    [own-bust-2] Zu viel Pulver!
    [own-bust-3] Glatt über den Mast!
    [your-bust-1] Zu weit! Ins Meer!
    [your-bust-2] Platsch! Weit drüber!
    [your-bust-3] Ein Rohrkrepierer!
    [outwitted-1] Ein Lockvogel, was?
    [outwitted-2] Im toten Winkel, potz Blitz!
    [outwitted-3] Mit meinem eigenen Pulver!
    [won-1] Feuer einstellen! Wischen und nachladen, { $name }!
    [won-2] Mein Tisch! Aber du schießt dich ein!
    [won-3] Mast ab! Flicken und neu anlaufen!
    [lost-1] Ich streiche die Flagge! Nimm deine Prise!
    [lost-2] Mitten in die Pulverkammer! Bravo, { $name }!
    [lost-3] Was für eine Salve! Mir klingeln die Ohren!
    [tied-1] Schuss um Schuss! Nachladen!
    [tied-2] Viel Rauch, und keiner sinkt! Noch mal!
    [tied-3] Remis? REMIS? Mehr Pulver!
}
voice-surgeon = { $line ->
   *[greeting-1] Setz dich, { $name }. Es tut kaum weh.
    [greeting-2] Ah, der Nächste. Zeig mal die Hand.
    [greeting-3] Ich heile Gleiches mit Gleichem, { $name }. Ruhig atmen.
    [own-mark-1] Ein kleiner Schnitt.
    [own-mark-2] Das pikst jetzt kurz.
    [own-mark-3] Genau wie verordnet.
    [your-mark-1] Hm. Gesunde Reflexe.
    [your-mark-2] Das brennt. Interessant.
    [your-mark-3] Ein unerwartetes Symptom.
    [own-bust-1] Die Dosis war zu hoch.
    [own-bust-2] Ah. Eine Komplikation.
    [own-bust-3] Das kommt nicht in die Akte.
    [your-bust-1] Ein klarer Fall von Übermaß.
    [your-bust-2] Das gibt ein Hämatom.
    [your-bust-3] Höchstdosis überschritten.
    [outwitted-1] Deine Diagnose stimmt.
    [outwitted-2] Chronisch, fürchte ich.
    [outwitted-3] Richtige Kur, falscher Patient.
    [won-1] Nicht tödlich, { $name }. Ausruhen, dann noch mal.
    [won-2] Die Prognose ist gut. Der Befund war es nicht.
    [won-3] Zwei Karten einnehmen und wiederkommen.
    [lost-1] Sauberer Schnitt, { $name }. Kaum zu spüren.
    [lost-2] Ich stelle meine Niederlage fest. Nimm eine Probe.
    [lost-3] Bemerkenswert. Du bist entlassen.
    [tied-1] Befund unverändert. Dieselbe Dosis noch einmal.
    [tied-2] Zustand stabil. Wie öde.
    [tied-3] Unklar. Ich hätte gern eine zweite Meinung.
}
voice-navigator = { $line ->
   *[greeting-1] Hm? Oh, { $name }. Ich zählte gerade Sterne.
    [greeting-2] Jede Summe ist ein Ort, { $name }. Fahren wir hin?
    [greeting-3] Ich steuere nach Primzahlen, { $name }. Die stehen fest.
    [own-mark-1] Wie die Sterne es sagten.
    [own-mark-2] Ein günstiger Wind.
    [own-mark-3] Genau auf meinem Kurs.
    [your-mark-1] Oh, eine schöne Peilung.
    [your-mark-2] Das war nirgends verzeichnet.
    [your-mark-3] Du hast eine Strömung gefunden.
    [own-bust-1] Ah. Das ist dann wohl Land.
    [own-bust-2] Über den Rand der Welt.
    [own-bust-3] Wo kommt das Riff her?
    [your-bust-1] Du bist am Hafen vorbei.
    [your-bust-2] Dort hausen Drachen.
    [your-bust-3] Aufgelaufen, glaube ich.
    [outwitted-1] Mein Leuchtturm stand woanders.
    [outwitted-2] Richtiger Kurs, falscher Hafen.
    [outwitted-3] Mein Stern führte mich aufs Riff.
    [won-1] Ein Grad daneben, { $name }. Peile noch einmal.
    [won-2] Ich war zuerst im Hafen. Der Wind wird drehen.
    [won-3] Nur ein Umweg. Die Sterne warten.
    [lost-1] Du fandest eine Passage, die ich nicht kannte.
    [lost-2] Land in Sicht, { $name }. Ich taufe ein Kap nach dir.
    [lost-3] Verloren, und auf so hübscher Route.
    [tied-1] Genau derselbe Breitengrad. Wie selten.
    [tied-2] Wir sind im Kreis gesegelt. Noch einmal?
    [tied-3] Stillwasser. Warten wir auf die Flut.
}
voice-captain = { $line ->
   *[greeting-1] Rühren, { $name }. Man hört Gutes von dir.
    [greeting-2] Sechs meiner Offiziere besiegt, { $name }. Zeig mir, wie.
    [greeting-3] Ich denke voraus, { $name }. Das rate ich dir auch.
    [own-mark-1] Ganz nach Plan.
    [own-mark-2] Wie befohlen.
    [own-mark-3] Pflicht erfüllt, und mehr.
    [your-mark-1] Kommt ins Logbuch.
    [your-mark-2] Gut. Weitermachen.
    [your-mark-3] Das zeigt Tatkraft.
    [own-bust-1] Ich trage die Verantwortung.
    [own-bust-2] Mein Entschluss. Notieren.
    [own-bust-3] Hier ist Schluss.
    [your-bust-1] Das war hoffentlich Absicht.
    [your-bust-2] Über die Linie, Matrose.
    [your-bust-3] Ein kühner Befehl.
    [outwitted-1] Du hast weiter gesehen als ich.
    [outwitted-2] Das lag hinterm Horizont.
    [outwitted-3] Ausmanövriert. Hm.
    [won-1] Noch nicht, { $name }. Sammeln und wieder melden.
    [won-2] Guter Plan. Eine Karte fehlte.
    [won-3] Auch ich verlor Schiffe. Noch einmal.
    [lost-1] Mein Degen, { $name }. Der Admiral lässt bitten.
    [lost-2] Gut gekämpft. Ich erwähne dich im Bericht.
    [lost-3] Das Schiff ist dein. Wähle deine Prise.
    [tied-1] Gleichstand. Das entscheidet nichts.
    [tied-2] Keiner weicht. Zurück auf Station.
    [tied-3] Ein Patt. Wir greifen neu an.
}
voice-admiral = { $line ->
   *[greeting-1] Du also bist { $name }. Ich habe dich erwartet.
    [greeting-2] Fünfzig Jahre an diesem Tisch, Kind. Fang an.
    [greeting-3] Ich irre nie, { $name }. Bring das bessere Blatt mit.
    [own-mark-1] Natürlich.
    [own-mark-2] So lehrte ich es den Kapitän.
    [own-mark-3] Rang hat seine Vorrechte.
    [your-mark-1] Ah. Da ist der Funke.
    [your-mark-2] So hätte ich es auch gemacht.
    [your-mark-3] Die Karte war gut gewählt.
    [own-bust-1] Man versenkt sich mit Bedacht.
    [own-bust-2] Das genügt.
    [own-bust-3] Ich habe genug gesehen.
    [your-bust-1] Du verbrennst die Schiffe?
    [your-bust-2] Das tat ich auch, in der Jugend.
    [your-bust-3] So. Du machst Schluss.
    [outwitted-1] Auch das Beste hat seinen Preis.
    [outwitted-2] Du lässt mir wenig, Kind.
    [outwitted-3] Das also ist dein Plan.
    [won-1] Knapp, { $name }. Ich brauchte elf Anläufe.
    [won-2] Heute bleibt die Flotte mein. Komm wieder.
    [won-3] Keine Schande. Sieh in deine Seekiste.
    [lost-1] Endlich. Nimm meinen Stuhl, { $name }. Er ist dein.
    [lost-2] Darauf habe ich fünfzig Jahre gewartet. Danke.
    [lost-3] Ich streiche die Flagge, und das gern.
    [tied-1] Gleichauf mit mir? Das können wenige. Noch einmal.
    [tied-2] Remis. Es beginnt mir zu gefallen.
    [tied-3] Keine Flagge sinkt. Noch einmal.
}

## Steps of a campaign that the rules refuse

misstep-no-campaign = Tische und Belohnungen gibt es nur in einer Kampagne.
misstep-no-table = Am nächsten Tisch sitzt noch kein Offizier.
misstep-choosing = An diesem Tisch steht noch eine Runde aus.
misstep-playing = Es läuft gerade eine Runde.
misstep-reward = Erst muss eine Belohnung gewählt werden.
misstep-over = Die Kampagne ist vorbei.
misstep-not-in-chest = In der Seekiste liegt keine { $tile }.
misstep-other-table = Das Ziel und das Blatt des Offiziers müssen die des Tisches sein.
misstep-no-such-reward = Eine Belohnung ist eine Karte des Offiziers oder eines seiner Zeichen, das auf eine Karte ohne Zeichen in der Seekiste kommt.

## Moves that the rules refuse

illegal-other-game = Dieser Zug gehört zu einem anderen Spiel.
illegal-resigning = Aufgeben lässt sich nur eine laufende Partie mit zwei Seiten, und keine Kampagne.
illegal-not-your-turn = Die andere Seite ist am Zug.
illegal-round-over = Die Runde ist vorbei.
illegal-played = Die { $tile } ist schon gespielt. Wähle { $hand }.
illegal-no-tile = Es gibt keine Karte { $value }. Wähle { $hand }.
illegal-round-unfinished = Die Runde davor ist nicht zu Ende: Ihre Summe ist erst { $total }.
illegal-extra-round = Die Partie endete mit Runde { $last }.
illegal-starter = Die Seiten beginnen abwechselnd.
illegal-game-over = Die Partie ist vorbei.
illegal-used-up = Das Extra „{ $power }“ ist aufgebraucht.
illegal-off-board = { $square } liegt nicht auf dem Brett.
illegal-tried = Auf { $square } wurde schon geschossen. Wähle ein anderes Feld.
illegal-clear = { $square } liegt neben einem Wrack, dort kann kein Schiff sein. Wähle ein anderes Feld.
illegal-aimed-twice = Die Salve zielt zweimal auf { $square }. Jeder Schuss braucht ein eigenes Feld.
illegal-salvo-size =
    { $due ->
        [one] Diese Salve hat 1 Schuss, nicht { $aimed }.
       *[other] Diese Salve hat { $due } Schüsse, nicht { $aimed }.
    }
illegal-no-salvos = Nach diesen Regeln gibt es keine Salven.
illegal-salvos-only = Nach diesen Regeln ist jeder Zug eine Salve.
illegal-no-line = Es gibt keine { $line }.
illegal-nothing-to-show = Alle übrigen Boote sind schon markiert.
no-undo-nothing = In dieser Runde hast du nichts zurückzunehmen.
no-undo-at-sea = Auf See lässt sich nichts zurücknehmen.
no-undo-in-campaign = Am Tisch eines Offiziers wird nichts zurückgenommen.
no-undo-game-over = Die Partie ist vorbei, das Ergebnis steht. In der Analyse kannst du einen Zug neu versuchen.

## Entries that are refused

bad-level = Die Stufen sind {"easy"}, {"normal"}, {"hard"} und {"impossible"}.
bad-seed = Ein Seed ist eine ganze Zahl von 0 bis { $most }.
bad-length = Eine Partie hat { $least } bis { $most } Runden.
bad-rank = Wähle einen Rang von { $least } bis { $most }.
bad-hand-value = Keine Karte hat den Wert { $value }. Ein Wert ist { $values }.
bad-hand-points = Eine Karte bringt { $least } bis { $most } Punkte, nicht { $points }.
bad-hand-count = Ein Blatt hat { $size } Karten, nicht { $count }.
bad-hand-repeated = Ein Blatt hat fünf verschiedene Werte, dieses hat die { $value } zweimal.
bad-hand-no-five = In jedes Blatt gehört eine 5.
bad-target = Das Ziel ist eine Zahl von { $least } bis { $most }.
bad-name-length = Ein Name hat 3 bis 10 Zeichen, dieser hat { $count }.
bad-name-huge = Ein Name hat 3 bis 10 Zeichen, dieser ist viel zu lang.
bad-name-control = Ein Name hat 3 bis 10 Zeichen, ohne Steuerzeichen und unsichtbare.
bad-square = Ein Feld besteht aus Buchstabe und Zahl, etwa {"E5"}.
bad-pair = Ein Feld besteht aus zwei Zahlen von 0 bis { $last }, etwa (2,3).
bad-pair-off-board = ({ $x },{ $y }) liegt nicht auf dem Brett: {"x"} und {"y"} gehen von 0 bis { $last }.
bad-salvo = Keine Salve hat mehr als { $most } Schüsse.
bad-ship = Gib ein Schiff mit seinen beiden Enden an, etwa {"A1-C1"}.
bad-ship-diagonal = { $ship } liegt weder waagerecht noch senkrecht.
bad-move = Ein Zug ist ein Feld wie (2,3) oder {"missile"} (2,3), {"drone r"} 2, {"drone c"} 2 oder {"coordinates"}.
bad-drone-direction = Die Drohne braucht {"r"} für eine Reihe oder {"c"} für eine Spalte und eine Zahl von 0 bis { $last }.
bad-drone-line = Die Linie der Drohne ist eine Zahl von 0 bis { $last }.
bad-fleet-no-such-class = Ein Schiff ist 1 bis 6 Felder lang, nicht { $length }.
bad-fleet-empty = Eine Flotte braucht mindestens ein Schiff der Länge 1 bis 6.
bad-fleet-no-room = Diese Flotte passt nicht mit Abstand aufs Brett. Nimm ein Schiff weg oder erlaube Berührungen.
bad-fleet-too-many = Eine Flotte hat 0 bis { $most } Schiffe vom Typ { $ship }.
bad-lengths-player = Die Schiffe des Spielers müssen die Längen { $lengths } haben.
bad-lengths-computer = Die Schiffe des Gegners müssen die Längen { $lengths } haben.
bad-layout-off-board = { $ship } ragt über das Brett hinaus.
bad-layout-touch = { $ship } berührt { $other }, und das ist nach diesen Regeln verboten.
bad-layout-overlap = { $ship } überlappt { $other }.

## What is wrong with a file. Each follows a colon or "because", and a $detail is a library's own.

illegal-setup = Der Aufbau ist ungültig. { $rule }
illegal-round = Runde { $round } ist ungültig. { $rule }
illegal-round-move = Runde { $round }, Zug { $number } ist ungültig. { $rule }
illegal-table = Tisch { $table } ist ungültig. { $rule }
illegal-resignation = Das Aufgeben ist ungültig. { $rule }
illegal-move = Zug { $number } ist ungültig. { $rule }
document-too-large = Die Datei ist größer als die Grenze von 1 MiB
document-newer = Das Format { $format } stammt aus einer neueren Version von Wardroom
document-empty = Der Inhalt ist leer
document-damaged = Der Inhalt ist unvollständig oder beschädigt
document-is-export = Das ist keine einzelne Partie, sondern ein Export vieler Partien, den „Import“ einliest
document-no-such-seat = Ein Platz ist 0 oder 1
document-solo-in-format-2 = Eine Mission oder eine Bootsjagd wird in Format 1 geschrieben, nicht in 2
document-launch-in-format-1 = Ein Schiff von einem Feld braucht Format 2
document-cut-short = Der Inhalt ist unvollständig ({ $detail })
document-not-json = Das ist kein gültiges JSON ({ $detail })
document-bad-field = in `{ $path }`: { $detail }
document-missing-field = Das Feld `{ $field }` fehlt
document-no-format = Das ist kein JSON-Objekt mit "{"format"}": { $expected }

## Requests that the game refuses

refusal-no-such-entry = Wähle 1, 2, 3 oder 4. {"P"} führt zu den Rätseln, {"R"} zum Logbuch.
refusal-no-layout = Für diese Flotte fand sich keine Aufstellung.
refusal-ships-touch = Zwei Schiffe berühren sich. Lass ein Feld Abstand, auch über Eck.
refusal-same-name = So heißt du selbst. Dein Freund braucht einen anderen Namen.
refusal-not-for-two = Zu zweit gibt es Klassik, Zufallsblatt und Seeschlacht.
refusal-no-hints-for-two = Zu zweit gibt es keine Tipps.
refusal-not-connected = Es besteht keine Verbindung zum Server.
refusal-move-on-its-way = Dein letzter Zug ist noch unterwegs.
refusal-no-undo-online = Online lässt sich kein Zug zurücknehmen.
refusal-no-randomness = Dieses System liefert keine Zufallszahlen, daher lässt sich kein Platz sichern.
address-no-code = Ein Raumcode hat sechs Buchstaben.
address-no-server = Das ist keine Serveradresse. So sieht eine aus: https://example.org oder 192.168.1.20:2121.
address-not-http = Eine Serveradresse beginnt mit http:// oder https://.
address-no-link = Das ist kein Link zu einem Raum. So sieht einer aus: https://example.org/room/KRTBHE.
address-too-long = Eine Adresse hat höchstens { $most } Zeichen.
message-other-protocol = Die Nachricht nutzt Protokoll { $other }, diese Version aber Protokoll { $version }.
message-malformed = Die Nachricht ist nicht lesbar: { $detail }
view-bad-setup = Der Server hat ein Spiel beschrieben, das Wardroom nicht kennt.
view-bad-seats = Der Server hat die Plätze falsch beschrieben.
view-bad-moves = Der Server hat einen regelwidrigen Zug geschickt.
view-bad-results = Der Server hat Ergebnisse geschickt, die zu keiner Flotte passen.
view-bad-fleet = Der Server hat eine regelwidrige Flotte geschickt.
view-bad-phase = Wer laut Server dran ist, passt nicht zu den Zügen.
socket-unreachable = Der Server ist nicht erreichbar.
socket-unreachable-because = Der Server ist nicht erreichbar: { $detail }.
socket-too-many = Von deiner Adresse kamen zu viele Aufrufe. Der Server nimmt bald wieder welche an.
socket-server-down = Der Server ist außer Betrieb (Status { $status }).
socket-declined = Unter dieser Adresse antwortet kein Wardroom-Server (Status { $status }).
socket-insecure = Diese Seite nutzt https, daher sperrt der Browser Server mit bloßem http. Öffne stattdessen die Seite des Servers.
socket-silent = Der Server antwortet nicht.
socket-dropped = Die Verbindung ist abgerissen.
socket-frame-too-long = Der Server hat eine viel zu lange Nachricht geschickt.
code-room-taken = Diesen Code hat schon ein anderer Raum.
code-no-such-room = Es gibt keinen Raum mit diesem Code. Prüfe die Buchstaben oder bitte um einen neuen Link.
code-room-full = In diesem Raum spielen schon zwei.
code-bad-token = Der Server kennt diesen Platz nicht.
code-not-your-turn = Du bist nicht dran.
code-stale = Die Partie ist seit diesem Zug weitergegangen.
code-protocol = Auf dem Server läuft eine Version von Wardroom, die nicht zu dieser passt.
code-too-fast = Der Server hat zu viele Anfragen von dir. Warte kurz und versuch es noch einmal.
code-server-full = Der Server hat keinen Platz für weitere Räume. Versuch es später.
code-storage = Der Server konnte das nicht speichern, alles bleibt, wie es war. Versuch es später.
code-replaced = Diese Partie wurde woanders geöffnet.
code-room-closed = Der Raum wurde geschlossen.
code-other = Der Server hat das abgelehnt.
server-refused = Der Server hat das abgelehnt: { $message }
server-unreadable = Der Server hat etwas geschickt, das nicht zu Wardroom gehört. { $cause }
refusal-ships-overlap = Schiffe dürfen sich berühren, nicht überlappen. Verschiebe die markierten.
refusal-ships-unplaced =
    { $count ->
        [one] { $count } Schiff ist noch zu setzen.
       *[other] { $count } Schiffe sind noch zu setzen.
    }
refusal-moved-on = Diese Partie ging in einem anderen Fenster weiter. So steht sie jetzt.
refusal-try-taken = Der heutige Versuch ist verbraucht, dieser gilt als Übung.
refusal-try-under-way = { $name } steckt mitten im heutigen Versuch. Bis zu dessen Ende darf ihn niemand sonst sehen.
refusal-no-such-puzzle = Wähle ein Rätsel von 1 bis { $count }.
refusal-no-retry-for-two = Eine Partie zu zweit lässt sich aus der Analyse nicht neu versuchen.
refusal-no-retry-in-campaign = Der Tisch eines Offiziers lässt sich aus der Analyse nicht neu versuchen.
refusal-puzzle-solved = Dieses ist gelöst.
refusal-wrong-answer = { $refutation } Nimm eine andere.
refusal-off-script = In einer Partie hast du die Wahl. Spiel zum Lernen jetzt die { $tile }.
refusal-no-help-in-lesson = In der Lernrunde und in Rätseln gibt es weder Tipps noch ein Zurück.
refusal-no-hints-left = In dieser Kampagne sind alle Tipps verbraucht.
refusal-rank-closed = Rang { $rank } wird frei, wenn du den Admiral auf Rang { $below } besiegst.
refusal-not-own-move = Geh erst zu einem Zug des Spielers.
refusal-no-review-open = Es ist keine Analyse offen.
no-review-illegal = Diese Partie lässt sich nicht analysieren: { $cause }
no-review-unfinished = Eine Partie auf See lässt sich erst nach ihrem Ende analysieren.
no-review-no-shot = Es gibt keinen Schuss zu analysieren.
no-review-no-round = Es gibt keine beendete Runde zu analysieren.
no-review-moves-dropped = Die Züge dieser Partie sind nicht mehr gespeichert.

## Notices from the game

notice-resumes-early = Die Partie geht an früherer Stelle weiter: { $cause }
notice-review-stops-early = Die Analyse endet vorzeitig: { $cause }
notice-shows-daily-fleet = Diese Partie zeigt die Flotte des Tages. Sie bleibt erhalten und öffnet sich nach deinem eigenen Versuch.
notice-shows-daily-deal = Diese Partie ist das heutige Tagesblatt. Sie bleibt erhalten und öffnet sich nach deinem eigenen Versuch.
notice-save-spoiled = Diese Mitschrift verrät eine gespeicherte Partie, die nun als Übung gilt.
notice-waiting-game-opens = Hier ist die geteilte Partie, die auf deinen eigenen Versuch gewartet hat.

## Why a tile was chosen

reason-last-tile = { $voice ->
    [advice] Spiel die { $tile }: Sie ist deine letzte Karte.
   *[computer] Ich spiele die { $tile }: Sie ist meine letzte Karte.
}
reason-all-bust = { $voice ->
    [advice] Spiel die { $tile }: Alle deine Karten überziehen, und Passen gilt nicht.
   *[computer] Ich spiele die { $tile }: Alle meine Karten überziehen, und Passen gilt nicht.
}
reason-bust-wins = { $voice ->
    [advice] Spiel die { $tile }: Überziehen beendet die Runde, du gewinnst { $own } zu { $other }.
   *[computer] Ich spiele die { $tile }: Überziehen beendet die Runde, ich gewinne { $own } zu { $other }.
}
reason-bust-ties = { $voice ->
    [advice] Spiel die { $tile }: Überziehen beendet die Runde remis, { $own } zu { $other }.
   *[computer] Ich spiele die { $tile }: Überziehen beendet die Runde remis, { $own } zu { $other }.
}
reason-bust-loses = { $voice ->
    [advice] Spiel die { $tile }: Überziehen beendet die Runde, doch du verlierst { $own } zu { $other }.
   *[computer] Ich spiele die { $tile }: Überziehen beendet die Runde, doch ich verliere { $own } zu { $other }.
}
reason-target-wins = { $voice ->
    [advice] Spiel die { $tile }: Sie trifft das Ziel, und du gewinnst die Runde { $own } zu { $other }.
   *[computer] Ich spiele die { $tile }: Sie trifft das Ziel, und ich gewinne die Runde { $own } zu { $other }.
}
reason-target-ties = { $voice ->
    [advice] Spiel die { $tile }: Sie trifft das Ziel, und die Runde endet remis, { $own } zu { $other }.
   *[computer] Ich spiele die { $tile }: Sie trifft das Ziel, und die Runde endet remis, { $own } zu { $other }.
}
reason-target-loses = { $voice ->
    [advice] Spiel die { $tile }: Sie trifft das Ziel, doch du verlierst die Runde { $own } zu { $other }.
   *[computer] Ich spiele die { $tile }: Sie trifft das Ziel, doch ich verliere die Runde { $own } zu { $other }.
}
reason-most-points = { $voice ->
    [advice] { $points ->
        [one] Spiel die { $tile }: Sie bringt { $points } Punkt, keine deiner Karten bringt mehr.
       *[other] Spiel die { $tile }: Sie bringt { $points } Punkte, keine deiner Karten bringt mehr.
    }
   *[computer] { $points ->
        [one] Ich spiele die { $tile }: Sie bringt { $points } Punkt, keine meiner Karten bringt mehr.
       *[other] Ich spiele die { $tile }: Sie bringt { $points } Punkte, keine meiner Karten bringt mehr.
    }
}
reason-most-points-that-fit = { $voice ->
    [advice] { $points ->
        [one] Spiel die { $tile }: Sie bringt { $points } Punkt, mehr bringt keine, die noch passt.
       *[other] Spiel die { $tile }: Sie bringt { $points } Punkte, mehr bringt keine, die noch passt.
    }
   *[computer] { $points ->
        [one] Ich spiele die { $tile }: Sie bringt { $points } Punkt, mehr bringt keine, die noch passt.
       *[other] Ich spiele die { $tile }: Sie bringt { $points } Punkte, mehr bringt keine, die noch passt.
    }
}
reason-biggest = { $voice ->
    [advice] Spiel die { $tile }: Sie ist deine höchste, die noch passt.
   *[computer] Ich spiele die { $tile }: Sie ist meine höchste, die noch passt.
}
reason-clears-penalty = { $voice ->
    [advice] { $points ->
        [one] Spiel die { $tile }: Sie bringt { $points } Punkt und spart die 3 Strafpunkte.
       *[other] Spiel die { $tile }: Sie bringt { $points } Punkte und spart die 3 Strafpunkte.
    }
   *[computer] { $points ->
        [one] Ich spiele die { $tile }: Sie bringt { $points } Punkt und spart die 3 Strafpunkte.
       *[other] Ich spiele die { $tile }: Sie bringt { $points } Punkte und spart die 3 Strafpunkte.
    }
}
reason-shuts-out-five = { $voice ->
    [advice] { $points ->
        [one] Spiel die { $tile }: Sie bringt { $points } Punkt, und meine 5 passt nicht mehr.
       *[other] Spiel die { $tile }: Sie bringt { $points } Punkte, und meine 5 passt nicht mehr.
    }
   *[computer] { $points ->
        [one] Ich spiele die { $tile }: Sie bringt { $points } Punkt, und deine 5 passt nicht mehr.
       *[other] Ich spiele die { $tile }: Sie bringt { $points } Punkte, und deine 5 passt nicht mehr.
    }
}
reason-avoids = { $voice ->
    [advice] Spiel die { $tile }: Die { $tempting } bringt mehr, aber dann erzwinge ich den Sieg.
   *[computer] Ich spiele die { $tile }: Die { $tempting } bringt mehr, aber ich sehe schon, wie du sie schlägst.
}
reason-leaves = { $voice ->
    [advice] Spiel die { $tile }: Noch { $room } bis zum Ziel, da kannst du eine bessere Karte aufheben.
   *[computer] Ich spiele die { $tile }: Noch { $room } bis zum Ziel, da kann ich eine bessere Karte aufheben.
}
reason-denies = { $voice ->
    [advice] Spiel die { $tile }: Die { $tempting } bringt mehr, doch dann zündet bei mir { $mark }.
   *[computer] Ich spiele die { $tile }: Die { $tempting } bringt mehr, doch dann zündet bei dir { $mark }.
}
reason-forgoes = { $voice ->
    [advice] Spiel die { $tile }: Das Zeichen der { $tempting } würde zünden, aber du kannst sie aufheben.
   *[computer] Ich spiele die { $tile }: Das Zeichen der { $tempting } würde zünden, aber ich hebe sie auf.
}
reason-mark-counted = Davon sind { $bonus } für { $mark }.
reason-lifebuoy-counted = Die Rettung sichert diese Punkte.
reason-mark-fires = Mit { $mark } bringt sie { $points }.
reason-lifebuoy-fires = Dank Rettung bringt sie noch { $points }.
reason-only-win = { $voice ->
    [advice] Spiel die { $tile }: Nur sie gewinnt, egal was ich spiele.
   *[computer] Ich spiele die { $tile }: Nur sie gewinnt, egal was du spielst.
}
reason-wins = { $voice ->
    [advice] Spiel die { $tile }: Nun kannst du gewinnen, egal was ich spiele.
   *[computer] Ich spiele die { $tile }: Nun kann ich gewinnen, egal was du spielst.
}
reason-holds-tie = { $voice ->
    [advice] Spiel die { $tile }: Sie sichert mindestens ein Remis.
   *[computer] Ich spiele die { $tile }: Sie sichert mindestens ein Remis.
}
reason-holds-tie-with-traps = { $voice ->
    [advice] { $losing ->
        [one] Spiel die { $tile }: Sie sichert ein Remis, und { $losing } meiner { $replies } Antworten verliert.
       *[other] Spiel die { $tile }: Sie sichert ein Remis, und { $losing } meiner { $replies } Antworten verlieren.
    }
   *[computer] { $losing ->
        [one] Ich spiele die { $tile }: Sie sichert ein Remis, und { $losing } deiner { $replies } Antworten verliert.
       *[other] Ich spiele die { $tile }: Sie sichert ein Remis, und { $losing } deiner { $replies } Antworten verlieren.
    }
}
reason-resists = { $voice ->
    [advice] Spiel die { $tile }: Ich kann noch gewinnen, aber nur mit { $winning } meiner { $replies } Antworten.
   *[computer] Ich spiele die { $tile }: Du kannst noch gewinnen, aber nur mit { $winning } deiner { $replies } Antworten.
}
reason-lost = { $voice ->
    [advice] Spiel die { $tile }: Ich kann so oder so gewinnen, doch sie stellt die meisten Fallen.
   *[computer] Ich spiele die { $tile }: Du kannst so oder so gewinnen, doch sie stellt die meisten Fallen.
}

## An officer's plain reason, and a hint against an officer

reason-habit-most-points = Ich spiele die { $tile }: Keine bringt mehr als { $points }.
reason-habit-biggest = Ich spiele die { $tile }: Sie ist meine höchste.
reason-habit-five-first = Ich spiele die { $tile }: Die 5 zahle ich zuerst.
reason-habit-five-paid = Ich spiele die { $tile }: Die 5 ist bezahlt, jetzt die kleinste.
reason-habit-higher = Ich spiele die { $tile }: die nächsthöhere nach deiner.
reason-habit-none-higher = Ich spiele die { $tile }: Höher geht nicht, also die kleinste.
reason-habit-copies = Ich spiele die { $tile }: genau wie du.
reason-habit-no-copy = Ich spiele die { $tile }: Nachspielen geht nicht, also die kleinste.
reason-habit-prime = Ich spiele die { $tile }: Sie macht die Summe prim.
reason-habit-no-prime = Ich spiele die { $tile }: keine Primzahl in Sicht, also die höchste.
reason-habit-looks-ahead = Ich spiele die { $tile }: Auf vier Karten Sicht ist keine besser.
reason-habit-perfect = Ich spiele die { $tile }: Mit keiner endet die Runde besser.
reason-foresees = { $result ->
    [win] Spiel die { $tile }: Darauf kommt die { $reply }, und du kannst am Rundenende { $by } vorn liegen.
    [tie] Spiel die { $tile }: Darauf kommt die { $reply }, und du kannst am Rundenende gleichauf liegen.
   *[loss] Spiel die { $tile }: Darauf kommt die { $reply }, und du kannst am Rundenende nur { $by } hinten liegen.
}
reason-decides = { $result ->
    [win] Spiel die { $tile }: Darauf kommt die { $reply }, und du kannst den Tisch mit { $by } Vorsprung holen.
    [tie] Spiel die { $tile }: Darauf kommt die { $reply }, und der Tisch kann noch remis enden.
   *[loss] Spiel die { $tile }: Darauf kommt die { $reply }. Der Tisch ist verloren, aber nur mit −{ $by }.
}
reason-decides-end = { $result ->
    [win] Spiel die { $tile }: Die Runde endet, und du holst den Tisch mit { $by } Vorsprung.
    [tie] Spiel die { $tile }: Die Runde endet, der Tisch ist remis. Besser geht es nicht.
   *[loss] Spiel die { $tile }: Sie verliert den Tisch mit −{ $by }. Besser geht es nicht.
}
reason-foresees-end = { $result ->
    [win] Spiel die { $tile }: Die Runde endet, du liegst { $by } vorn. Besser geht es nicht.
    [tie] Spiel die { $tile }: Die Runde endet mit Gleichstand. Besser geht es nicht.
   *[loss] Spiel die { $tile }: Die Runde endet, du liegst { $by } hinten. Besser geht es nicht.
}

## Why the computer fired where it did

aim-untried = Schuss auf { $square }: Dort war ich noch nicht.
aim-near-hit = Schuss auf { $square }: In der Nähe habe ich getroffen.
aim-next-to-hit = Schuss auf { $square }: Nebenan habe ich getroffen, aber nicht versenkt.
aim-in-line = Schuss auf { $square }: Meine Treffer bilden eine Linie, das Schiff geht wohl weiter.
aim-chequerboard = Schuss auf { $square }: Ich suche jedes zweite Feld ab, wie auf dem Schachbrett.
aim-fills-gaps = Schuss auf { $square }: Mein Schachbrett ist abgesucht, nun fülle ich die Lücken.
aim-could-lie = { $ways ->
    [one] Schuss auf { $square }: Deine Schiffe könnten dort auf { $ways } Art liegen.
   *[other] Schuss auf { $square }: Deine Schiffe könnten dort auf { $ways } Arten liegen.
}
aim-could-run-on = { $ways ->
    [one] Schuss auf { $square }: Ein getroffenes Schiff könnte auf { $ways } Art dorthin reichen.
   *[other] Schuss auf { $square }: Ein getroffenes Schiff könnte auf { $ways } Arten dorthin reichen.
}
aim-likeliest = { $basis ->
    [habits] Schuss auf { $square }: Wie ich dich kenne, ist dort die Chance am größten, etwa { $chance }.
   *[chance] Schuss auf { $square }: Dort ist die Chance am größten, etwa { $chance }.
}
aim-wastes-fewest = { $basis ->
    [habits] Schuss auf { $square }: etwa { $chance }, wie ich dich kenne, und auf Dauer die wenigsten Fehlschüsse.
   *[chance] Schuss auf { $square }: etwa { $chance } Chance und auf Dauer die wenigsten Fehlschüsse.
}
aim-crowds-small-ships = { $basis ->
    [habits] Schuss auf { $square }: etwa { $chance }, wie ich dich kenne, und weniger Platz für deine kleinen Schiffe.
   *[chance] Schuss auf { $square }: etwa { $chance } Chance und weniger Platz für deine kleinen Schiffe.
}
aim-salvo-searches = Ich habe meine Salve über unerforschtes Wasser gestreut.
aim-salvo-follows-up = { $shots ->
    [one] { $shots } Schuss meiner Salve galt einem angeschlagenen Schiff.
   *[other] { $shots } Schüsse meiner Salve galten dem, was ich getroffen, aber nicht versenkt habe.
}
aim-salvo-weighed = { $basis ->
    [habits] Meine Salve war als Ganzes geplant: Wie ich dich kenne, versprach sie etwa { $hits } Treffer.
   *[chance] Meine Salve war als Ganzes geplant: Sie versprach etwa { $hits } Treffer.
}

## A hint at sea

aim-hint = Ziele auf { $square }: Dort liegt in etwa { $chance } der möglichen Aufstellungen ein Schiff.
aim-hint-salvo = Ziele auf { $squares }: Zusammen versprechen sie etwa { $hits } Treffer.
aim-hint-rough = Ziele auf { $square }. Bei so voller See sind die Chancen nur geschätzt.

## The habits that Impossible finds

habit-favourite-direction = Manche Schiffe haben eine Lieblingsrichtung.
habit-across = Deine Schiffe liegen meist waagerecht.
habit-down = Deine Schiffe liegen meist senkrecht.
habit-same-berths = Du nimmst oft dieselben Liegeplätze.
habit-alternate = Du nutzt jede zweite Reihe oder Spalte oder jedes zweite Feld.
habit-favourite-squares = Du hast Lieblingsfelder.
habit-right = Dich zieht es nach rechts.
habit-left = Dich zieht es nach links.
habit-bottom = Dich zieht es nach unten.
habit-top = Dich zieht es nach oben.
habit-edges = Dich zieht es an den Rand.
habit-away-from-edges = Du meidest den Rand.
habit-avoids-squares = Du meidest manche Felder.
habit-close = Deine Schiffe liegen dicht beisammen.
habit-apart = Deine Schiffe halten Abstand.
habit-gathered = Deine Schiffe sammeln sich in einer Gegend.
habit-scattered = Du verteilst deine Schiffe übers Brett.
habit-lined-up = Deine Schiffe liegen oft in Linie.
habit-seldom-lined-up = Deine Schiffe liegen selten in Linie.

## The arena's ways to place a fleet

style-uniform = Jede Aufstellung ist gleich wahrscheinlich
style-rim = Alle Schiffe liegen am Rand
style-apart = Keine Berührung, auch nicht über Eck
style-across = Alle Schiffe liegen waagerecht
style-parallel = Mal alle waagerecht, mal alle senkrecht
style-huddled = Jedes Schiff berührt ein früheres
style-corner = Alle rechts unten, auf zwei Dritteln jeder Seite
style-repeat = Eine Aufstellung für ein ganzes Match
style-rota = Drei Aufstellungen im Wechsel
style-change = Fünfzehn Partien am Rand, dann fünfzehn innen
style-fickle = Abwechselnd am Rand und innen

## The coach

coach-grade-best = Optimal
coach-grade-fine = Gut
coach-grade-mistake = Fehler

## The coach on a tile

coach-you-played = Du spielst die { $tile }
coach-player-played = { $name } spielt die { $tile }
coach-computer-played = Computer spielt die { $tile }
coach-forced = Es war die letzte Karte auf der Hand.
coach-upshot = { $result ->
    [win] Gewinnt: +{ $by }
    [tie] Remis
   *[loss] Verliert: −{ $by }
}
coach-best = { $result ->
    [win] Bei perfektem Spiel gewinnt sie mit +{ $by }, und keine Karte ist besser.
    [tie] Bei perfektem Spiel hält sie remis, und keine Karte ist besser.
   *[loss] Bei perfektem Spiel verliert sie mit −{ $by }, und keine Karte ist besser.
}
coach-trap = { $result ->
    [win] Bei perfektem Spiel gewinnt sie mit +{ $by }, und sie stellt mir die meisten Fallen.
    [tie] Bei perfektem Spiel hält sie remis, und sie stellt mir die meisten Fallen.
   *[loss] Bei perfektem Spiel verliert sie mit −{ $by }, und sie stellt mir die meisten Fallen.
}
coach-fine = { $result ->
    [win] Bei perfektem Spiel gewinnt sie mit +{ $by }.
    [tie] Bei perfektem Spiel hält sie remis.
   *[loss] Bei perfektem Spiel verliert sie mit −{ $by }.
}
coach-a-little-better = { $result ->
    [win] Die { $tile } ist etwas besser: Sie gewinnt mit +{ $by }.
    [tie] Die { $tile } ist etwas besser: Sie hält remis.
   *[loss] Die { $tile } ist etwas besser: Sie verliert mit −{ $by }.
}
coach-better-tile = { $result ->
    [win] Besser war die { $tile }: Sie gewinnt mit +{ $by }.
    [tie] Besser war die { $tile }: Sie hält remis.
   *[loss] Besser war die { $tile }: Sie verliert mit −{ $by }.
}
coach-refuted = { $result ->
    [win] Die { $tile } gewinnt mit +{ $by }, wenn ich mit der { $reply } antworte.
    [tie] Die { $tile } endet remis, wenn ich mit der { $reply } antworte.
   *[loss] Die { $tile } verliert mit −{ $by }, wenn ich mit der { $reply } antworte.
}
coach-trap-for = { $result ->
    [win] Bei perfektem Spiel gewinnt sie mit +{ $by }, und sie stellt { $name } die meisten Fallen.
    [tie] Bei perfektem Spiel hält sie remis, und sie stellt { $name } die meisten Fallen.
   *[loss] Bei perfektem Spiel verliert sie mit −{ $by }, und sie stellt { $name } die meisten Fallen.
}
coach-refuted-by = { $result ->
    [win] Die { $tile } gewinnt mit +{ $by }, wenn { $name } mit der { $reply } antwortet.
    [tie] Die { $tile } endet remis, wenn { $name } mit der { $reply } antwortet.
   *[loss] Die { $tile } verliert mit −{ $by }, wenn { $name } mit der { $reply } antwortet.
}
coach-ends-round = { $result ->
    [win] Die { $tile } beendet die Runde und gewinnt mit +{ $by }.
    [tie] Die { $tile } beendet die Runde remis.
   *[loss] Die { $tile } beendet die Runde und verliert mit −{ $by }.
}
coach-reply = { $result ->
    [win] Bei perfektem Spiel gewinnt diese Karte mit +{ $by }.
    [tie] Bei perfektem Spiel hält diese Karte remis.
   *[loss] Bei perfektem Spiel verliert diese Karte mit −{ $by }.
}
coach-slip = { $best ->
    [win] { $result ->
        [tie] Ein Patzer: Die { $better } gewinnt mit +{ $best_by }, die { $tile } hält nur remis.
       *[loss] Ein Patzer: Die { $better } gewinnt mit +{ $best_by }, die { $tile } verliert mit −{ $by }.
    }
    [tie] Ein Patzer: Die { $better } hält remis, die { $tile } verliert mit −{ $by }.
   *[loss] Ein Patzer: Die { $better } verliert mit −{ $best_by }, die { $tile } aber mit −{ $by }.
}
coach-mark-adds = { $mark } auf der { $tile } gibt { $bonus } extra.
coach-lifebuoy-saves = Dank Rettung bringt die { $tile } noch { $points }.
coach-mark-missed = { $mark } auf der { $tile } hätte { $bonus } extra gegeben.
coach-lifebuoy-missed = Dank Rettung hätte die { $tile } noch { $points } gebracht.
coach-answer-mark-adds = { $mark } gibt dieser Antwort { $bonus } extra.
coach-answer-lifebuoy-saves = Dank Rettung bringt diese Antwort noch { $points }.

## The coach at an officer's table, where $by is the margin over both rounds

coach-table-best = { $result ->
    [win] Bei bestem Spiel gewinnt sie den Tisch mit +{ $by }, und keine Karte ist besser.
    [tie] Bei bestem Spiel hält sie den Tisch remis, und keine Karte ist besser.
   *[loss] Bei bestem Spiel verliert sie den Tisch mit −{ $by }, und keine Karte ist besser.
}
coach-table-fine = { $result ->
    [win] Bei bestem Spiel gewinnt sie den Tisch mit +{ $by }.
    [tie] Bei bestem Spiel hält sie den Tisch remis.
   *[loss] Bei bestem Spiel verliert sie den Tisch mit −{ $by }.
}
coach-table-better = { $result ->
    [win] Besser war die { $tile }: Sie gewinnt ihn mit +{ $by }.
    [tie] Besser war die { $tile }: Sie hält ihn remis.
   *[loss] Besser war die { $tile }: Sie verliert ihn mit −{ $by }.
}
coach-table-refuted = { $result ->
    [tie] Auf die { $tile } spielt der { $officer } die { $reply }, und der Tisch endet bestenfalls remis.
   *[loss] Auf die { $tile } spielt der { $officer } die { $reply }, und der Tisch endet bestenfalls mit −{ $by }.
}
coach-table-ends-round = { $result ->
    [tie] Die { $tile } beendet die Runde, und der Tisch endet bestenfalls remis.
   *[loss] Die { $tile } beendet die Runde und verliert den Tisch, bestenfalls mit −{ $by }.
}
coach-table-habit = So spielt der { $officer }: { $habit }
coach-table-reply = { $result ->
    [win] Ab hier ist der Tisch mit +{ $by } zu gewinnen.
    [tie] Ab hier endet der Tisch bestenfalls remis.
   *[loss] Ab hier ist der Tisch verloren, bestenfalls mit −{ $by }.
}

## The coach on a shot or a power

coach-you-hit = Du triffst { $square }
coach-you-missed = Dein Fehlschuss auf { $square }
coach-player-hit = { $name } trifft { $square }
coach-player-missed = { $name }: Fehlschuss auf { $square }
coach-missile = Rakete auf { $square }
coach-drone = Drohne über { $line }
coach-coordinates = Koordinaten
coach-shot-chance = Die Chance lag bei { $chance }.
coach-shot-shade-likelier = { $square } war eine Spur besser.
coach-shot-better = Besser war { $square }, mit { $chance }.
coach-shot-likeliest = Kein Feld versprach mehr.
coach-shot-as-good = Das ist so gut wie das beste Feld, { $square } mit { $chance }.
coach-shot-lucky = Der Treffer war Glück.
coach-shot-unlucky = Der Fehlschuss war Pech.
coach-your-salvo = Deine Salve: { $hits } von { $shots } im Ziel
coach-player-salvo = Salve von { $name }: { $hits } von { $shots } im Ziel
coach-salvo-expected = Sie versprach { $expected } Treffer.
coach-salvo-better = Als Ganzes war sie { $share } einer besseren wert: { $squares }.
coach-salvo-better-begins = Als Ganzes war sie { $share } einer besseren wert, die { $squares } enthält.
coach-salvo-best = Als Ganzes versprach keine Salve viel mehr.
coach-missile-scored = Sie versprach { $expected } neue Treffer und brachte { $hits }.
coach-missile-shade-more = { $square } versprach eine Spur mehr.
coach-missile-better = Besser war { $square }, mit { $expected }.
coach-missile-best = Kein Ziel versprach viel mehr.
coach-drone-counted = Sie zählte { $count }.
coach-drone-better = Ein Flug lohnt sich, wo am meisten unklar ist. Besser war { $line }: Diese Linie bot nur { $share } davon.
coach-drone-best = Ein Flug lohnt sich, wo am meisten unklar ist, und keine Linie bot viel mehr.
coach-coordinates-worth = Sie zeigen das kürzeste Boot, das mit Schüssen am schwersten zu finden ist.

## The store. A $cause is a whole clause, such as one of those in the next group.

store-cannot-save = Wardroom kann nicht speichern ({ $place }): { $cause }. Spielen kannst du trotzdem.
store-cannot-lock = Wardroom kann den Speicherort nicht sperren ({ $place }): { $cause }. Starte das Spiel nicht mehrfach zugleich.
store-moves-dropped = Der Speicher ist voll ({ $place }), daher lassen sich deine ältesten Partien nicht mehr analysieren. Ihre Ergebnisse, die Ranglisten und deine Statistik bleiben erhalten.
store-left-alone = { $name } ist nicht lesbar und bleibt unverändert: { $cause }.
store-set-aside = { $name } war nicht lesbar und bleibt als { $spare } erhalten: { $cause }.
store-not-exported = { $name } fehlt im Export: { $cause }.
store-place-browser = dieser Browser
store-place-memory = Arbeitsspeicher
store-line-is-no-win = Zeile { $number } von { $file } ({ $start }) besteht nicht aus Schüssen, Datum und Name. { $others ->
        [0] Sie bleibt erhalten, wird aber nicht gewertet.
       *[other] Sie und { $others } weitere bleiben erhalten, werden aber nicht gewertet.
    }
store-line-is-not-utf8 = Zeile { $number } von { $file } ist kein UTF-8, der Name kann also falsch aussehen. { $others ->
        [0] Sie bleibt erhalten und wird gewertet.
       *[other] Sie und { $others } weitere bleiben erhalten und werden gewertet.
    }
store-imported-nothing = Importiert. Alle Partien waren schon vorhanden.
store-imported = Importiert: { $games ->
        [one] { $games } frühere Partie
       *[other] { $games } frühere Partien
    } und { $saves ->
        [one] { $saves } Spielstand
       *[other] { $saves } Spielstände
    }.
store-imported-players = Wer sich anmeldet, sieht die eigenen: { $names }.

## Why something cannot be stored, read or imported. Each follows a colon.

store-blocked = Der Speicher ist gesperrt
store-full-or-blocked = Der Speicher ist voll oder gesperrt
store-oversized = { $name } würde die Grenze von 1 MiB überschreiten
store-illegal-game = Die Partie darin verstößt gegen die Regeln
store-unknown-name = Eine solche Datei gehört nicht in einen Datenordner
store-export-too-large = Die Datei ist größer als die erlaubten { $mebibytes } MiB
store-not-an-export = Das ist kein Export, denn die Liste „{"files"}“ fehlt
store-export-has-bad-file = { $name } darin ist nicht lesbar: { $cause }

## The command line's help

usage-about = 21 mit Primzahlen, Seeschlacht und Bootsjagd. Ohne Befehl öffnet sich das Fenster
usage-heading = Aufruf:
usage-commands = Befehle:
usage-arguments = Argumente:
usage-options = Optionen:
usage-help = Die Hilfe ausgeben
usage-help-command = Diese Hilfe oder die eines Befehls ausgeben
usage-version = Die Version ausgeben
usage-default = { $help } [Standard: { $value }]
usage-values = { $help } [mögliche Werte: { $values }]
usage-unknown = { $word } ist hier weder Befehl noch Option.
usage-missing = Es fehlt: { $word }.
usage-bad-value = { $word } kann nicht „{ $value }“ sein.
usage-conflict = { $word } geht nicht zusammen mit { $other }.
usage-see-help = Mehr steht unter {"--help"}.
usage-seed = Allen Zufall wiederholbar machen
usage-data-dir = Name und Spielstände hier ablegen [Umgebung: {"WARDROOM_DATA_DIR"}]
usage-json = Ein JSON-Objekt ausgeben ({"solve"}, {"replay"}, {"records"} und {"arena"})
usage-level = Die Stufe für {"solve"}, {"engine"} und {"arena"}: {"easy"}, {"normal"}, {"hard"} oder {"impossible"}
usage-target = Die Summe, die bei {"solve"} und {"arena"} die Runde beendet, von 15 bis 30
usage-language = Die Sprache: { $tags }
usage-open = Eine Mitschrift oder den Link dazu im Fenster öffnen: weiterspielen oder analysieren
usage-text = Im Terminal spielen
usage-join = Den freien Platz einer Online-Partie einnehmen oder zum eigenen zurückkehren
usage-join-link = Der Link des Raums oder, wenn ein Server eingetragen ist, sein Code
usage-join-text = Im Terminal statt im Fenster spielen
usage-solve = Die Runde „21 mit Primzahlen“ analysieren, die mit diesen Karten begann
usage-solve-record = Die letzte Runde dieser Mitschrift analysieren, oder - für die Standardeingabe
usage-target-and-record = Eine Mitschrift hat ihr eigenes Ziel, daher passt {"--target"} nicht zu {"--record"}.
usage-replay = Eine Mitschrift im Spiel nachspielen und das Ergebnis ausgeben
usage-replay-file = Eine Mitschrift, oder - für die Standardeingabe
usage-records = Die Ranglisten und die Statistik aller Spieler ausgeben
usage-export = Den ganzen Datenordner in eine Datei schreiben
usage-export-file = Die Zieldatei, oder - für die Standardausgabe
usage-import = Partien und Ergebnisse eines Exports in den Datenordner übernehmen
usage-import-file = Ein Export, oder - für die Standardeingabe
usage-engine = Über Standardein- und -ausgabe als Gegner auf See spielen
usage-engine-hide = „Unmöglich“ versteckt seine Flotten auch mit Seed, der sonst zufällige ergibt
usage-arena = Eine Stufe messen oder ein Programm, das das Engine-Protokoll spricht
usage-games = Die Zahl der Partien, mit {"--primes"} die der Runden je Stufenpaar
usage-rules = Das Regelwerk, dessen Teile die folgenden Optionen ändern können
usage-fleet = Die Längen der Schiffe [Standard: die des Regelwerks]
usage-side = Die Seitenlänge des Bretts
usage-layout = Wie die Flotten aufgestellt werden
usage-hide-wrecks = Beim Versenken nur die Länge des Schiffs nennen
usage-apart = Schiffe dürfen sich nicht berühren, auch nicht über Eck
usage-turn = Was ein Zug ist, und damit, ob Schüsse, Fehlschüsse oder Salven zählen
usage-counting = Statt einer Stufe das bloße Zählen der Liegeplätze messen
usage-hiding = Das Zählen der Liegeplätze und jede Stufe gegen die Flotten jeder Stufe messen
usage-match = Die Partien je Match. Jedes Match beginnt mit einem neuen Schützen, der nichts gelernt hat
usage-threads = Wie viele Matches zugleich laufen [Standard: eines je Kern]
usage-timeout = Wie lange ein Programm für eine Antwort brauchen darf
usage-campaign = Ganze Kampagnen von „Die Offiziere“ mit simulierten Spielern spielen
usage-rank = Der Rang dieser Kampagnen, von 1 bis 5
usage-deals = Messen, wie lange die Prüfung der Zufallsblätter dauert
usage-primes = Die Stufen von „21 mit Primzahlen“ gegeneinander spielen lassen
usage-program = Ein Programm samt Argumenten, das statt einer Stufe gemessen wird
usage-bad-length = Eine Seite oder Länge ist eine Zahl von 1 bis { $most }.
usage-unknown-language = Die Sprachen sind { $tags }.

## The commands. A failure follows "wardroom: ", and so starts in lower case.

command-standard-input = Standardeingabe
command-link = Link
command-no-home = es gibt keinen Benutzerordner für die Partien. {"--data-dir"} nennt einen anderen Ort.
command-cannot-join = kann „{ $link }“ nicht beitreten. { $cause }
command-no-server = kein Server ist eingetragen, daher reicht der Code { $code } nicht. Gib den ganzen Link des Raums an.
command-cannot-play = kann unter { $link } nicht spielen. { $cause }
command-cannot-read = kann { $input } nicht lesen: { $cause }
command-cannot-use = kann { $input } nicht verwenden: { $cause }
command-illegal-record = in { $input }: { $cause }
command-solve-at-sea = kann { $input } nicht lösen: Das ist eine Partie auf See, und lösen lässt sich nur „21 mit Primzahlen“
command-solve-no-round = kann { $input } nicht lösen: Darin wurde noch keine Runde gegeben
command-cannot-write = kann { $file } nicht schreiben: { $cause }
command-own-file = kann { $file } nicht schreiben: Die Datei gehört zum Datenordner selbst
command-cannot-export = kann keinen Export erstellen: { $cause }
command-cannot-import = kann { $input } nicht importieren: { $cause }
command-partly-imported = nicht alles aus { $input } ließ sich speichern. Ein neuer Import ergänzt den Rest.
command-illegal-move = Zug { $number } ist ungültig. { $rule }
command-not-a-tile = Zug { $number } ist ungültig. { $word } ist keine Karte. Die Karten sind { $tiles }.
command-line-too-long = Diese Zeile ist länger als die erlaubten { $limit } Bytes.
command-window-failed = { $cause } Das Fenster ist nicht nutzbar, daher geht es im Terminal weiter.
command-no-window = Dieser Build hat kein Fenster, daher geht es im Terminal weiter.
command-exported = Nach { $file } exportiert.
replay-unfinished = Die Partie ist nicht beendet
replay-verdict = { $headline }. { $rounds }
replay-resigned = { $name } hat aufgegeben.
replay-table = { $round }, gegen den { $name }
replay-campaign-won = Die Kampagne ist gewonnen
replay-campaign-lost = Die Kampagne ist verloren
replay-campaign-unfinished = Die Kampagne ist nicht beendet
replay-voyage = { $headline }. Rang { $rank }. Besiegte Offiziere: { $beaten }. Brennende Laternen: { $lit }.
solve-total = Summe { $total }: { $distance }.
solve-first-to-play = Die erste Seite ist am Zug. Bei perfektem Spiel, vor dem Bonus:
solve-second-to-play = Die zweite Seite ist am Zug. Bei perfektem Spiel, vor dem Bonus:
solve-ties = { $tile } hält remis
solve-wins = { $tile } gewinnt mit +{ $margin }
solve-loses = { $tile } verliert mit −{ $margin }
solve-says = { $level } sagt: { $reason }
solve-over = Die Runde ist vorbei. Vor dem Bonus hat die erste Seite { $first } und die zweite { $second }.

## The server's help

usage-serve = Online-Partien leiten und die Webseite ausliefern
usage-listen = Adresse und Port für Verbindungen. Port 0 nimmt einen freien
usage-site = Die Webseite aus diesem Ordner ausliefern
usage-trust-proxy = Die Adresse jedes Clients dem letzten Eintrag von {"X-Forwarded-For"} entnehmen
usage-max-rooms = Höchstzahl der Räume insgesamt
usage-max-connections = Höchstzahl der Verbindungen insgesamt
usage-max-database = Höchstgröße der Datenbank in Mebibyte
usage-connections-per-address = Höchstzahl der Verbindungen je Adresse
usage-rooms-per-address = Höchstzahl neuer Räume je Adresse und Tag
usage-wrong-codes-per-address = Höchstzahl falscher Codes je Adresse und Stunde
usage-messages-per-second = Höchstzahl der Nachrichten je Verbindung und Sekunde
usage-idle-days = Wie viele Tage ein ungenutzter Raum bestehen bleibt
usage-unjoined-hours = Wie viele Stunden ein Raum bestehen bleibt, dem niemand beitritt
usage-bad-address = Zu einer Adresse gehört ein Port, wie in 127.0.0.1:2121.

## The server. Scripts read the address from the end of its first line, so that must stay there.

serve-listening = Erreichbar unter { $address }
serve-cannot-listen = kann auf { $address } keine Verbindungen annehmen: { $cause }
serve-cannot-start = kann den Server nicht starten: { $cause }
serve-cannot-open = kann { $file } nicht öffnen: { $cause }
serve-database-in-use = ein anderer Server verwendet { $file }
serve-database-newer = { $file } stammt aus einer neueren Version von Wardroom
serve-database-failed = Züge werden abgelehnt, weil die Datenbank ausgefallen ist: { $cause }
serve-room-damaged = Raum { $code } ist in der Datenbank beschädigt
serve-few-files = das Systemlimit für offene Dateien erlaubt nur { $most } Verbindungen

## What the server refuses

denial-protocol = Dieser Server spricht Protokoll { $spoken }, nicht { $asked }.
denial-malformed = Das ist keine Nachricht: { $detail }
denial-not-text = Eine Nachricht ist ein Text-Frame in UTF-8.
denial-frame-too-long = Dieser Frame ist länger als die erlaubten { $limit } Bytes.
denial-not-seated = Nimm erst Platz, mit {"create"}, {"join"} oder {"resume"}.
denial-already-seated = Diese Verbindung hat schon einen Platz.
denial-not-a-tile = Ein Zug ist in diesem Spiel der Wert einer Karte.
denial-no-fleets = In diesem Spiel gibt es keine Flotten.
denial-already-placed = Deine Flotte ist schon aufgestellt.
denial-not-begun = Die Partie hat noch nicht begonnen.
denial-not-over = Eine Revanche gibt es erst nach der Partie.
denial-stale = Dieser Zug passt nicht zum Stand der Partie: Als Nächstes kommt Nummer { $due }.
denial-too-many-messages = Die Nachrichten kommen zu schnell. Warte kurz.
denial-too-many-signals = Das sind zu viele Signale. Warte kurz.
denial-too-many-connections = Deine Adresse hat zu viele Verbindungen zu diesem Server.
denial-too-many-rooms = Deine Adresse hat zu viele Räume geöffnet. Versuch es in ein paar Minuten wieder.
denial-too-many-wrong-codes = Von deiner Adresse kamen zu viele falsche Codes. Versuch es in ein paar Minuten wieder.
denial-crowded = Der Server kann keine weiteren Verbindungen annehmen. Versuch es später.
denial-fault = Auf dem Server gab es einen Systemfehler, alles bleibt, wie es war. Versuch es noch einmal.

## A server's own pages, and hosting from the game

site-no-page = unter { $file } liegt keine Webseite: { $cause }. {"--site"} erwartet den Ordner {"page"} eines Releases oder {"dist"} eines Builds.
site-welcome-title = Ein Wardroom-Server
site-welcome = Um hier mit Freunden zu spielen, öffne Wardroom und trag diesen Server in den Optionen ein:
site-invitation-title = Du bist zu Wardroom eingeladen
site-invitation-window = Füge diesen Link in Wardroom unter „Code erhalten?“ ein
site-invitation-command = Oder starte:
site-invitation-no-page = Du brauchst das Spiel selbst, denn dieser Server hat keine Webseite zum Spielen.
site-this-address = die Adresse dieser Seite
site-bad-code-title = Dieser Link stimmt nicht
site-bad-code = Der Link eines Raums endet auf einen Code aus sechs Buchstaben. Lass ihn dir noch einmal schicken.
hosting-no-network = Dieses Gerät ist in keinem lokalen Netz. Geh ins selbe WLAN wie dein Freund oder trag einen Server ein.
hosting-moved = Dein Freund sucht diese Partie unter { $server }, doch diese Adresse hat das Gerät nicht mehr. Geh zurück in jenes Netz oder beginne eine neue Partie.
hosting-no-folder = Zum Hosten fehlt ein Datenordner.
hosting-bad-address = { $variable } muss eine IP-Adresse dieses Geräts sein, nicht { $text }.
hosting-cannot-start = Dieses Gerät kann nicht hosten: { $cause }

## The arena

arena-progress = { $done }/{ $all }, noch { $time }
arena-primes-heading = 21 mit Primzahlen bis { $target }: { $rounds } Runden je Paar, Seed { $seed }
arena-pairing = { $level } gegen { $against } Siege { $won } % ± { $error }, Remis { $tied } %, Niederlagen { $lost } %
arena-campaign-heading = Die Offiziere auf Rang { $rank }: { $games } Kampagnen je Spieler, Seed { $seed }
arena-looks-ahead = { $depth } voraus
arena-careless = achtlos
arena-cleared = { $player } schaffte { $share } % ± { $error } und besiegte im Mittel { $beaten } Offiziere
arena-deals-heading = Prüfung von { $games } Verteilungen je Art, Seed { $seed }
arena-deals-starting = { $level }, Vorhand
arena-deals-second = { $level }, Hinterhand
arena-deals-equals = Zu zweit
arena-deals = { $sort } { $fair } % der Ziehungen sind fair; Mittel { $mean } ms, 99. Perzentil { $high }, längster Abschnitt { $slice }
arena-sea-heading = { $wrecks ->
        [hidden] { $shooter }: { $games } × Flotte { $fleet } auf { $side } × { $side }, { $layout }, Wracks verdeckt, Seed { $seed }
       *[shown] { $shooter }: { $games } × Flotte { $fleet } auf { $side } × { $side }, { $layout }, Wracks sichtbar, Seed { $seed }
    }
arena-hiding-heading = { $measure ->
        [misses] Fehlschüsse im Mittel: { $games } × Flotte { $fleet } auf { $side } × { $side }, in Matches zu je { $bout }, Seed { $seed }
        [salvos] Salven im Mittel: { $games } × Flotte { $fleet } auf { $side } × { $side }, in Matches zu je { $bout }, Seed { $seed }
       *[shots] Schüsse im Mittel: { $games } × Flotte { $fleet } auf { $side } × { $side }, in Matches zu je { $bout }, Seed { $seed }
    }
arena-hider = Gegen die Flotten von „{ $level }“, aufgestellt in je { $time } ms:
arena-counting = Plätze zählen
arena-apart = Keine Schiffe berühren sich.
arena-scores = { $measure ->
        [misses] Fehlschüsse: Mittel { $mean }, Median { $median }, Minimum { $best }, Maximum { $worst }
        [salvos] Salven zu je { $size }: Mittel { $mean }, Median { $median }, Minimum { $best }, Maximum { $worst }
       *[shots] Schüsse: Mittel { $mean }, Median { $median }, Minimum { $best }, Maximum { $worst }
    }
arena-time = Zeit: { $game } ms je Partie; je Zug { $mean } ms, 99. Perzentil { $high }, Maximum { $worst }
arena-fleet-too-large = diese Flotte passt nicht aufs Brett
arena-ship-too-long = ein Schiff der Länge { $length } passt nicht auf eine Seite von { $side }
arena-no-layout = für diese Flotte fand sich keine Aufstellung der Art { $layout }
arena-cannot-start = kann { $program } nicht starten: { $cause }
arena-foul = in Partie { $game }, Zug { $shot }: { $foul }. Der Seed war { $seed }.
arena-refused = Der Schütze antwortete auf { $request } mit { $reply }
arena-long-reply = Der Schütze antwortete auf { $request } mit einer Zeile über 4 KiB
arena-not-reading = Der Schütze las { $request } nicht binnen { $seconds } s: Er antwortet, ohne zu lesen
arena-no-answer = Der Schütze antwortete auf { $request } nicht binnen { $seconds } s
arena-stopped = Der Schütze brach ab, ohne auf { $request } zu antworten
arena-exited = Der Schütze brach ab, ohne auf { $request } zu antworten ({ $status })
arena-no-square = Der Schütze schoss auf { $reply }, was kein Feld des Bretts ist
arena-same-square = Der Schütze schoss zum zweiten Mal auf { $square }
arena-clear-square = Der Schütze schoss auf { $square }, das frei ist, weil es an ein Wrack grenzt
arena-salvo-size = Der Schütze schoss auf { $reply }, fällig war aber eine Salve von { $due }

## The window: names of keys

key-enter = Enter
key-escape = Esc
key-space = Leertaste
key-delete = Entf
key-backspace = Rücktaste
key-home = Pos1
key-end = Ende
key-page-up = Bild auf
key-page-down = Bild ab

## The window: controls

field-less = { $label }, { $value }: weniger
field-more = { $label }, { $value }: mehr
field-off = Aus
field-on = An
field-named = { $label }: { $value }
button-with-detail = { $label }. { $detail }
bar-status = { $status } · { $detail }

## The window: the list of keys

keys-title = Tasten
keys-here = Hier
keys-everywhere = Überall
keys-tabs = Tab, Umschalt+Tab
keys-page-up-and-down = Bild auf, ab
keys-arrows = Pfeile
keys-digits = 1 bis 9
keys-mac-full-screen = Control+Command+F
keys-move-focus = Knopf wählen
keys-confirm = Ihn oder Hauptknopf drücken
keys-back = Zurück oder Pause
keys-scroll = Scrollen
keys-full-screen = Vollbild
keys-this-list = Diese Liste
keys-step = Zug um Zug blättern
keys-jump = Ganze Partie, letzter Zug
keys-next-mistake = Nächster Fehler
keys-try-again = Neuer Versuch
keys-share = Teilen
keys-play-tile = Diese Karte spielen
keys-choose-tile = Karte wählen und spielen
keys-explain-tile = Mit Zeichen: Karte lesen
keys-signal = Signal senden
keys-lay-out = Mit Zeichen: probieren
keys-review-round = Beendete Runde analysieren
keys-next-ship = Nächstes Schiff
keys-move-ship = Bewegen
keys-turn-ship = Drehen
keys-tell-squares = Zu zweit: Felder vorlesen
keys-remove-ship = Zurück ins Dock
keys-shuffle-or-clear = Flotte mischen oder leeren
keys-aim = Zielen und feuern
keys-aim-salvo = Schuss der Salve setzen
keys-take-back-shot = Den letzten zurücknehmen
keys-powers = Die Extras der Bootsjagd
keys-review-game = Beendete Partie analysieren
keys-menu-entries = Anmelden, Spielen, Hilfe, Ende
keys-menu-saves = Weiter, alle Spielstände
keys-menu-extras = Rätsel, Logbuch, Optionen
keys-menu-daily = Tagesmission
keys-ways = Spielart wählen
keys-options = Mehr Auswahl
keys-rounds-or-rules = Runden oder Regeln auf See wählen
keys-digits-up-to = 1 bis { $last }
keys-open-tab = Reiter öffnen
keys-turn-page = Umblättern
keys-guide = Die Lernrunde
keys-continue = Partie fortsetzen
keys-other-player = Anderer Spieler
keys-open-game = Geteilte Partie öffnen
keys-forget = Vergiss mich

## The window: pause

pause-title = Pause
pause-saved = Deine Partie ist gespeichert. Im Menü geht es weiter.
pause-unsaved = Speichern geht hier nicht, die Partie hält also nur bis zum Beenden.
pause-resume = Weiterspielen
pause-back-to-review = Zurück zur Analyse
pause-how-to-play = Anleitung
pause-resign = { $name } gibt auf
pause-main-menu = Hauptmenü
pause-room = Raum { $code }
pause-online = Wenn du gehst, wartet die Partie.
    Im Menü geht es weiter.
pause-hosted = Dieses Gerät ist der Host. Wenn du gehst, kann { $name } erst spielen, sobald du die Partie im Menü fortsetzt.
pause-resign-own = Aufgeben
pause-leave = Gehen

## The window: settings

settings-sound = Ton
settings-motion = Bewegung
settings-display = Anzeige
settings-backup = Backup
settings-volume = Lautstärke
settings-volume-note = Von 1 bis 10
settings-mute = Stumm
settings-mute-note = Gar kein Ton
settings-speed = Tempo
settings-speed-note = In Prozent
settings-reduced-motion = Wenig Bewegung
settings-reduced-motion-note = Nichts fliegt oder wackelt
settings-size = Anzeigegröße
settings-size-note = In Prozent, wenn es passt
settings-high-contrast = Hoher Kontrast
settings-high-contrast-note = Weiß auf Schwarz
settings-games = Deine Partien
settings-games-note = In einer Datei
settings-export = Export
settings-import = Import
settings-about = Info
settings-language = Sprache
settings-language-note = Language
settings-language-automatic = Automatisch
settings-language-no-font = Für { $language } fehlt diesem Computer eine Schrift. Installiere eine, etwa Noto Sans CJK.
settings-online = Online
settings-server = Server
settings-no-server = Keiner

## The window: about

about-title = Wardroom { $version }
about-licence = Code, Grafik und Klänge stehen unter der MIT-Lizenz.
about-typefaces = Schriften
about-typeface-credits = Inter von den Inter Project Authors, Libertinus Serif von den Libertinus Project Authors und im Web Noto Sans SC von Adobe und Google. Alle stehen unter der SIL Open Font License 1.1.
about-built-with = Gebaut mit
about-others = Diese bringen weitere mit, darunter egui und wgpu. Die Datei {"licences.txt"}, in jedem Release und neben der Webseite, nennt alle samt ihren Lizenzen.

## The window: notices

notice-title = Hinweis
notice-dismiss = OK

## The window: what a screen reader hears

narration-sentence = { $words }.
narration-button = { $label }: Schaltfläche
narration-button-selected = { $label }: Schaltfläche, ausgewählt
narration-button-disabled = { $label }: Schaltfläche: deaktiviert
narration-button-disabled-selected = { $label }: Schaltfläche: deaktiviert, ausgewählt

## The window: files

file-dialog-open = Partie öffnen
file-dialog-import = Partien importieren
file-dialog-export = Partien exportieren
file-dialog-our-files = Wardroom-Dateien
file-dialog-all-files = Alle Dateien
file-dialog-missing = Es ließ sich kein Dateidialog öffnen. Unter Linux braucht er ein Desktop-Portal oder zenity. Die Befehle {"wardroom open"}, {"export"} und {"import"} tun dasselbe ohne Dialog.
file-not-read = { $name } lässt sich nicht lesen: { $cause }.
file-not-opened = { $name } lässt sich nicht öffnen: { $cause }.
file-not-imported = { $name } lässt sich nicht importieren: { $cause }. Nichts wurde geändert.
file-not-written = { $name } lässt sich nicht schreiben: { $cause }.
file-no-export = Der Export ist nicht möglich: { $cause }.
file-exported = Nach { $name } exportiert.

## The window: failures

window-no-display = Es gibt kein Display.
window-dead-display = Kein Display antwortet.
window-no-driver = Kein Grafiktreiber kann das Fenster zeichnen. { $advice }
window-cannot-open = Das Fenster lässt sich nicht öffnen ({ $cause }).
window-graphics-stopped = Die Grafik ist ausgefallen ({ $cause }). Deine Partie ist gespeichert: Starte Wardroom neu. Falls es wieder passiert: { $advice }
window-fault = Wardroom wurde wegen eines Fehlers beendet ({ $cause }). Deine Partie ist gespeichert: Starte Wardroom neu.
window-closed-with-error = Wardroom wurde wegen eines Fehlers beendet (das Fenster schloss sich mit einem Fehler). Deine Partie ist gespeichert: Starte Wardroom neu.
window-driver-advice = Aktualisiere den Grafiktreiber oder das System.
window-driver-advice-linux = Installiere oder aktualisiere einen Vulkan-Treiber: Unter Debian und Ubuntu läuft mesa-vulkan-drivers mit jeder Grafikkarte.

## The web page

web-seed-ignored = Der Seed in der Adresse wird ignoriert. { $rule }
web-language-ignored = Die Sprache in der Adresse wird ignoriert. Wähle { $tags }.
web-link-not-opened = Die Partie in diesem Link lässt sich nicht öffnen: { $cause }.
web-room-not-opened = Der Raum in diesem Link lässt sich nicht betreten: { $cause }.
web-file-not-read = Der Browser konnte { $name } nicht lesen.
web-downloading = Der Export wird als { $name } heruntergeladen.
web-erasure-title = Sichere deine Partien
web-erasure-warning = Dieser Browser kann deine Partien löschen, wenn der Platz knapp wird. Safari tut es nach 7 Tagen ohne Besuch. „Export“ sichert alle in einer Datei, „Import“ holt sie zurück. Beides steht in den Optionen.
web-erasure-not-now = Später
web-farewell-title = Gute Fahrt!
web-farewell-saved = Alles ist gespeichert. Du kannst den Tab schließen.
web-farewell-unsaved = Speichern geht hier nicht: Schließt du den Tab, endet jede laufende Partie.
web-farewell-back = Zurück in die Messe
web-name-field = Dein Name
web-friend-field = Name deines Freundes
web-copy-by-hand = Der Browser wollte das nicht kopieren. Hier kannst du es selbst tun.
web-text-to-copy = Text zum Kopieren
web-graphics-lost = Der Browser hat die Grafik angehalten. Sobald sie wieder läuft, geht es weiter.
web-fault = Wardroom wurde leider wegen eines Fehlers beendet. Die Spielstände sind sicher.
web-try-again = Noch einmal
web-language-not-fetched = { $language } ließ sich nicht laden. Prüfe deine Verbindung.
web-loading = Der Tisch wird gedeckt …
web-starting = Mischen …
web-download = Download
web-download-failed = Der Download ist fehlgeschlagen. Prüfe deine Verbindung.
web-no-webgl = Wardroom braucht WebGL2, das in diesem Browser fehlt oder abgeschaltet ist.
web-no-javascript = Wardroom braucht JavaScript, das abgeschaltet ist.
web-not-started = Wardroom konnte nicht starten: { $cause }

## The menu

menu-greeting = Willkommen an Bord
menu-greeting-by-name = Willkommen an Bord, { $name }
menu-continue = Weiter: { $game }
menu-register = Spieler anmelden
menu-play = Spielen
menu-help = Hilfe
menu-exit = Ende
menu-puzzles = Rätsel
menu-records = Logbuch
menu-other-saves = { $count ->
    [0] Liste
   *[other] { $count } mehr
}

## The daily challenge's ticket

menu-daily = Tagesmission
menu-daily-date = Heute · { $day }
menu-daily-terms = Eine Flotte, 60 Schüsse
menu-daily-deal-terms = Drei Runden, immer härter
menu-daily-again = Noch einmal als Übung
menu-daily-unplayed = Noch offen
menu-daily-under-way = Läuft
menu-daily-won = Sieg mit { $shots } Schuss
menu-daily-lost = Keine Munition mehr
menu-daily-abandoned = Heute aufgegeben
menu-daily-practice = Als Übung gespielt

## A finished daily. $days is how many days in a row the player has finished one.

daily-occasion = { $daily } · { $day }
daily-occasion-streak = { $daily } · { $day } · Serie: { $days ->
    [one] { $days } Tag
   *[other] { $days } Tage
}
daily-paste =
    Wardroom · { $occasion }
    { $symbols } { $score }
daily-paste-practice =
    Wardroom · { $occasion }
    { $symbols } { $score }, als Übung
daily-copy = Kopieren
daily-copied = Kopiert
daily-not-copied = Nicht kopiert
daily-copied-spoken = Das Ergebnis liegt in der Zwischenablage. Es verrät nichts.
daily-not-copied-spoken = Das Ergebnis ließ sich nicht kopieren.
terminal-daily-paste = Zum Weitergeben, denn es verrät nichts:

## Registration

register-title = Spieler anmelden
register-first = Zum Spielen musst du dich anmelden. Wie heißt du?
register-invitation = Wie sollen wir dich am Tisch nennen?
register-another = Gerade spielt { $name }. Ein anderer Name wechselt den Spieler.
register-rule = Ein Name hat { $least } bis { $most } Zeichen.
register-typed = Du hast { $count } getippt.
register-suggestion = Kadett
register-keep-or-type = Behalte den Namen oder tippe deinen.
register-confirm = Anmelden
register-joining-title = Mitspielen
register-joining = Wie sollen wir dich dort am Tisch nennen?
register-joining-first = Du trittst der Partie eines Freundes bei. Wie heißt du?

## Saved games

saves-title = Spielstände
saves-note = Jede Spielart und jeder Online-Raum hat einen eigenen Spielstand. Wähle einen zum Fortsetzen.
saves-numbered = { $number }. { $title }
saves-give-up = Aufgeben
saves-give-up-spoken = Aufgeben: { $title }
saves-placing = beim Aufstellen
saves-placing-named = { $name } stellt auf
saves-between = { $game }, { $one } und { $other }
saves-room-with = { $game }, online mit { $friend }
saves-room-code = { $game }, Raum { $code }
saves-room-unseen = Raum { $code }
saves-room-brief = { $game } mit { $friend }
saves-room-waiting = wartet auf Mitspieler
saves-room-own-fleet = deine Flotte fehlt noch
saves-room-friends-fleet = { $friend } war beim Aufstellen
saves-room-own-turn = { $position }, du bist dran
saves-room-friends-turn = { $position }, zuletzt war { $friend } dran
saves-room-result-owed = vorbei, { $friend } kennt das Ergebnis noch nicht
saves-room-rematch = du willst eine Revanche
saves-room-hosted = { $progress }, hier gehostet
saves-room-forget = Damit gibst du deinen Platz in Raum { $code } auf.
saves-room-closing = Das schließt Raum { $code } für euch beide. Niemand gewinnt, und der Link verfällt.
saves-room-resigning = Damit gibst du die Partie auf, und { $friend } gewinnt. Das ist endgültig.
saves-room-ending = Das beendet die Partie mit { $friend }, die du hostest. Niemand gewinnt sie.
saves-under = { $rules }, { $position }
saves-last-result = dein letztes Ergebnis
saves-over = vorbei, das Ergebnis wartet
saves-round = Runde { $round } von { $rounds }
saves-table = Tisch { $table } von { $tables }
saves-game-at-rank = { $game }, Rang { $rank }
saves-turn = Zug { $turn }
saves-practice = { $position }, Übung
saves-begun = { $progress } · seit { $time }
saves-game-of-day = { $game } vom { $day }
saves-daily = Tagesmission
saves-daily-of-day = Mission vom { $day }
saves-brief = { $game }, { $position }
saves-replacing = Das ersetzt deinen Spielstand: { $title }, { $progress }.
saves-giving-up = Das beendet deine gespeicherte Partie: { $title }, { $progress }.
saves-cost-unbegun = Du hast darin noch nicht gezogen, es bleibt keine Spur.
saves-cost-practice = Die Partie ist eine Übung, es reißt also keine Serie.
saves-cost-for-two = Die Partie gilt dann als abgebrochen, und niemand gewinnt.
saves-cost-daily = Die Partie gilt dann als abgebrochen: Der Versuch des Tages verfällt, und eine Serie reißt.
saves-cost-campaign = Die Seekiste geht dann verloren.
saves-cost-streak = Die Partie gilt dann als abgebrochen, und eine Serie reißt.

## Questions

practice-rule = Ein Tipp oder eine Rücknahme macht die Partie zur Übung: Sie zählt weder für Rangliste noch Serie.
question-play-on = Nein
question-keep = Behalten
question-hint = Tipp nehmen?
question-hint-daily = Ein Tipp verbraucht den einzigen Versuch des Tages und macht ihn zur Übung ohne Wertung.
question-hint-yes = Tipp nehmen
question-undo = Karte zurücknehmen?
question-undo-yes = Zurücknehmen
question-replace = Spielstand ersetzen?
question-replace-yes = Ersetzen
question-host = Partie wieder hosten?
question-host-text = Wardroom ist in deinem lokalen Netz auf Port { $port } erreichbar, bis du die Partie verlässt.
question-host-no = Später
question-host-yes = Hosten
question-resign = Partie aufgeben?
question-resign-text = { $loser } gibt auf, und { $winner } gewinnt. Das ist endgültig.
question-resign-yes = Aufgeben
question-give-up = Diese Partie aufgeben?
question-give-up-placement = Das entfernt die Schiffe, die du bisher gesetzt hast.
question-give-up-placement-for-two = Das entfernt die bisher gesetzten Schiffe eurer Schlacht zu zweit.
question-give-up-yes = Aufgeben
question-start = Neue Partie starten?
question-start-same = Das startet eine eigene neue Partie mit demselben Aufbau: { $game }.
question-start-counts = Sie zählt für dein Logbuch.
question-start-practice = Mit gewähltem Seed ist sie eine Übung.
question-start-no = Später
question-start-yes = Starten

## The list of puzzles

puzzles-title = Rätsel
puzzles-rule = Jede Stellung ist zu gewinnen. Schaffst du es ohne Patzer, gibt es einen Stern.
puzzles-tally = { $solved } von { $count } gelöst
puzzles-stars = { $stars ->
    [one] { $stars } Stern
   *[other] { $stars } Sterne
}
puzzles-play = Rätsel { $number } spielen
puzzles-length = Sieg in { $length }
puzzles-target = Ziel { $target }
puzzles-lower-target = Kleineres Ziel
puzzles-higher-target = Höheres Ziel
puzzles-set = Satz { $set }
puzzles-previous-set = Voriger Satz
puzzles-next-set = Nächster Satz
puzzles-classic = Klassik
puzzles-dealt = Zufallsblatt
puzzles-dealing = Rätsel werden gegeben …
puzzles-spoken-group = { $topic }, { $tally }
puzzles-spoken-open = Rätsel { $number }, Sieg in { $length }
puzzles-spoken-solved = Rätsel { $number }, gelöst
puzzles-spoken-starred = Rätsel { $number }, auf Anhieb gelöst
puzzles-printed-group = { $topic }, { $tally }:
puzzles-printed-key = Ein + steht für gelöst, ein * für auf Anhieb gelöst.

## The idea behind a puzzle

idea-land = Punktlandung
idea-land-lesson = Beende die Runde genau auf dem Ziel, mit einer Karte, nach der du vorn liegst.
idea-pay = Die 5 zeitig zahlen
idea-pay-lesson = Spiel deine 5, solange sie passt, dann kostet sie dich keine 3.
idea-bust = Überziehen siegt
idea-bust-lesson = Überziehen bringt nichts, kann die Runde aber beenden, solange du führst.
idea-shut-out = Die 5 aussperren
idea-shut-out-lesson = Treib die Summe hoch, bis die 5 der Gegenseite nicht mehr passt.
idea-squeeze = Zugzwang
idea-squeeze-lesson = Spiel eine stille Karte, nach der jede Antwort verliert.
idea-long-win = Langer Atem
idea-long-win-lesson = Der Sieg ist noch weit. Halte ihn fest, Zug um Zug.

## The grade of a puzzle from dealt hands. $depth counts the tiles of both sides.

depth = Denk { $depth } voraus
depth-lesson = { $depth ->
    [1] Eine Karte beendet die Runde zu deinen Gunsten. Zähl die Zeichen und jede offene 5.
    [2] Nach der richtigen Karte beendet jede Antwort die Runde zu deinen Gunsten.
    [3] Deine Karte, die Antwort und eine von dir zum Abschluss.
    [4] Zwei Karten von dir, zwei Antworten, und die Runde ist gewonnen.
    [5] Drei Karten von dir, jede auf alle Antworten gefasst.
   *[other] Der Sieg ist { $depth } Karten entfernt, und die erste entscheidet.
}

## The set-up

setup-level-prompt = Stufe
setup-mode = Modus
setup-back = ‹ Zurück
setup-start = Start
setup-continue = Fortsetzen
setup-options = Anpassen
setup-ranking = Rangliste
setup-ranking-empty = Noch steht niemand auf der Liste. Der erste Platz ist zu haben.
setup-saved = Gespeichert · { $position }
setup-saved-short = Läuft
setup-chosen-seed = Mit gewähltem Seed ist dies eine Übung ohne Wertung.

## The set-up of 21 With Primes

setup-primes-tagline = Ein Duell mit fünf Karten
setup-classic = Klassik
setup-classic-tagline = Dieselben fünf Karten für beide
setup-summary-target = Ziel { $target }
setup-summary-rounds = { $count ->
    [one] { $count } Runde
   *[other] { $count } Runden
}
setup-rounds = Runden
setup-rounds-note = Von { $least } bis { $most }
setup-rounds-prompt = Runden, { $least } bis { $most }
setup-primes-easy = Spielt nach Faustregeln und denkt nie an deine Antwort.
setup-primes-normal = Denkt an deine Antwort, verschenkt aber Punkte.
setup-primes-hard = Denkt vier Karten voraus und bestraft fast jeden Patzer.
setup-primes-impossible = Hat das Spiel gelöst und stellt selbst im Verlieren Fallen.
setup-house-rules = Hausregeln
setup-house-rules-remark = Bei perfektem Spiel gewinnt, wer die Runde beginnt. Jede der Regeln gleicht das aus.
setup-alternate = Im Wechsel beginnen
setup-alternate-note = Münze nur in Runde 1
setup-alternate-prompt = Hausregel: im Wechsel beginnen?
setup-target = Ziel
setup-target-note = 22 bis 28 ist am fairsten
setup-target-prompt = Hausregel: Ziel, { $least } bis { $most }
setup-guide = Lernrunde
setup-guide-tagline = Das Spiel in einer kurzen Runde
setup-guide-terms = Wer mehr Punkte hat, siegt; 21 beendet nur die Runde. Jede Karte wird dir erklärt.
setup-skip-guide = Gleich zu Klassik
setup-puzzles-tagline = Finde die Karte, die gewinnt
setup-puzzles-terms = Jedes Rätsel ist eine Runde, die noch zu gewinnen ist. Versuch es, sooft du magst.

## The set-up of dealt hands, the daily deal and The Officers

setup-dealt-tagline = Stets neue Karten und Zeichen
setup-daily-deal-tagline = Drei Runden, für alle gleich
setup-daily-deal-terms = Drei Runden Zufallsblatt gegen Leicht, Normal und Unmöglich. Ein Versuch pro Tag zählt.
setup-officers-tagline = Acht Tische, Smutje bis Admiral
setup-officers-terms = Gewinne von jedem Offizier eine Karte. Du hast { $lanterns } Laternen.
setup-officers-opens = Besiege den Admiral für Rang { $rank }.
setup-officers-continue = Partie fortsetzen
setup-rank = Rang { $rank }
setup-rank-prompt = Rang
setup-rank-first = Drei Laternen, und die ersten drei Offiziere zeigen ihre Antwort.
setup-rank-no-replies = Kein Offizier zeigt seine Antwort.
setup-rank-steep = Die Offiziere haben stärkere Karten und zeigen keine Antwort.
setup-rank-two-lanterns = Nur zwei Laternen, gegen stärkere Karten und ohne gezeigte Antwort.
setup-rank-perfect = Zu allen anderen Härten spielt jeder Offizier perfekt.

## The set-up of Sea Battle

setup-sea-tagline = Schiffe versenken
setup-battle = Schlacht
setup-battle-tagline = Schiffe setzen, dann Schuss um Schuss
setup-battle-description = Deine Flotte gegen die des Computers.
setup-sea-easy = Schießt drauflos und setzt nach Treffern plump nach.
setup-sea-normal = Sucht im Schachbrettmuster und versenkt, was er findet.
setup-sea-hard = Zählt, wie jedes Schiff liegen könnte.
setup-sea-impossible = Denkt voraus und lernt aus Schlachten deine Gewohnheiten.
setup-fleet = Flotte jeder Seite
setup-ships-note = { $length ->
    [one] { $length } Feld, 0 bis { $most }
   *[other] { $length } Felder, 0 bis { $most }
}
setup-ships-prompt = { $length ->
    [6] Flugzeugträger mit 6 Feldern, 0 bis { $most }
    [5] Schlachtschiffe mit 5 Feldern, 0 bis { $most }
    [4] Kreuzer mit 4 Feldern, 0 bis { $most }
    [3] Zerstörer mit 3 Feldern, 0 bis { $most }
    [2] U-Boote mit 2 Feldern, 0 bis { $most }
    [1] Beiboote mit 1 Feld, 0 bis { $most }
   *[other] Schiffe mit { $length } Feldern, 0 bis { $most }
}
setup-ships-limits = Wähle eine Zahl von 0 bis { $most }.
setup-hide-wrecks = Wracks verdeckt
setup-hide-wrecks-note = Das Schiff wird nur genannt
setup-hide-wrecks-prompt = Hausregel: Wracks verdecken?
setup-rules = Regeln
setup-rules-fixed = Eine Mission hat eigene Regeln, für alle gleich.
setup-custom-description = Wähle Flotte und Regeln selbst.
setup-fighting = Die Schlacht
setup-touching-note = Aus: auch nicht über Eck
setup-touching-prompt = Dürfen sich Schiffe berühren?
setup-turn = Ein Zug
setup-turn-one = 1 Schuss
setup-turn-again = Erneut
setup-turn-salvo = Salve
setup-habits = Was er gelernt hat
setup-habits-short = Gelernt
setup-place-ships = Aufstellen
setup-challenge = Mission
setup-challenge-tagline = Eine versteckte Flotte, 60 Schüsse
setup-challenge-description = Versenke eine versteckte Flotte mit 60 Schuss.
setup-challenge-remark = Versenke fünf versteckte Schiffe mit 60 Schuss. Niemand schießt zurück, und ein Sieg kommt in die Rangliste.
setup-daily = Täglich
setup-daily-tagline = Eine Flotte pro Tag, für alle gleich
setup-daily-description = Die heutige Mission, für alle gleich.
setup-daily-terms = Alle haben heute dieselbe Mission. Ein Versuch zählt, ab dem ersten Schuss oder Tipp. Der Tag wechselt um 0 Uhr UTC.
setup-daily-under-way = Dein Versuch läuft. Hier geht er weiter.
setup-daily-begun = { $name } hat den heutigen Versuch begonnen.
setup-daily-practice-under-way = Der heutige Versuch ist verbraucht. Hier geht deine Übung weiter.

## The rules of a battle, each part in a few words

rules-custom = Eigene
rules-line = { $name }: { $turn } · { $other }
rules-fleet = Flotte { $lengths }
rules-no-ships = ohne Schiffe
rules-turn-one = Ein Schuss pro Zug
rules-turn-again = Bei Treffer noch mal
rules-turn-salvo = Ein Schuss je Schiff
rules-touching = Berühren erlaubt
rules-apart = Berühren verboten
rules-wrecks-shown = Wracks sichtbar
rules-wrecks-hidden = Wracks verdeckt

## Two people: the set-up, the invitation and the curtain

setup-two = Zu zweit
setup-two-tagline = An diesem Gerät oder online
setup-hands = Blatt
setup-sea-two-description = Deine Flotte gegen die eines Freundes, hier oder online.
setup-sea-two-remark = An einem Gerät verdeckt ein Vorhang das Aufstellen. Online sieht jeder nur seine Flotte.
invite-question = Wer spielt mit { $name }?
invite-vacant = Ein Freund
invite-toss = Die Münze sagt, wer beginnt
invite-title = Zu zweit spielen
invite-device = An diesem Gerät
invite-device-at-sea = Abwechselnd an einem Gerät. Ein Vorhang verdeckt die Flotten.
invite-device-at-cards = Abwechselnd an einem Gerät, am selben Tisch.
invite-online = Online
invite-online-tagline = Schick einen Link oder Code. Jeder spielt am eigenen Gerät.
invite-their-game = Partie eines Freundes
invite-their-choice = Wer den Raum öffnet, wählt das Spiel.
invite-network = In deinem Netz
invite-network-listens = Dieser Computer ist im lokalen Netz unter { $address } erreichbar, bis du die Partie verlässt.
invite-network-any-browser = Dein Freund braucht nur einen Browser.
invite-network-no-page = Dein Freund braucht auch Wardroom.
invite-host = Hier hosten
invite-server = Auf einem Server
invite-server-named = Der Raum liegt auf { $server }. Dort spielt ihr von überall, auch über Tage.
invite-server-unnamed = Um von überall und über Tage zu spielen, trag einen Wardroom-Server ein, den einer von euch betreibt.
invite-server-unknown = Suche nach einem Spielserver auf dieser Website …
invite-server-absent = Diese Website hat keinen Spielserver und kann keinen Raum öffnen. Spielt an diesem Gerät oder trag einen Server ein.
invite-open = Raum öffnen
invite-use-device = Am Gerät spielen

## Joining a friend's room, and naming a server

menu-join = Mitspielen
join-title = Code erhalten?
join-heading = Einem Raum beitreten
join-how = Tippe die sechs Buchstaben oder füge den Link ein.
join-looks-on = Ein Code wird auf { $server } gesucht.
join-no-server = Füge den Link deines Freundes ein. Damit die sechs Buchstaben reichen, trag erst seinen Server ein.
join-connects = Du betrittst Raum { $code } auf { $server }.
join-field = Code oder Link des Raums
join-server = Server …
join-confirm = Beitreten
server-title = Dein Server
server-field = Adresse des Servers
server-example = Etwa https://wardroom.example
server-about = Dort werden Räume geöffnet und Codes gesucht. Kontakt gibt es nur, wenn du einen Raum öffnest oder betrittst. Leer heißt: keiner.
server-about-on-page = Dort werden Räume geöffnet und Codes gesucht. Bleibt das Feld leer, gilt der Server dieser Seite, falls es einen gibt.
server-name = Server angeben
server-change = Server ändern
server-save = Sichern

## An online room, before its game

room-connecting = Verbinde …
room-connecting-text = Rufe { $server }.
room-open = Dein Raum ist offen
room-share = Nenne deinem Freund den Code oder schick den Link.
room-share-hosted = Schick den Link einem Freund in deinem Netz.
room-code-spelt = Der Raumcode lautet { $letters }.
room-copy = Kopieren
room-copied = Kopiert
room-copy-spoken = Link des Raums kopieren
room-not-copied = Der Link ließ sich nicht kopieren. Du kannst ihn vorlesen.
room-scan = Oder per Handy scannen
room-scan-no-page = Scannen zeigt den Weg hinein
room-fleet = { $name } stellt noch auf
room-fleet-text = Deine Flotte steht. Sobald auch die andere steht, geht es los.
room-rules = { $title }: { $turn } · { $wrecks }
room-unreachable = Keine Verbindung
room-retrying = Wardroom ruft { $server } weiter.
room-missing = Raum unbekannt
room-gone = Auf { $server } gibt es diesen Raum nicht mehr. Vielleicht war er zu lange ungenutzt.
room-full = Der Raum ist voll
room-closed = Raum geschlossen
room-closed-text = Er wurde vor Beginn geschlossen, niemand hat gewonnen oder verloren.
room-elsewhere = Woanders geöffnet
room-ended = Raum nicht nutzbar
room-play-here = Hier weiterspielen
room-other-code = Anderer Code
room-try-again = Noch einmal
room-close = Raum schließen
room-leave = Gehen
room-menu = Hauptmenü
room-seat-own = Du · { $state }
room-seat-free = Noch frei
room-where = Wo er liegt
room-where-server = Auf dem Server { $server }.
room-where-hosted = Auf diesem Computer, erreichbar unter { $server }, bis du gehst.
room-who = Wer hineindarf
room-who-text = Wer Link oder Code zuerst nutzt, bekommt den freien Platz. Niemand braucht ein Konto.
room-leaving = Wenn du gehst
room-leaving-server = Hast du einen Platz, bleibt er dir. Mit „Weiter“ im Menü kommst du zurück.
room-leaving-hosted = Die Partie stoppt und wird gespeichert. „Weiter“ im Menü hostet sie wieder.
curtain-heading = { $name } nimmt das Gerät
curtain-first = { $other }, schau weg, während { $name } aufstellt.
curtain-second = Die Flotte von { $other } ist verdeckt. { $other }, schau weg, während { $name } aufstellt.
curtain-tossed = Die Münze sagt: { $name } beginnt
curtain-swapped = Diesmal schießt { $name } zuerst
curtain-whole = { $heading }. { $text } { $start }.
curtain-open = Ich bin { $name }: Vorhang auf
curtain-key = { $key } öffnet den Vorhang.
curtain-menu = Menü

## The set-up of Battleboats

setup-battleboats = Bootsjagd
setup-battleboats-tagline = Allein auf Jagd, mit Extras
setup-boats-tagline = { $boats } Boote auf { $side } × { $side } Feldern
setup-boats-remark = Versenke eine versteckte Flotte in möglichst wenigen Zügen.
setup-boats-mode = { $boats } Boote auf { $side } × { $side } Feldern, dazu je { $uses }-mal Rakete, Drohne und Koordinaten.

## The help

help-title = Anleitung
help-page = Seite { $page } von { $pages }
help-page-spoken = Seite { $page }: { $title }
help-previous = Vorige
help-guide = In der Lernrunde ausprobieren

## The help's pictures

help-adds = Wert { $value }
help-scores = bringt { $points }
help-you = Du
help-computer = CPU
help-total = Summe { $total }
help-total-bust = { $total }: drüber
help-most-points = Punkte entscheiden
help-only-ends = { $target } beendet nur die Runde
help-penalty = Die 5 behalten kostet 3
help-bonus = Der Rundensieg bringt 5
help-target = Das Ziel ist { $target }
help-take-tile = Nimm die Karte
help-move-mark = Oder ihr Zeichen
help-medal-shots = Bis { $count } Schüsse
help-medal-turns = { $mode }: { $count } Züge

## The help's pages. Each has a title, its gist in one sentence, and a text.

help-goal = Worum es geht
help-example = Ein Beispiel
help-primes-goal = Wer mehr Punkte hat, siegt; 21 beendet nur die Runde.
help-primes-goal-text = Du spielst im Wechsel mit dem Computer je eine Karte. Jede bringt dem, der sie spielt, Punkte und erhöht eure gemeinsame Summe. Die 21 selbst bringt nichts: Du musst am Ende der Runde vorn liegen.
help-tiles = Die Karten
help-tiles-gist = Kleine Karten bringen am meisten.
help-tiles-text = Beide Seiten haben in jeder Runde diese fünf Karten, offen. Die Münze sagt, wer beginnt. Dann spielt ihr abwechselnd eine Karte, Passen gilt nicht. Ihr Wert kommt zur Summe, ihre Punkte bekommt, wer sie spielt.
help-winning = Gewinnen
help-winning-gist = Die Runde endet bei einer Summe von 21 oder mehr.
help-winning-text = Wer dann noch seine 5 hat, verliert 3 Punkte. Wer mehr Punkte hat, gewinnt die Runde und 5 dazu; Gleichstand bringt nichts. Alle Runden werden gespielt, und wer mehr davon gewinnt, holt die Partie. Sonst endet sie remis.
help-round-gist = Du beginnst und gewinnst 19 zu 7.
help-round-text = Deine 3, 5, 1 und 2 bringen 14. Die 1, 7 und 2 des Computers bringen 10, minus 3 für die behaltene 5. Du hast mehr und bekommst den Bonus von 5.
help-bust = Überziehen
help-bust-gist = Treibt eine Karte die Summe über 21, beendet sie die Runde und bringt nichts.
help-bust-text = Überziehen ist immer erlaubt, und auch eine 5 gilt dabei als gespielt. Hier überziehst du mit Absicht und gewinnst vor dem Bonus 4 zu 3, denn der Computer bleibt auf seiner 5 sitzen.
help-house-rules = Hausregeln
help-house-rules-gist = Bei perfektem Spiel gewinnt, wer beginnt.
help-house-rules-text = Zum Ausgleich beginnt ihr im Wechsel, sodass die Münze nur in Runde 1 fällt, oder du wählst ein anderes Ziel von 15 bis 30. Die Ziele 22 bis 28 enden bei perfektem Spiel remis.
help-dealt = Zufallsblatt
help-dealt-gist = Jede Seite bekommt fünf eigene Karten, offen.
help-dealt-text = Der Rest ist wie in Klassik, mit einem Ziel von 23 bis 30. Gegen den Computer ist jedes Blatt zu gewinnen. Die Münze auf jeder Karte zeigt, was sie gerade bringt, und mit „Probieren“ legst du die Karten beider Seiten vorab aus. Das Tagesblatt hat drei solche Runden, für alle gleich.
help-marks = Zeichen
help-marks-gist = Ein Zeichen zündet, wenn seine Karte im rechten Moment fällt.
help-marks-text = Wer überzieht, bekommt keinen Bonus, und vor der ersten Karte einer Runde liegt keine andere.
help-officers = Die Offiziere
help-officers-gist = Besiege acht Offiziere, indem du ihre Gewohnheiten ausnutzt.
help-officers-text = Ein Tisch hat zwei Runden, und beide zusammen entscheiden, ohne die 5 für den Rundensieg. Eine Niederlage löscht eine deiner drei Laternen, ein Remis kostet nichts; beide Male spielst du neu. Du hast drei Tipps und kein Zurück. Der Sieg über den Admiral öffnet den nächsten Rang.
help-chest = Die Seekiste
help-chest-gist = Jeder gewonnene Tisch macht deine Seekiste stärker.
help-chest-text = Nimm eine Karte des Offiziers oder setze ihr Zeichen auf eine deiner Karten ohne Zeichen. Vor jeder Runde wählst du ein Blatt aus der Kiste: fünf verschiedene Werte, darunter die 5. Für deine Startkarten sind die späteren Offiziere zu stark.
help-sea-goal = Versenke die ganze Flotte des Gegners, bevor deine sinkt.
help-sea-goal-text = Du versteckst eine Flotte auf 10 × 10 Feldern, der Computer die gleiche. Dann schießt ihr abwechselnd auf ein Feld. Ein Schiff sinkt, wenn alle seine Felder getroffen sind. Der Computer sieht deine Schiffe nie.
help-battle = Die Schlacht
help-battle-gist = Du beginnst, dann hat jeder einen Schuss, ob Treffer oder nicht.
help-battle-text = Schiffe liegen waagerecht oder senkrecht und dürfen sich berühren, nicht überlappen. Ein schon beschossenes Feld wird abgelehnt und kostet nichts. Es geht weiter, bis eine Flotte versenkt ist.
help-battle-caption = Zwei Schiffe Bord an Bord, zweimal Wasser, ein Treffer, ein Wrack.
help-line-gist = Zwei Treffer nebeneinander zeigen, wie ein Schiff liegt.
help-line-text = Du triffst auf D2, darüber auf D1 ist Wasser, und du triffst auf E2: Nun lohnen sich C2 und F2. Mit dem letzten Feld sinkt das Schiff und wird genannt und gezeigt. Bei verdeckten Wracks wird es nur genannt, wie auf Papier.
help-line-caption = Versuch es an beiden Enden.
help-rule-sets = Andere Regeln
help-rule-sets-gist = Spiel nach den Regeln deiner Kindheit oder misch eigene.
help-rule-sets-text = Die Seiten davor zeigen die Wardroom-Regeln. Klassik hat die Flotte des Brettspiels, 5, 4, 3, 3 und 2, und verdeckt Wracks. Russisch und Salve folgen gleich. Vor dem Start lässt sich auch Einzelnes ändern: Flotte, Berühren, Zug oder Wracks.
help-russian = Russische Regeln
help-russian-gist = Schiffe berühren sich nie, und du schießt, solange du triffst.
help-russian-text = Die Flotte hat ein Schiff mit 4 Feldern, zwei mit 3, drei mit 2 und vier Beiboote mit 1. Sie berühren sich nicht einmal über Eck. Die Felder um ein Wrack gelten daher als frei und lassen sich nicht beschießen. Wer trifft oder versenkt, darf noch einmal.
help-russian-caption = Die Punkte zeigen freies Wasser um das Wrack.
help-salvo = Salvenregeln
help-salvo-gist = Jedes deiner übrigen Schiffe hat einen Schuss, alle feuern zugleich.
help-salvo-text = Die Flotte ist die von Klassik: Du beginnst mit fünf Schüssen und verlierst mit jedem Schiff einen. Ziele auf verschiedene Felder; vor dem Feuern kannst du noch ändern. Die Ergebnisse kommen dann der Reihe nach. Wracks sind verdeckt.
help-salvo-caption = Fünf Schüsse: Zwei folgen dem Treffer, drei suchen.
help-two-people = Zu zweit
help-two-at-sea-gist = Spielt an diesem Gerät oder online, nach beliebigen Regeln.
help-two-at-sea-text = An einem Gerät verdeckt ein Vorhang das Aufstellen, danach zeigen beide Bretter nur Schüsse und Wracks. Online schickst du deinem Freund Link oder Code des Raums; die Partie wird gespeichert und darf Tage dauern. Die Münze sagt, wer zuerst schießt, zur Revanche wird getauscht. Tipps gibt es nicht, und jeder darf aufgeben.
help-two-at-cards-gist = Spielt an diesem Gerät oder online, mit Zufallsblatt oder Klassik.
help-two-at-cards-text = Die Münze sagt, wer beginnt, danach wechselt ihr euch ab. Bei perfektem Spiel endet jedes Blatt remis. Tipps gibt es nicht, und jeder darf aufgeben. An einem Gerät gilt „Zug zurück“ für eine Karte. Online schickst du deinem Freund Link oder Code des Raums; die Partie wird gespeichert und darf Tage dauern. Das Logbuch führt eure Bilanz.
help-challenge = Die Mission
help-challenge-gist = Du hast keine Flotte, aber 60 Schuss für fünf Schiffe.
help-challenge-text = Sie haben 6, 5, 4, 3 und 2 Felder, und auch der 60. Schuss kann noch siegen. Ein Sieg kommt in die Rangliste: wenige Schüsse zuerst, bei Gleichstand das frühere Datum. Mit Tipp, gewähltem Seed oder aus einer Datei ist es eine Übung ohne Wertung. Ein Zurück gibt es nicht.
help-boats-goal = Versenke eine versteckte Flotte in möglichst wenigen Zügen.
help-boats-goal-text = Standard hat 5 Boote auf 8 × 8 Feldern, Profi 10 auf 12 × 12. Niemand schießt zurück. Drei Extras helfen dir, in Standard je einmal, in Profi je zweimal.
help-hunt = Die Jagd
help-hunt-gist = Ein Schuss kostet Zug und Schuss, ein Extra nur einen Zug.
help-hunt-text = Boote liegen waagerecht oder senkrecht und dürfen sich berühren. Ein Feld ist (x,y): erst Spalte, dann Reihe, ab (0,0) oben links. Mit Tipp ist es eine Übung ohne Wertung.
help-hunt-caption = Wasser auf (2,0), ein Treffer auf (3,2).
help-missile = Die Rakete
help-missile-gist = Sie trifft die 3 × 3 Felder um ihr Ziel.
help-missile-text = Was über den Rand ragt, entfällt. Sie darf schon beschossene Felder abdecken und kann mehrere Boote zugleich versenken.
help-missile-caption = Eine Rakete auf (2,2) deckt (1,1) bis (3,3) ab und trifft zweimal.
help-drone = Drohne und Koordinaten
help-drone-gist = Sie finden Boote, treffen musst du selbst.
help-drone-text = Die Drohne zählt die Bootsfelder einer Reihe oder Spalte, auch getroffene und versenkte. Die Koordinaten markieren das kürzeste Boot, das weder versenkt noch markiert ist.
help-drone-caption = Zählt Reihe 1 drei, ist der Rest Wasser. Darunter ein markiertes Boot.
help-medals = Medaillen
help-medals-gist = Je schneller die Flotte sinkt, desto besser die Medaille.
help-medals-text = Mission und Bootsjagd haben Grenzen für Gold, Silber und Bronze, gemessen an den Stufen des Computers. Am Ende erfährst du auch, was „Schwer“ für dieselbe Flotte brauchte.
help-at-table = Am Tisch
help-at-table-gist = Klicke eine Karte an, zieh sie auf den Tisch oder drücke ihre Zahl.
help-at-table-text = Am Touchscreen: einmal tippen zum Anheben, noch mal zum Spielen. Pfeiltasten und Enter gehen auch. Karten, die überziehen, sind markiert. „Tipp“ zeigt die beste Karte samt Grund, „Zug zurück“ holt deine letzte Karte der Runde wieder, „Menü“ pausiert. Jeder Zug wird gespeichert.
help-at-chart = An der Seekarte
help-at-chart-gist = Feuere per Klick auf ein Feld oder mit Pfeiltasten und Enter.
help-at-chart-text = Am Touchscreen: einmal tippen zum Zielen, noch mal zum Feuern. „Tipp“ zeigt für jedes Feld die Chance auf ein Schiff, „Menü“ pausiert. Jeder Zug wird gespeichert.
help-at-chart-powers = Ein Extra wählst du zuerst mit seinem Knopf oder seiner Zahl. Die Drohne hat einen für Reihen und einen für Spalten.

## The terminal, outside a game. What stands in {"quotes"} is typed, and is the same in any language.

terminal-banner = WARDROOM
terminal-farewell = Gute Fahrt!
terminal-prompt-with-usual = { $prompt } [{ $usual }]:
terminal-yes-or-no = Antworte mit {"yes"} oder {"no"}.
terminal-yes-words = ja j
terminal-no-words = nein
terminal-after-game = { $offer }? Oder tippe {"review"}
terminal-aside = { $offer }: Tippe { $keyword }.
terminal-yes-no-or-review = Antworte mit {"yes"} oder {"no"}, oder tippe {"review"}.
terminal-undone = Deine letzte Karte ist zurückgenommen, eine Antwort darauf auch.
terminal-undone-for-two = Die letzte Karte ist zurückgenommen.
terminal-menu-prompt = Deine Wahl:
terminal-menu-saves = { $count ->
    [0] Mehr zum Spielstand
   *[other] Weitere Spielstände: { $count }
}
terminal-menu-habits = Gelernt: was „Unmöglich“ auf See über dich weiß
terminal-menu-daily = { $title } ({ $state })
terminal-menu-open-room = Freund: einen Raum öffnen, um online zu spielen
terminal-menu-join-room = Mitspielen: per Link oder Code im Raum eines Freundes Platz nehmen
terminal-menu-guide = Lernrunde: 21 mit Primzahlen spielend lernen
terminal-register = { $rule } Mit {"m"} geht es zurück zum Menü.
terminal-register-prompt = Dein Name:
terminal-register-prompt-suggesting = Dein Name [{ $suggestion }]:
terminal-register-help = { $rule } Tippe deinen, oder {"menu"} oder {"quit"}.
terminal-saves = Deine Spielstände, die neuesten zuerst:
terminal-saves-line = { $title }: { $detail }
terminal-saves-prompt = Tippe eine Zahl zum Fortsetzen, oder „{"give up"} 1“ oder {"menu"}:
terminal-saves-limits = Wähle 1 bis { $count } oder gib eine Partie auf, etwa so: {"give up"} 1
terminal-saves-over = Diese Partie ist schon vorbei.
terminal-puzzles-tally = { $name }: { $tally }, { $stars }.
terminal-puzzles-prompt = Nummer eines Rätsels, {"target"} N oder {"dealt"} für Zufallsblatt
terminal-puzzles-dealt-prompt = Nummer eines Rätsels, {"set"} N oder {"classic"}
terminal-puzzles-no-such-set = Ein Satz ist eine Zahl von 1 bis { $most }, etwa: {"set"} 2
terminal-puzzles-limits = Wähle ein Rätsel von 1 bis { $count } oder eine andere Liste, etwa {"target"} 24 oder {"set"} 2.
terminal-setup = Enter übernimmt die Antwort in Klammern, {"m"} führt zurück zum Menü.
terminal-setup-newcomer = Wer mehr Punkte hat, siegt; 21 beendet nur die Runde. Für eine Lernrunde tippe {"m"} und dann {"g"}.
terminal-setup-newcomer-dealt = Wer mehr Punkte hat, siegt; das Ziel beendet nur die Runde. Für eine Lernrunde tippe {"m"} und dann {"g"}.
terminal-setup-free-hints = In einer Kampagne gibt es kein Zurück, und ihre { $hints } Tipps machen sie nicht zur Übung.
terminal-setup-game = Spiel
terminal-setup-limits = Wähle 1 bis { $count } oder tippe den Namen.
terminal-setup-other-rules = Andere Regeln
terminal-setup-other-rules-description = Klassik, Russisch, Salve oder eigene, gegen den Computer.
terminal-help-guide = Für eine Lernrunde „21 mit Primzahlen“ tippe im Menü {"g"}.
terminal-help-value = Wert
terminal-help-points = Punkte
terminal-help-side = Seite
terminal-help-tile = Karte
terminal-help-total = Summe
terminal-help-you = du
terminal-help-computer = CPU

## Two people at the terminal

terminal-friend-prompt = Name deines Freundes:
terminal-friend-prompt-suggesting = Name deines Freundes [{ $suggestion }]:
terminal-friend-online = Diese Partie läuft an einem Gerät. Um online zu spielen, tippe {"m"} und dann {"f"}.
terminal-friend-help = Tippe den Namen der zweiten Person, oder {"menu"} oder {"quit"}.
terminal-curtain-prompt = { $name }, tippe {"ready"}, wenn nur du den Bildschirm siehst:
terminal-curtain-again = Tippe {"ready"}, um deine Flotte aufzustellen, oder {"menu"} oder {"quit"}.
terminal-who-resigns = Sag, wer aufgibt: {"resign"} { $one } oder {"resign"} { $other }.
terminal-head-to-head = { $tally }.
terminal-named-tile = Karte von { $name } ({ $tiles }) oder {"u"}, {"resign"}, {"?"}, {"m"}, {"q"}:
terminal-named-tile-again = Tippe den Wert einer Karte oder {"undo"} ({"u"}), {"resign"}, {"help"} ({"?"}), {"menu"} ({"m"}) oder {"quit"} ({"q"}).
terminal-named-dealt-tile = Karte von { $name } ({ $tiles }) oder {"lay"}, {"marks"}, {"u"}, {"resign"}, {"?"}, {"m"}, {"q"}:
terminal-named-dealt-tile-again = Tippe den Wert einer Karte, {"lay"} ({"l"}) zum Probieren, {"marks"} für die Zeichen oder {"undo"} ({"u"}), {"resign"}, {"help"} ({"?"}), {"menu"} ({"m"}) oder {"quit"} ({"q"}).
terminal-named-bust = Die { $tile } von { $name } überzieht: { $total }.
terminal-named-tile-ends = Die { $tile } von { $name } beendet die Runde. { $outcome }.
terminal-sea-target = { $title } (Ziel)
terminal-sea-named-move = { $progress } für { $name }. Ein Feld, {"print"}, {"resign"}, {"help"}, {"menu"} oder {"quit"}:
terminal-sea-named-salvo =
    { $count ->
        [one] { $progress } für { $name }. Ein Feld, {"print"}, {"resign"}, {"help"}, {"menu"} oder {"quit"}:
       *[other] { $progress } für { $name }. { $count } Felder, {"print"}, {"resign"}, {"help"}, {"menu"} oder {"quit"}:
    }
terminal-placing-hide = Enter verdeckt die Flotte, oder {"r"}, {"u"}, {"c"}:

## Online, at the terminal

terminal-join-prompt = Link oder Code des Raums:
terminal-server-none = Ein Raum liegt auf einem Server, den ihr beide erreicht. Für einen eigenen siehe {"wardroom serve --help"}.
terminal-server-prompt = Adresse des Servers:
terminal-server-prompt-suggesting = Adresse des Servers [{ $server }]:
terminal-online-calling = Rufe { $server }
terminal-online-invitation = Der Raum ist offen, sein Code ist { $code }. Schick deinem Freund diesen Link:
terminal-online-game = Du spielst { $title } mit { $name } in Raum { $code }.
terminal-online-tile = Deine Karte ({ $tiles }) oder {"signal"}, {"resign"}, {"?"}, {"m"}, {"q"}:
terminal-online-tile-again = Tippe den Wert einer Karte oder {"signal"}, {"resign"}, {"help"} ({"?"}), {"menu"} ({"m"}) oder {"quit"} ({"q"}).
terminal-online-dealt-tile = Deine Karte ({ $tiles }) oder {"lay"}, {"marks"}, {"signal"}, {"resign"}, {"?"}, {"m"}, {"q"}:
terminal-online-dealt-tile-again = Tippe den Wert einer Karte, {"lay"} ({"l"}) zum Probieren, {"marks"} für die Zeichen oder {"signal"}, {"resign"}, {"help"} ({"?"}), {"menu"} ({"m"}) oder {"quit"} ({"q"}).
terminal-online-move = { $progress }. Ein Feld, {"print"}, {"signal"}, {"resign"}, {"help"}, {"menu"} oder {"quit"}:
terminal-online-salvo =
    { $count ->
        [one] { $progress }. Ein Feld, {"print"}, {"signal"}, {"resign"}, {"help"}, {"menu"} oder {"quit"}:
       *[other] { $progress }. { $count } Felder, {"print"}, {"signal"}, {"resign"}, {"help"}, {"menu"} oder {"quit"}:
    }
terminal-placing-send = Drücke Enter, wenn du bereit bist, oder {"r"}, {"u"}, {"c"}:
terminal-online-signals = Tippe {"signal"} und dann { $names }.
terminal-online-nobody-hears = Dein Freund ist nicht da und sieht kein Signal.
terminal-online-in-review = Schließe erst die Analyse mit {"done"}.
terminal-online-unconfirmed = Der Server hat deinen letzten Schritt nicht bestätigt. Vielleicht musst du ihn wiederholen.
terminal-online-saved = Die Partie ist gespeichert. Mit {"c"} im Menü geht sie weiter.
terminal-waiting-guest = Warte auf einen Mitspieler.
terminal-waiting-fleet = Warte auf die Flotte von { $name }.
terminal-waiting-move = Warte auf den Zug von { $name }.
terminal-waiting-rematch = Warte, bis { $name } die Revanche annimmt.
terminal-waiting-how = Solange kannst du {"signal"}, {"resign"}, {"menu"} oder {"quit"} tippen.
terminal-waiting-held = Das ist für deinen Zug vorgemerkt. Mit {"clear"} nimmst du es zurück.
terminal-waiting-cleared = Für deinen Zug ist nichts mehr vorgemerkt.

## Two people's fleets, where the output cannot be wiped. None of these names a square.

terminal-blind = Diese Ausgabe lässt sich nicht löschen, daher wird die Flotte nicht gezeigt.
terminal-blind-echo = Was du tippst, bleibt sichtbar. Enter gibt dir eine zufällige Flotte, die niemand sieht.
terminal-blind-count = { $title }: { $placed } von { $total } gesetzt.
terminal-blind-diagonal = Dieses Schiff liegt weder waagerecht noch senkrecht.
terminal-blind-off-board = Dieses Schiff ragt über das Brett hinaus.
terminal-blind-length = Deine Eingabe hat die Länge { $typed }, dieses Schiff aber { $length }.
terminal-blind-touch = Dieses Schiff berührt ein anderes.
terminal-blind-overlap = Dieses Schiff überlappt ein anderes.

## Records

records-title = Logbuch von { $name }
records-title-everyone = Logbuch für alle
records-guest = Gast
records-open = Partie öffnen
records-show-player = Zeige { $name }
records-tab-games = Partien
records-tab-results = Bilanz
records-tab-progress = Verlauf
records-tab-rankings = Rangliste
records-tab-awards = Orden
records-tab-games-note = Jede Partie mit Analyse
records-tab-results-note = Siege und Serien
records-tab-progress-note = Wie du besser wirst
records-tab-rankings-note = Die Besten von allen
records-tab-awards-note = Deine Auszeichnungen
records-log = Das Logbuch
records-blank = Das Logbuch ist noch leer
records-no-games = Noch keine Partien. Jede, die du beendest, steht hier samt Analyse.
records-no-results = Noch keine Partien. Hier zählen bald deine Siege und Serien je Stufe.
records-no-progress = Noch keine Partien. Spiel ein paar, dann erscheint hier dein Kurs.
records-play = Jetzt spielen
records-page = { $first } bis { $last } von { $count }
records-previous-games = Vorige Partien
records-next-games = Nächste Partien

## Records: a past game's details, which are listed with dots between them

records-won-in-turns =
    { $turns ->
        [one] Sieg in { $turns } Zug
       *[other] Sieg in { $turns } Zügen
    }
records-won-in-shots = Sieg, { $shots } Schuss
records-won = Sieg
records-drawn = Remis
records-lost = Verloren
records-abandoned = Abgebrochen
records-rounds-won = Sieg { $won }:{ $lost }
records-rounds-drawn = Remis { $won }:{ $lost }
records-rounds-lost = Verloren { $won }:{ $lost }
records-rank = Rang { $rank }
records-officers-beaten =
    { $count ->
        [0] kein Offizier besiegt
        [one] { $count } Offizier besiegt
       *[other] { $count } Offiziere besiegt
    }
records-lanterns =
    { $count ->
        [one] { $count } Laterne an
       *[other] { $count } Laternen an
    }
records-accuracy = Präzision { $accuracy } %
records-practice = Übung
records-no-review = ohne Analyse
records-review = Analyse →

## Records: how many games ended each way

results-won = { $count } gewonnen
results-drawn = { $count } remis
results-lost = { $count } verloren
results-abandoned = { $count } abgebrochen
results-practice = { $count } zur Übung
results-streak = Serie { $streak }, Rekord { $best }
head-to-head-leads =
    { $drawn ->
        [0] { $leader } führt { $won }:{ $lost } gegen { $other }
       *[other] { $leader } führt { $won }:{ $lost } gegen { $other }, bei { $drawn } Remis
    }
head-to-head-level =
    { $drawn ->
        [0] { $one } und { $other } stehen { $won }:{ $won }
       *[other] { $one } und { $other } stehen { $won }:{ $won }, bei { $drawn } Remis
    }
results-title = Nach Spiel und Stufe
results-total-played = Partien
results-total-won = Gewertete Siege
results-total-streak = Beste Serie
results-total-spoken = { $label }: { $figure }
results-share-won = { $share } Siege
results-previous = Vorige Ergebnisse
results-next = Nächste Ergebnisse
results-spoken = { $counts }. { $form }
results-streak-rule = Eine Serie zählt Siege in Folge. Ein Abbruch beendet sie, eine Niederlage mit Tipp auch. Speichern schadet ihr nicht.

## Records: graphs of progress

progress-previous-game = Voriges Spiel
progress-next-game = Nächstes Spiel
progress-accuracy = Präzision in %; Ring = Übung
progress-accuracy-since = Präzision in % seit { $date }; Ring = Übung
progress-officers = Besiegte Offiziere; Ring = Übung
progress-officers-since = Besiegte Offiziere seit { $date }; Ring = Übung
progress-shots = Schüsse zum Sieg; Ring = Übung
progress-shots-since = Schüsse zum Sieg seit { $date }; Ring = Übung

## Rankings

ranking-title-challenge = Rangliste Mission
ranking-title-daily = Tagesmissionen
ranking-title-daily-deal = Tagesblätter
ranking-title-bests = Rekorde: { $game }
ranking-places = Ehrentafel
ranking-tries = Tag für Tag
ranking-free = Frei
ranking-practice = Übung
ranking-begun = Begonnen
ranking-out-of-shots = Keine Munition
ranking-place = Platz { $place }: { $score }, von { $name }, am { $date }.
ranking-try = { $score }, von { $name }, am { $date }.
ranking-latest = { $title }. { $line }
ranking-no-tries = Noch keine Versuche.
ranking-no-wins = Noch kein gewerteter Sieg. Platz 1 ist frei.
ranking-more-in-records = Alle { $count } im Logbuch.
ranking-previous = Vorige Rangliste
ranking-next = Nächste Rangliste
ranking-previous-places = Vorige Plätze
ranking-next-places = Nächste Plätze

## Records in the terminal

terminal-ranking-empty = Noch keine Siege.
terminal-ranking-latest = diese Partie
terminal-ranking-more = und { $count } mehr
terminal-results-title = Bilanz von { $name }
terminal-records-no-games = Noch keine Partien.
terminal-records-prompt = Nummer einer Partie zur Analyse, oder weiter mit Enter:
terminal-records-prompt-all = Nummer einer Partie zur Analyse, {"all"} für die ganzen Ranglisten, oder weiter mit Enter:
terminal-records-answers = Tippe eine Nummer aus der Liste oder drücke Enter.
terminal-records-no-review = Zu dieser Partie gibt es keine Analyse.

## Honours, which a win earns. Each is written on a small ribbon.

honour-first-win = Dein erster Sieg
honour-first-challenge = Erster Missionssieg
honour-first-daily = Erster Tagessieg
honour-first-daily-deal = Erster Tagesblatt-Sieg
honour-first-campaign = Erster Kampagnensieg
honour-first-standard = Erster Sieg: Standard
honour-first-expert = Erster Sieg: Profi
honour-first-win-at = Erster Sieg: { $level }
honour-fewest-turns =
    { $turns ->
        [one] Rekord: { $turns } Zug
       *[other] Rekord: { $turns } Züge
    }
honour-fewest-shots =
    { $shots ->
        [one] Rekord: { $shots } Schuss
       *[other] Rekord: { $shots } Schüsse
    }
honour-streak = { $wins } Siege in Folge
honour-first-place = Spitze der Rangliste
honour-place = Platz { $place } der Rangliste

## Commendations

commendations-title = Orden
commendations-count = { $earned } von { $all } verdient
commendations-rule = { $count }. Übungen zählen nicht.
commendations-previous = Vorige Orden
commendations-next = Nächste Orden
commendations-earned = { $title }: { $deed } Verdient am { $date }.
commendations-unearned = { $title }: { $deed } Noch nicht verdient.
commendations-fresh = Neuer Orden
commendations-fresh-of = Neuer Orden, { $number } von { $count }
commendations-news = Neuer Orden: { $title }. { $deed }
terminal-commendations-title = Orden von { $name }: { $count }

## Each commendation's title, and the deed that earns it

award-exact-finish = Punktlandung
deed-exact-finish = Gewinne eine Runde genau auf dem Ziel.
award-deliberate-bust = Über Bord
deed-deliberate-bust = Gewinne eine Runde durch Überziehen.
award-clean-sweep = Klar Schiff
deed-clean-sweep = Gewinne alle Runden einer Partie, mindestens drei.
award-three-marks = Voll beflaggt
deed-three-marks = Zünde drei Zeichen in einer Runde.
award-card-sharp = Kartenhai
deed-card-sharp = Besiege „Unmöglich“ mit Zufallsblatt.
award-four-officers = Mittschiffs
deed-four-officers = Beende eine Kampagne mit vier besiegten Offizieren.
award-admiral = Ehrenplatz
deed-admiral = Besiege den Admiral.
award-every-lantern = Alle Lichter an
deed-every-lantern = Besiege den Admiral mit allen Laternen.
award-top-rank = Erster Seelord
deed-top-rank = Besiege den Admiral auf Rang 5.
award-forty-shots = Wilde Vierziger
deed-forty-shots = Gewinne eine Mission mit höchstens 40 Schuss.
award-eight-hits = Acht Glasen
deed-eight-hits = Triff achtmal hintereinander.
award-last-ship = Letzte Planke
deed-last-ship = Siege mit dem letzten von mindestens fünf Schiffen.
award-no-ship-lost = Alle an Bord
deed-no-ship-lost = Siege ohne Verlust, mit mindestens fünf Schiffen.
award-giant-killer = Riesentöter
deed-giant-killer = Besiege „Unmöglich“ in der Seeschlacht.
award-four-hits = Zwei Fliegen
deed-four-hits = Triff in der Bootsjagd viermal mit einer Rakete.
award-no-powers = Kimme und Korn
deed-no-powers = Hol eine Bootsjagd-Medaille ohne Extras.
award-gold-at-boats = Hafenmeister
deed-gold-at-boats = Hol Gold in der Bootsjagd.
award-every-game = Seebär
deed-every-game = Gewinne in allen drei Spielen.
award-both-dailies = Doppelwache
deed-both-dailies = Gewinne beide Tagesspiele eines Tages.
award-seven-days = Woche auf See
deed-seven-days = Beende sieben Tage in Folge ein Tagesspiel.

## A review

review-whole-game = Die ganze Partie
review-place-tile = Runde { $round }, Karte { $tile }
review-place-table = { $officer }, Runde { $round }, Karte { $tile }
review-place-move = Zug { $number } von { $total }
review-place-turning = Der Wendepunkt. { $place }
review-turning-point = Wendepunkt
review-see-whole-game = Ganze Partie
review-toss-decided = Die Münze entschied
review-start-decided = Der Start entschied
review-hands-decided = Die Karten entschieden
review-win-kept = Sieg festgehalten
review-deal-won = In diesem Blatt steckte ein sicherer Sieg, und keine Karte gab ihn her. Gut gespielt.
review-deal-not-won = Mit diesen Karten war die Runde gegen bestes Spiel nicht zu gewinnen. Es gab keinen Fehler.
review-table-won = Mit diesen Karten war der Tisch zu holen, und keine gab ihn her. Gut gespielt.
review-table-not-won = Kein Zug war ein Fehler, aber mit den gewählten Karten war der Tisch nicht zu holen.
review-start-won = { $starter ->
    [player] In Vorhand war der Sieg zu erzwingen, und keine Karte gab ihn her. Gut gespielt.
   *[computer] In Hinterhand war der Sieg zu erzwingen, und keine Karte gab ihn her. Gut gespielt.
}
review-start-tied = Diese Runde war nicht zu gewinnen: Bei bestem Spiel endet sie remis, und das Remis hielt.
review-start-lost = { $starter ->
    [player] Diese Runde war nicht zu gewinnen. Ich zog als Zweiter und ließ keine Chance zu. Es gab keinen Fehler.
   *[computer] Diese Runde war nicht zu gewinnen. Ich zog als Erster und ließ keine Chance zu. Es gab keinen Fehler.
}
review-turned-mistake = Dieser Fehler wog am schwersten.
review-turned-aim = Hier hätte besseres Zielen am meisten gebracht.
review-turned-unwinnable = Zu gewinnen war die Runde trotzdem nicht.
review-turned-table-unwinnable = Mit den gewählten Karten war der Tisch trotzdem nicht zu holen.
review-turned-slip = Das entschied die Runde.
review-turned-good-luck = Ohne Fehler entschied das Glück, und hier war es am größten.
review-turned-bad-luck = Ohne Fehler entschied das Glück, und hier fehlte es am meisten.
review-unwinnable = { $count ->
    [one] Runde { $rounds } war gegen mein Spiel nicht zu gewinnen.
   *[other] Die Runden { $rounds } waren gegen mein Spiel nicht zu gewinnen.
}
review-tables-unwinnable = { $count ->
    [one] { $count } Tisch war mit den gewählten Karten nicht zu holen.
   *[other] { $count } Tische waren mit den gewählten Karten nicht zu holen.
}
review-accuracy = Präzision { $accuracy } %
review-marking = Bewerte …
review-marked-so-far = Bisher { $marked } von { $total } Zügen.
review-won = { $player } hat gewonnen: { $best } optimal, { $fine } gut und { $mistakes } Fehler.
review-drew = { $player } hat remis gespielt: { $best } optimal, { $fine } gut und { $mistakes } Fehler.
review-lost = { $player } hat verloren: { $best } optimal, { $fine } gut und { $mistakes } Fehler.
review-unfinished = Bisher: { $best } optimal, { $fine } gut und { $mistakes } Fehler.
review-accuracy-of-two = Präzision: { $name } { $accuracy } %, { $other } { $others } %
review-two-won = { $name } hat gewonnen.
review-two-drew = Die Partie endete remis.
review-grades-of = { $name }: { $best } optimal, { $fine } gut und { $mistakes } Fehler.
review-two-win-kept = { $name } konnte den Sieg von Beginn der Runde an erzwingen, und keine Karte gab ihn her.
review-two-tie-held = Bei bestem Spiel endet diese Runde remis, und so kam es.
review-skill = Können: Beim Zielen { $hits } erwartete Treffer verschenkt.
review-good-luck = Glück brachte { $hits } Treffer.
review-bad-luck = Pech kostete { $hits } Treffer.
review-paragraph = { $place }. { $heading }. { $comment }
review-paragraph-graded = { $place }. { $heading }. { $grade }. { $comment }
review-spoken = Analyse. { $paragraph }
review-spoken-marking = Analyse. Der Trainer bewertet die Partie.
review-share = Teilen
review-previous-move = Voriger Zug
review-next-move = Nächster Zug
review-next-mistake = Zum Fehler
review-try-again = Noch mal
review-as-practice = als Übung
review-try-again-spoken = Noch einmal, als Übung
review-tile-played = Gespielt
review-tile-computers = Computer
review-tile-better = Besser
review-total-best = { $count } optimal
review-total-fine = { $count } gut
review-total-mistakes = { $count } Fehler
review-graph-your-lead = Dein Vorsprung in der Runde bei perfektem Spiel
review-graph-lead-of = { $name }: Vorsprung in der Runde bei perfektem Spiel
review-graph-your-table-lead = Dein Vorsprung je Tisch bei bestem Spiel
review-graph-table-lead-of = { $name }: Vorsprung je Tisch bei bestem Spiel
review-graph-your-hits = Treffer: du und Computer (gestrichelt)
review-graph-hits-of = Treffer: { $name } und Computer (gestrichelt)
review-graph-hits-lead = { $name }: Vorsprung an Treffern
review-graph-hits-expected = Treffer: erzielt und erwartet (gestrichelt)
review-graph-chances = Chance je Schuss in % und die beste (gestrichelt)

## A review in the terminal

terminal-review-prompt = Analyse: Enter, {"back"}, {"mistake"}, {"turn"}, eine Zahl, {"list"}, {"try"}, {"share"} oder {"done"}:
terminal-review-commands = Drücke Enter für den nächsten Zug oder tippe {"back"}, {"mistake"}, {"turn"} (der Wendepunkt), die Nummer eines Zugs, {"list"}, {"try"} (als Übung), {"share"} oder {"done"}.
terminal-review-prompt-for-two = Analyse: Enter, {"back"}, {"mistake"}, {"turn"}, eine Zahl, {"list"}, {"share"} oder {"done"}:
terminal-review-commands-for-two = Drücke Enter für den nächsten Zug oder tippe {"back"}, {"mistake"}, {"turn"} (der Wendepunkt), die Nummer eines Zugs, {"list"}, {"share"} oder {"done"}.
terminal-review-no-mistake = Es gibt keinen weiteren Fehler.
terminal-review-retry = Dieser Versuch ist eine Übung. Mit {"back"} geht es zurück zur Analyse.
terminal-review-unfinished = Teilen lässt sich eine Partie erst nach ihrem Ende.

## Sharing a game

share-title = Partie teilen
share-about = Freunde können die Partie per Link oder mit „Partie öffnen“ im Logbuch nachspielen. Sie enthält Spielername und Datum.
share-about-daily = Sie zeigt das Tagesspiel. Wer es noch vor sich hat, sieht deine Partie erst danach.
share-copy-link = Link kopieren
share-copy-record = Mitschrift kopieren
share-save-file = Als Datei speichern
share-link-copied = Der Link liegt in der Zwischenablage.
share-record-copied = Die Mitschrift liegt in der Zwischenablage.
share-link-not-copied = Der Link ließ sich nicht kopieren. Du kannst die Partie speichern.
share-record-not-copied = Die Mitschrift ließ sich nicht kopieren. Du kannst die Partie speichern.
share-saved = Gespeichert als { $file }
share-not-saved = Speichern ging nicht. Du kannst sie aber kopieren.

## What Impossible has learned

habits-title = Was er gelernt hat
habits-rule = Gegner „Unmöglich“ sieht deine Flotte erst nach der Schlacht. Er zielt nach deinen Gewohnheiten und versteckt sich, wo du zuletzt suchst.
habits-nothing = Er weiß nichts über dich.
habits-fleets =
    { $fleets ->
        [one] Er kennt { $fleets } Flotte von dir.
       *[other] Er kennt { $fleets } Flotten von dir.
    }
habits-none-seen =
    { $fleets ->
        [one] Er kennt { $fleets } Flotte und sieht noch kein Muster.
       *[other] Er kennt { $fleets } Flotten und sieht noch kein Muster.
    }
habits-ships = Deine Schiffe
habits-shots = Deine Schüsse
habits-map-ships = Wo er deine Schiffe vermutet, in %
habits-map-shots = Wo du zuerst suchst, von 0 bis 100
habits-forget = Vergiss mich
habits-forget-warning = Das Vergessen ist endgültig.
habits-forget-yes = Ja, vergiss mich
habits-forget-no = Behalten
terminal-habits-forget = Soll er dich vergessen?

## The card table. "Near" is the player who is looking, and "far" their opponent.

table-practice = { $level }, Übung

## The card table: what has just happened

table-who-starts = Wer beginnt?
table-near-wins-toss = Die Münze sagt: Du beginnst.
table-far-wins-toss = Die Münze sagt: Der Computer beginnt.
table-near-starts = Diesmal beginnst du.
table-far-starts = { $officer ->
    [none] Diesmal beginnt der Computer.
   *[other] Diesmal beginnt der { $officer }.
}
table-dealt = { $round }. { $opening }
table-rewarded = Die { $tile } kommt in deine Seekiste.
table-explained = Computer: „{ $reason }“
table-near-played = { $name } spielt die { $tile } und bekommt { $points }.
table-far-played = Die { $tile } bringt { $points }.

## The card table: how a round stands

table-round-of = Runde { $round } von { $length }
table-distance-short = noch { $room }
table-distance-exact = genau { $total }
table-distance-bust = drüber
table-total-short = Summe { $total }: noch { $room }.
table-total-exact = Summe { $total }: genau { $total }.
table-total-bust = Summe { $total }: überzogen.
table-five-owed = { $penalty }, wenn die 5 nicht fällt
table-five-played = 5 gespielt
table-rounds-won = Rundensiege: { $near } { $near_won }, { $far } { $far_won }.

## The card table: on a nameplate, where there is little room

table-plate-points =
    { $points ->
        [one] Punkt
       *[other] Punkte
    }
table-plate-rounds = Runden
table-plate-last = Zuletzt
table-plate-five-owed = 5 offen
table-plate-five-missed = 5 verpasst
table-last-tile = Zuletzt: { $tile }

## The card table: who would win if the round ended now, and what a tile would do

table-goal = Wer mehr Punkte hat, siegt. { $target } beendet nur die Runde.
table-if-ended = Wäre jetzt Schluss
table-both-rounds = Beide Runden zusammen
table-working = { $points } − { $loss } =
table-preview-total = Summe
table-preview-bust = Drüber
table-preview-score = Punkte
table-preview-cleared = Tilgt deine { $penalty }
table-preview-owed = { $penalty } für deine 5
table-lead-tag = Führt mit { $margin }
table-lead-tag-final = Siegt: +{ $margin }
table-lead-near = Du führst mit { $margin }
table-lead-far = Du liegst { $margin } zurück
table-lead-level = Gleichstand
table-outcome-won = Du siegst { $near }:{ $far }
table-outcome-lost = Du verlierst { $near }:{ $far }
table-outcome-tied = Remis mit je { $near }
table-outcome-hidden = Die Runde endet
table-would-win = Wäre jetzt Schluss, gewänne { $name } mit { $margin } Vorsprung.
table-would-tie = Wäre jetzt Schluss, stünde es remis.
table-tile-makes = Deine { $tile }: bringt { $points }, Summe { $total }. { $verdict }.
table-tile-busts = Deine { $tile }: überzieht auf { $total }. { $verdict }.

## The card table: marks, and an officer's reply

table-new-mark = Neues Zeichen
table-no-mark = Kein Zeichen: bringt { $points }, außer sie überzieht.
table-preview-fires = { $points } + { $bonus } { $mark }
table-preview-unfired = Kein Bonus
table-preview-saved = Bringt noch { $points }
table-preview-far-cleared = Tilgt seine { $penalty }
table-preview-far-owed = { $penalty } für seine 5
table-tile-fires = Deine { $tile }: bringt { $points } mit { $mark }, Summe { $total }. { $verdict }.
table-tile-saved = Deine { $tile }: überzieht auf { $total } und bringt noch { $points }. { $verdict }.
table-far-tile-makes = Gegnerische { $tile }: bringt { $points }, Summe { $total }. { $verdict }.
table-reply = Der { $name } würde mit der { $tile } antworten: +{ $points }, Summe { $total }. { $then }
table-reply-busts = Der { $name } würde mit der { $tile } überziehen: +{ $points }. { $then }
table-then-lead = Dann führst du mit { $margin }.
table-then-trail = Dann liegst du { $margin } zurück.
table-then-level = Dann steht es gleich.
table-typing = Tippe die zweite Ziffer von 11 oder 13, oder spiel die gehobene Karte mit Enter.
table-badge-reply = Antwort
table-badge-new = neu

## The card table: laying it out, when the player moves both sides' tiles as ghosts

laying = Probieren
laying-take-back = Karte zurück
laying-done = Fertig
laying-near-next = Nur zur Probe: Nichts wird gespielt. Leg eine deiner Karten.
laying-far-next = Nur zur Probe: Nichts wird gespielt. Leg nun eine für { $name }.
laying-over = Hier wäre die Runde aus. Nimm die Karte zurück und probiere es anders.
laying-taken-back = Zurückgenommen. Die Summe ist { $total }.
laying-ended = Zurück zur laufenden Runde.
laying-if-ended = Wäre hier Schluss
laying-ends-here = Hier wäre Schluss
laying-near-slot = Deine Karte
laying-far-slot = Seine Karte

## The card table: on the cards and the felt, where there is little room

table-card-points = +{ $points }
table-bust = DRÜBER
table-bust-at = DRÜBER: { $total }
table-badge-best = beste Karte
table-badge-better = besser
table-badge-play = spiel sie
table-badge-best-short = beste
table-badge-play-short = diese
table-badge-wins = siegt
table-badge-wins-by = siegt: +{ $margin }
table-badge-ties = remis
table-badge-ends = Ende
table-badge-ends-round = Rundenende
table-badge-loses = verliert
table-badge-loses-by = verliert: −{ $margin }
table-play-here = Hier legen
table-played-by = { $name } +{ $points }
table-gauge-total = Summe
table-gauge-target = Ziel { $target }
table-preview-makes = +{ $tile } macht { $total }
table-preview-busts = +{ $tile } drüber: { $total }
table-title-status = { $status } · { $detail }

## The card table: what to do next

table-hints-left = Tipp ({ $left })
table-near-turn = Dein Zug
table-thinking = Überlegt …
table-well-found = Gut erkannt
table-round-over = Runde vorbei
table-how-to-play = Karte anklicken, auf den Tisch ziehen oder ihre Zahl drücken.
table-how-to-play-small = Karte wählen oder auf den Tisch ziehen.
table-how-to-skip = Klick oder Taste überspringt das.
table-how-to-skip-small = Tippen, Klick oder Taste überspringt das.
table-far-tile-pressed = Das sind die Karten des Computers. Deine liegen unten.

## The card table: the end of a round

table-round-won = { $name } gewinnt die Runde
table-round-tied = Die Runde endet remis
table-ended-bust = { $name } hat auf { $total } überzogen
table-ended-exact = Die Summe ist genau { $target }
table-round-verdict = { $headline }. { $ending }.
table-ending = { $ending }.
table-decision = { $ending }. Vor dem Bonus steht es { $won } zu { $lost }.
table-decision-tied = { $ending }. Es gibt keinen Bonus.
table-round-no-chance = Gegen bestes Spiel war diese Runde nicht zu gewinnen.
table-round-tie-missed = Gegen bestes Spiel war höchstens ein Remis drin. Die Analyse zeigt, wie.
table-round-win-missed = Diese Runde war zu gewinnen. Die Analyse zeigt den Wendepunkt.
table-tally-tiles = Kartenpunkte
table-tally-penalty = 5 verpasst
table-tally-bonus = Siegbonus
table-tally-sum = Ergebnis
table-scored = { $name } hat { $tiles } aus Karten und kommt auf { $sum }.
table-scored-penalty = { $name } hat { $tiles } aus Karten, verliert { $loss } für die verpasste 5 und kommt auf { $sum }.
table-scored-bonus = { $name } hat { $tiles } aus Karten, erhält den Bonus von { $bonus } und kommt auf { $sum }.
table-scored-both = { $name } hat { $tiles } aus Karten, verliert { $loss } für die verpasste 5, erhält den Bonus von { $bonus } und kommt auf { $sum }.
table-next-round = Neue Runde
table-see-result = Zum Ergebnis
table-play-a-game = Jetzt spielen

## The card table: the end of a game

table-game-won = { $name } gewinnt die Partie
table-game-drawn = Die Partie endet remis
table-game-verdict = { $headline }. { $rounds_won }
table-remark-won = Gut gespielt: Du hast „{ $level }“ besiegt.
table-game-no-chance = Gut gekämpft. Keine verlorene Runde war gegen bestes Spiel zu gewinnen.
table-game-tie-missed = Gut gekämpft. In einer verlorenen Runde war ein Remis drin, siehe Analyse.
table-game-win-missed = Guter Kampf. In einer verlorenen Runde war ein Sieg drin, siehe Analyse.
table-remark-drawn = Gleichauf mit „{ $level }“.
table-remark-shared = Gespielt wurde gegen „{ $level }“.
table-round = Runde { $round }
table-round-scores = Runde { $round }: { $near } zu { $far }.
table-rematch = Revanche

## The card table: marks, and the daily deal

table-mark-added = Davon { $bonus } durch { $mark }.
table-mark-saved = { $mark } sichert die Punkte.
table-tally-marks = Zeichen
table-scored-marks = Davon { $marks } durch Zeichen.
table-remark-daily-won = Gut gespielt. Morgen wird neu gegeben.
table-remark-daily-drawn = Gleichauf. Morgen wird neu gegeben.
table-remark-daily-shared = Gespielt wurde nacheinander gegen Leicht, Normal und Unmöglich.

## The card table between two people, who are each called by name

table-two-people = Zu zweit
table-named-wins-toss = Die Münze sagt: { $name } beginnt.
table-named-starts = Diesmal beginnt { $name }.
table-named-turn = { $name } ist dran
table-named-tiles-pressed = Das sind die Karten von { $owner }. { $name } ist dran.
table-lead-named = { $name } führt mit { $margin }
table-lead-named-level = Gleichstand
table-outcome-named = { $name } siegt { $won }:{ $lost }
table-outcome-named-tied = Remis mit je { $score }
table-preview-named-cleared = Tilgt die { $penalty }
table-preview-named-owed = { $penalty } für die 5
table-named-tile-makes = Die { $tile } von { $name }: bringt { $points }, Summe { $total }. { $verdict }.
table-named-tile-busts = Die { $tile } von { $name }: überzieht auf { $total } und bringt { $points }. { $verdict }.
laying-named-next = Nur zur Probe: Nichts wird gespielt. Leg eine Karte für { $name }.
laying-next-slot = Nächste Karte
table-head-to-head = Partien: { $tally }
table-by-resignation = Durch Aufgabe
table-remark-resigned = { $name } hat aufgegeben.
table-remark-two-decided = Gut gespielt, ihr zwei.
table-remark-two-drawn = Gleichauf.
table-spoken-named-turn = { $name } ist dran: { $tiles }
table-spoken-named-points = { $near_name } hat { $near } und { $far_name } { $far }.
table-spoken-named-held = Die { $tile } von { $name }, auf der Hand
table-spoken-named-played = Die { $tile } von { $name }, gespielt als Karte { $order }

## The card table online. $name is the friend's.

table-online = Online
table-waiting-for = Warte auf { $name } …
table-friend-tile-pressed = Das sind die Karten von { $name }. Deine liegen unten.

## The card table, against an officer

table-meet-cook = Auf zum Smutje
table-meet-cook-detail = Erster von acht Offizieren
table-plate-officer = { $officer }
table-officer-says = { $officer }: „{ $words }“
table-table-of = Tisch { $table } von { $tables }
table-lanterns = { $lit } von { $count } Laternen an
table-plate-sum = Tischstand
table-plate-sum-short = Stand
table-spoken-sum = Tischstand: { $sum }
table-tally-table = Tischstand
table-sums = Tischstand: { $near } { $near_sum }, { $far } { $far_sum }.
table-half-led = { $name } führt mit { $margin }
table-half-level = Gleichauf zur Halbzeit
table-taken = { $name } holt den Tisch
table-tied = Der Tisch endet remis
table-decision-half = { $ending }. Die Punkte zählen in Runde 2 weiter.
table-decision-table = { $ending }. Der Abstand ist { $margin }.
table-cost-nothing = Ein Remis kostet nichts. Der Tisch wird wiederholt.
table-cost-lantern = Eine Laterne erlischt, du hast noch { $lit }.
table-cost-last-lantern = Die letzte Laterne erlischt.
table-to-reward = Belohnung
table-to-coach = Trainer fragen

## The card table, for a screen reader

table-spoken-turn = Du bist dran: { $tiles }
table-spoken-points = { $officer ->
    [none] Du hast { $near } und der Computer { $far }.
   *[other] Du hast { $near } und der { $officer } { $far }.
}
table-spoken-near-played = Deine { $tile }, gespielt als Karte { $order }
table-spoken-rounds = Rundensiege: { $won }
table-spoken-near-held = Deine { $tile }, auf der Hand
table-spoken-far-held = { $officer ->
    [none] Die { $tile } des Computers, auf der Hand
   *[other] Die { $tile } vom { $officer }, auf der Hand
}
table-spoken-far-played = { $officer ->
    [none] Die { $tile } des Computers, gespielt als Karte { $order }
   *[other] Die { $tile } vom { $officer }, gespielt als Karte { $order }
}
table-spoken-worth = { $card }, bringt jetzt { $points }.
table-spoken-scored = { $card }, brachte { $points }.
table-spoken-ghost = { $card }, liegt nur zur Probe und brächte { $points }.
table-spoken-new-mark = Ein neues Zeichen. { $explanation }
table-spoken-tally-line = { $label }: { $near } { $near_figure }, { $far } { $far_figure }.

## Dealt hands in the terminal

terminal-target = Das Ziel ist { $target }.
terminal-dealt-terms = { $way } ({ $level }). Das Ziel ist { $target }.
terminal-column-mark = Zeichen
terminal-column-now = Jetzt
terminal-column-makes = Summe
terminal-mark-and-bonus = { $mark } +{ $bonus }
terminal-lit-key = Das Zeichen zündet, wenn diese Karte als nächste fällt.
terminal-new-mark = Ein neues Zeichen: { $explanation }
terminal-no-marks = Hier hat keine Karte ein Zeichen.
terminal-ask-dealt-tile = Deine Karte ({ $tiles }) oder {"lay"}, {"marks"}, {"h"}, {"u"}, {"?"}, {"m"}, {"q"}:
terminal-ask-dealt-tile-again = Tippe den Wert einer Karte, {"lay"} ({"l"}) zum Probieren, {"marks"} für die Zeichen oder {"hint"} ({"h"}), {"undo"} ({"u"}), {"help"} ({"?"}), {"menu"} ({"m"}) oder {"quit"} ({"q"}).
terminal-ask-puzzle-tile = Deine Karte ({ $tiles }) oder {"lay"}, {"marks"}, {"?"}, {"m"}, {"q"}:
terminal-ask-puzzle-tile-again = Tippe den Wert einer Karte, {"lay"} ({"l"}) zum Probieren, {"marks"} für die Zeichen oder {"help"} ({"?"}), {"menu"} ({"m"}) oder {"quit"} ({"q"}).
terminal-laying-prompt = Eine Karte zur Probe, {"back"} oder {"done"}:
terminal-laying-again = Tippe die Werte der Karten, die du probieren willst. {"back"} nimmt eine zurück, {"done"} führt wieder zur Runde.
terminal-laying-nothing = Es liegt keine Karte zur Probe.
terminal-laid-tile = { $name } { $tile } ({ $worth })
terminal-laid-out = Zur Probe: { $tiles }.
terminal-laid-lead = { $lead }.

## A campaign in the terminal. $name is an officer's title, such as "Gunner".

terminal-officer-terms = Der { $name }, Ziel { $target }.
terminal-reply = Spielst du die { $tile }: { $reply }
terminal-ask-campaign-tile = Deine Karte ({ $tiles }) oder {"lay"}, {"marks"}, {"h"} (noch { $hints }), {"?"}, {"m"}, {"q"}:
terminal-ask-campaign-tile-again = Tippe den Wert einer Karte, {"lay"} ({"l"}) zum Probieren, {"marks"} für die Zeichen oder {"hint"} ({"h"}), {"help"} ({"?"}), {"menu"} ({"m"}) oder {"quit"} ({"q"}).
terminal-enter-or-review = Drücke Enter oder tippe {"review"}, {"menu"} oder {"quit"}.
terminal-officers-to-come = Noch vor dir: { $officers }.
terminal-officer-holds = Der { $name } hat:
terminal-chest = In deiner Seekiste:
terminal-in-hand = im Blatt
terminal-in-hand-idle = im Blatt; das Zeichen kann an diesem Tisch nicht zünden
terminal-spare-idle = Reserve; das Zeichen kann an diesem Tisch nicht zünden
terminal-spare = Reserve
terminal-chest-letters = Die Karten in der Seekiste tragen die Buchstaben {"a"} bis { $last }.
terminal-begin-prompt = Beginne mit Enter oder tippe {"marks"}:
terminal-begin-again = Bis du eine Karte gewinnst, ist die ganze Seekiste dein Blatt. Beginne mit Enter.
terminal-hand-prompt = Beginne mit Enter, tausche eine Reservekarte mit ihrem Buchstaben ein oder tippe {"marks"}:
terminal-hand-again = Tippe den Buchstaben einer Reservekarte und den der Karte, die sie ersetzt, oder die fünf Buchstaben eines ganzen Blatts.
terminal-already-in-hand = Diese Karte ist schon in deinem Blatt.
terminal-swap-for-which = Dein Blatt hat keine { $value }, die sie ersetzen könnte. Tippe ihren Buchstaben noch einmal und dann den der Karte, die zurück soll.
terminal-reward-take = Tippe den Wert der Karte, die du willst.
terminal-reward-take-or-move = Tippe den Wert einer Karte, um sie zu nehmen. Willst du nur ihr Zeichen, ergänze den Buchstaben einer Karte ohne Zeichen aus deiner Seekiste, etwa: { $example }
terminal-reward-prompt = Deine Belohnung oder {"marks"}:
terminal-reward-no-tile = Diese Karte hat der Offizier nicht. Wähle { $tiles }.
terminal-reward-unmarked = Die { $value } des Offiziers hat kein Zeichen.
terminal-reward-marked = Diese { $value } von dir hat schon ein Zeichen.
terminal-setback-prompt = Wiederhole den Tisch mit Enter oder tippe {"review"}:

## The card table in the terminal

table-round-and-total = { $round }. { $total }
table-column-score = Punkte
table-column-won = Siege
table-column-carried = Übertrag
table-column-last = Zuletzt
table-column-tiles = Karten
table-bust-warning = Deine { $tile } überzieht: { $total }.
table-tile-ends = Deine { $tile } beendet die Runde. { $outcome }.
table-ask-tile = Deine Karte ({ $tiles }) oder {"h"}, {"u"}, {"?"}, {"m"}, {"q"}:
table-ask-tile-again = Tippe den Wert einer Karte oder {"hint"} ({"h"}), {"undo"} ({"u"}), {"help"} ({"?"}), {"menu"} ({"m"}) oder {"quit"} ({"q"}).
table-ask-go-on = Weiter mit Enter, oder tippe {"review"}:
table-ask-again-round-over = Die Runde ist vorbei. Drücke Enter oder tippe {"review"}, {"undo"}, {"menu"} oder {"quit"}.
table-ask-again-game-over = Die Partie ist vorbei. Drücke Enter oder tippe {"review"}.

## A campaign between its rounds. $name is an officer's title, such as "Gunner".

campaign-place = Rang { $rank } · Tisch { $table } von { $tables }
campaign-lanterns = { $lit } von { $all } Laternen an
campaign-hints = { $hints ->
    [0] Kein Tipp mehr
    [one] Noch { $hints } Tipp
   *[other] Noch { $hints } Tipps
}
campaign-brief = Rang { $rank } · { $hints ->
    [one] { $hints } Tipp
   *[other] { $hints } Tipps
}
campaign-in-prose = Rang { $rank }, Tisch { $table } von { $tables }. Brennende Laternen: { $lit } von { $all }. Tipps übrig: { $hints }.
campaign-stop-beaten = Der { $name } ist besiegt.
campaign-stop-next = Als Nächstes kommt der { $name }, mit Ziel { $target }.
campaign-stop-last = Der { $name } hat deine letzte Laterne gelöscht.
campaign-stop-ahead = Der { $name } kommt noch.
campaign-officer = Der { $name }
campaign-facing = Vor dir sitzt der { $name }, das Ziel ist { $target }.
campaign-says = Der { $name } sagt: „{ $words }“
campaign-plaque-target = Ziel { $target }
campaign-plaque-won = Sieg { $near }:{ $far }
campaign-plaque-lost = Verloren { $near }:{ $far }
campaign-plaque-tied = Remis { $near }:{ $far }

## A campaign: choosing a hand, and a reward

campaign-cannot-fire = Das zündet an diesem Tisch nie.
campaign-you-start = Runde { $round } von { $rounds }: Du beginnst.
campaign-officer-starts = Runde { $round } von { $rounds }: Der { $name } beginnt.
campaign-sum-ahead = Du führst { $near } zu { $far }.
campaign-sum-behind = Du liegst { $near } zu { $far } zurück.
campaign-sum-level = Gleichauf mit je { $near }.
campaign-begin = Runde { $round } spielen
campaign-table-won = Du holst den Tisch, { $near } zu { $far }.
campaign-take = Die { $value } nehmen
campaign-move-mark = { $mark } auf deine { $value }
campaign-rewarded = In deiner Seekiste liegt nun die { $tile }.

## A campaign: a table that is lost or tied

campaign-table-lost = Der { $name } holt den Tisch, { $far } zu { $near }. Eine Laterne erlischt, { $lit ->
    [one] eine brennt noch.
   *[other] { $lit } brennen noch.
}
campaign-table-tied = Der Tisch endet remis mit je { $near }. Das kostet dich nichts.
campaign-again = Tisch wiederholen
campaign-coach-tile-title = Der Wendepunkt in Runde { $round }
campaign-coach-opening = Du hast mit der { $played } eröffnet.
campaign-coach-moment = Bei Summe { $total } hast du die { $played } gespielt.
campaign-coach-reply = Auf die { $better } hätte der { $name } mit der { $reply } geantwortet, und der Tisch war mit { $lead } Vorsprung zu holen.
campaign-coach-ending = Die { $better } hätte die Runde beendet, und der Tisch war mit { $lead } Vorsprung zu holen.
campaign-coach-hand-title = Der Wendepunkt war dein Blatt für Runde { $round }
campaign-coach-hand = Mit einem anderen Blatt aus der Seekiste war der Tisch mit { $lead } Vorsprung zu holen.
campaign-coach-hand-listed = Dieses Blatt ist { $tiles }.
campaign-coach-hopeless-title = Es lag nicht an dir
campaign-coach-hopeless = Kein Blatt aus deiner Seekiste hätte diesen Tisch geholt.
campaign-coach-eased = Darum nimmt der { $name } ein Blatt, das du schlagen kannst.
campaign-exhibit-before = Seine Karte
campaign-exhibit-played = Gespielt
campaign-exhibit-better = Besser
campaign-exhibit-reply = Antwort

## A campaign: its end

campaign-won = Die Messe gehört dir, { $name }
campaign-lost = Die letzte Laterne ist aus
campaign-headline = { $headline }.
campaign-tale-won = Acht Offiziere erheben sich, und der Admiral bietet dir den Ehrenplatz an.
campaign-tale-flawless = Acht Offiziere besiegt und keine Laterne verloren. Davon spricht die Flotte noch in Jahren.
campaign-tale-highest = Acht perfekte Spieler, und du hast alle besiegt. Einen höheren Rang gibt es nicht.
campaign-tale-first = Jeder Offizier hat mal gegen den Smutje verloren. Dein Stuhl bleibt für dich frei.
campaign-tale-lost = Du hast es bis zum { $name } geschafft, und die Messe trinkt auf dein Wohl.
campaign-figure = { $count } { $caption }.
campaign-figure-beaten = { $count ->
    [one] Offizier besiegt
   *[other] Offiziere besiegt
}
campaign-figure-points = { $count ->
    [one] Punkt erzielt
   *[other] Punkte erzielt
}
campaign-figure-marks = { $count ->
    [one] Zeichen gezündet
   *[other] Zeichen gezündet
}
campaign-rank-open = Rang { $rank } ist frei.
campaign-hardship-replies = Dort zeigt kein Offizier seine Antwort.
campaign-hardship-ladder = Dort haben die Offiziere stärkere Karten.
campaign-hardship-lanterns = Dort hast du nur zwei Laternen.
campaign-hardship-perfect = Dort spielt jeder Offizier perfekt.
campaign-anew = Neue Kampagne
campaign-next-rank = Rang { $rank } starten

## A campaign in the window

campaign-hand = Dein Blatt
campaign-reward = Belohnung
campaign-reward-detail = Eine Karte vom { $name } oder ihr Zeichen.
campaign-chest = Deine Seekiste
campaign-chest-count = { $tiles } Karten gesamt
campaign-chest-empty = Hier liegen deine gewonnenen Karten.
campaign-idle = Zündet nicht
campaign-arriving = Der { $name } nimmt Platz.
campaign-two-rounds = Zwei Runden zusammen entscheiden den Tisch.
campaign-swap = Tausche eine Karte aus der Kiste ein.
campaign-swap-with = Tausche die { $value } gegen eine helle Karte.
campaign-choose-reward = Wähle eine seiner Karten als Belohnung.
campaign-take-or-move = Nimm sie, oder gib ihr Zeichen einer hellen Karte.
campaign-take-tile = Sie kommt in deine Kiste, für jedes spätere Blatt.
campaign-take-twin = Genau so eine liegt schon in deiner Kiste.
campaign-keeps-mark = Deine { $value } behält es für immer.
campaign-up-next = Nun kommt der { $name }, mit Ziel { $target }.
campaign-no-reward = Wähle eine Belohnung
campaign-wait = Moment
campaign-coach-thinks = Der Trainer geht den Tisch durch.
campaign-card-theirs = Seine { $tile }.
campaign-card-held = Deine { $tile }, im Blatt.
campaign-card-spare = Deine { $tile }, in der Seekiste.
campaign-card-shown = { $caption }: { $tile }.
campaign-their-hand = Seine Karten sind { $tiles }.
campaign-own-hand = Dein Blatt ist { $tiles }.
campaign-keys-reach = Zur Karte gehen, Zeichen lesen
campaign-keys-pick = Karte zum Tausch oder als Belohnung wählen

## The guided round and the puzzles, in which the computer speaks

lesson-guide = Lernrunde
lesson-goal = Punkte entscheiden
lesson-guide-goal = Wer mehr Punkte hat, siegt; 21 beendet nur die Runde. Spiel deine 3: Sie erhöht die Summe um 3 und bringt dir 3 Punkte.
lesson-guide-scored = 3 Punkte für dich. Ich bin dran.
lesson-guide-five = Meine 7 brachte nur 1: Kleine Karten bringen mehr. Wer die 5 behält, verliert 3 Punkte. Spiel die 7, dann passt meine 5 nicht mehr.
lesson-guide-crowded = Jetzt passt keine 5 mehr. Ich bin dran.
lesson-guide-search = Ich führe mit 2. Über 21 ist überzogen: Die Karte ist gespielt, bringt nichts und beendet die Runde. Eine deiner Karten siegt. Welche?
lesson-guide-moral = Gut erkannt! Durchs Überziehen bist du deine 5 los, und ich sitze auf meiner. Das ist das ganze Spiel. Nun schlag mich auf „Leicht“!
lesson-puzzle = Rätsel { $number }
lesson-puzzle-task = Das Ziel ist { $target }. Nur eine Karte gewinnt, egal was ich spiele. Finde sie und spiel bis zum Sieg.
lesson-puzzle-long-task = Das Ziel ist { $target }. Du kannst den Sieg erzwingen, aber der Weg ist weit. Halte durch.
lesson-puzzle-depth-task = { $depth ->
    [one] Das Ziel ist { $target }. Eine deiner Karten gewinnt sofort. Achte auf die Zeichen und finde sie.
   *[other] Das Ziel ist { $target }. Nur eine Karte gewinnt, und dafür musst du { $depth } Karten vorausdenken.
}
lesson-puzzle-on-course = Gut. Mal sehen, was mir bleibt.
lesson-puzzle-play-on = Meine beste Antwort ist die { $reply }. Der Sieg ist noch drin: Hol ihn dir.
lesson-solved = Gelöst!
lesson-prize-star = Auf Anhieb!
lesson-solved-first-try = Auf Anhieb: ein Stern!
lesson-ended-on-target = Deine { $tile } trifft das Ziel und gewinnt mit +{ $margin }.
lesson-ended-on-target-five = Deine { $tile } trifft das Ziel und gewinnt mit +{ $margin }, denn mir bleibt die 5.
lesson-ended-by-bust = Deine { $tile } überzieht und gewinnt mit +{ $margin }.
lesson-ended-by-bust-five = Deine { $tile } überzieht und gewinnt mit +{ $margin }, denn mir bleibt die 5.
lesson-ended-by-reply = Kein Ausweg: Meine { $tile } beendet die Runde, und du gewinnst mit +{ $margin }.
lesson-slip = { $result ->
    [tie] Nicht ganz: Nach deiner { $tile } hält meine { $reply } remis.
   *[loss] Nicht ganz: Nach deiner { $tile } gewinnt meine { $reply } mit +{ $by }.
}
lesson-slip-ends-round = { $result ->
    [tie] Nicht ganz: Mit deiner { $tile } endet die Runde remis.
   *[loss] Nicht ganz: Mit deiner { $tile } endet die Runde, und ich liege { $by } vorn.
}
lesson-tile-back = Hier hast du deine Karte zurück.
lesson-leave = Gehen
lesson-press-next = Drücke „Weiter“.
lesson-spoken = { $title }. { $words }
lesson-printed = { $title }: { $words }
lesson-answer = Es gewinnt die { $tile }.
lesson-ask-tile = Deine Karte ({ $tiles }) oder {"?"}, {"m"}, {"q"}:
lesson-ask-tile-again = Tippe den Wert einer Karte oder {"help"} ({"?"}), {"menu"} ({"m"}) oder {"quit"} ({"q"}).
lesson-ask-go-on = Weiter mit Enter:
lesson-ask-play = Enter startet eine Partie:

## Either game online. $name is the friend's.

online-title-your-turn = Du bist dran · Wardroom
online-friend = Mitspieler
online-friend-joined = { $name } ist da.
online-friend-away = { $name } ist weg. Die Partie wartet.
online-friend-back = { $name } ist zurück.
online-connecting = Verbinde …
online-connected = Du bist verbunden.
online-retrying = Keine Verbindung. Neuer Versuch …
online-reconnect = Verbinden
presence-connected = Verbunden
presence-connecting = Verbindet
presence-lost = Getrennt
presence-away = Weg
presence-unknown = Unbekannt
presence-own = Deine Verbindung: { $state }
presence-friend = Verbindung von { $name }: { $state }
rematch-accept = Revanche geben
rematch-waiting = Warte …
rematch-offered = { $name } bietet eine Revanche an.
rematch-asked = Du bietest { $name } eine Revanche an.
rematch-away = { $name } hat den Tisch verlassen.

## Signals, which are all that friends online can say

signal = Signal
signal-title = Signal an { $name }
signal-cancel = Abbrechen
signal-hello = Ahoi!
signal-good-luck = Viel Glück!
signal-well-played = Gut gespielt!
signal-oops = Hoppla!
signal-thanks = Danke!
signal-back-soon = Bis gleich.
signal-sent = Du funkst: „{ $words }“
signal-heard = { $name } funkt: „{ $words }“

## After any game

sequel-new-challenge = Neue Mission
sequel-new-deal = Neu geben
sequel-new-game = Neue Partie
sequel-rematch-for-two = Revanche: { $name } beginnt
sequel-back-to-review = Zur Analyse
sequel-review-try = Versuch prüfen
sequel-shared = Dies ist eine geteilte Partie. Sie steht nicht in deinem Logbuch.
sequel-shared-practice = Diese geteilte Partie war eine Übung. Sie steht nicht in deinem Logbuch.
sequel-practice = Eine Übung zählt weder für Rangliste noch Serie.
sequel-next-level = Jetzt { $level }

## The sea games

sea-title-battle = Seeschlacht
sea-title-challenge = Mission
sea-title-boats = Bootsjagd
sea-title-rules = Regeln: { $name }
sea-title-custom-rules = Eigene Regeln
sea-title-daily = Tagesmission · { $day }

## What came of a move at sea

report-missed =
    { $who ->
        [you] Du schießt auf { $square }: Wasser.
        [computer] Der Computer schießt auf { $square }: Wasser.
       *[named] { $name } schießt auf { $square }: Wasser.
    }
report-hit =
    { $who ->
        [you] Du schießt auf { $square }: Treffer.
        [computer] Der Computer schießt auf { $square }: Treffer.
       *[named] { $name } schießt auf { $square }: Treffer.
    }
report-sank =
    { $who ->
        [you] Du triffst { $square }: { $ship } versenkt.
        [computer] Der Computer trifft { $square }: { $ship } versenkt.
        [friend] { $name } trifft { $square }: { $ship } versenkt.
       *[named] { $name } trifft { $square }: { $ship } von { $owner } versenkt.
    }
report-again =
    { $who ->
        [you] Wer trifft, darf noch einmal.
        [computer] Der Computer darf noch einmal.
       *[named] { $name } darf noch einmal.
    }
report-salvo =
    { $who ->
        [you] Deine Salve: { $results }.
        [computer] Salve des Computers: { $results }.
       *[named] Salve von { $name }: { $results }.
    }
salvo-shot-miss = { $square } Wasser
salvo-shot-hit = { $square } Treffer
salvo-shot-sank = { $square } { $ship } versenkt
salvo-tally = { $hits } Treffer, { $misses } daneben
salvo-tally-sank = { $tally }, { $ships } versenkt
report-missile =
    { $hits ->
        [one] Die Rakete bringt { $hits } neuen Treffer.
       *[other] Die Rakete bringt { $hits } neue Treffer.
    }
report-missile-sank =
    { $hits ->
        [one] Die Rakete bringt { $hits } neuen Treffer: { $ships } versenkt.
       *[other] Die Rakete bringt { $hits } neue Treffer: { $ships } versenkt.
    }
report-sunk-ship = { $ship }
report-sunk-ships = { $ships } und { $ship }
report-drone =
    { $count ->
        [one] Die Drohne zählt { $count } Bootsfeld in { $line }.
       *[other] Die Drohne zählt { $count } Bootsfelder in { $line }.
    }
report-count =
    { $count ->
        [one] { $count } Bootsfeld
       *[other] { $count } Bootsfelder
    }
report-marked = Ein Boot mit { $length } Feldern ist markiert, von { $from } bis { $to }. Treffen musst du es noch.
report-enemy-last-ship = Der Gegner hat noch ein Schiff.
report-own-last-ship = Du hast noch ein Schiff.
report-named-last-ship = { $name } hat noch ein Schiff.
report-quote-salvo = Computer: { $results }. „{ $reason }“
report-quote-miss = Computer verfehlt: „{ $reason }“
report-quote-hit = Computer trifft: „{ $reason }“
report-quote-sinking = Computer versenkt { $ship }: „{ $reason }“

## The end of a sea game

sea-headline-unfinished = Die Partie ist nicht beendet
sea-headline-battle-won = { $name } gewinnt die Schlacht
sea-headline-fleet-sunk = { $name } versenkt die Flotte
sea-headline-out-of-shots = Keine Munition
sea-verdict = { $headline }. { $remark }
sea-remark-fleet-lost =
    { $afloat ->
        [one] Der Computer hat die ganze Flotte versenkt und selbst noch { $afloat } Schiff.
       *[other] Der Computer hat die ganze Flotte versenkt und selbst noch { $afloat } Schiffe.
    }
sea-remark-fleet-lost-to =
    { $afloat ->
        [one] { $name } hat deine ganze Flotte versenkt und selbst noch { $afloat } Schiff.
       *[other] { $name } hat deine ganze Flotte versenkt und selbst noch { $afloat } Schiffe.
    }
sea-remark-got-away =
    { $afloat ->
        [one] Diesmal entkommt der Gegner, mit { $afloat } Schiff.
       *[other] Diesmal entkommt der Gegner, mit { $afloat } Schiffen.
    }
sea-remark-turns =
    { $turns ->
        [one] Geschafft in { $turns } Zug.
       *[other] Geschafft in { $turns } Zügen.
    }
sea-shots-fired =
    { $shots ->
        [one] Es fiel { $shots } Schuss.
       *[other] Es fielen { $shots } Schüsse.
    }
sea-remark-shots =
    { $shots ->
        [one] Geschafft mit { $shots } Schuss.
       *[other] Geschafft mit { $shots } Schüssen.
    }
sea-remark-salvos =
    { $salvos ->
        [one] Geschafft mit { $salvos } Salve.
       *[other] Geschafft mit { $salvos } Salven.
    }
sea-remark-resigned = { $name } hat aufgegeben.
sea-remark-so-far =
    { $shots ->
        [one] Bisher { $shots } Schuss.
       *[other] Bisher { $shots } Schüsse.
    }
sea-margin = { $name } brauchte noch { $hits } Treffer.
sea-margin-close = Knapp: { $name } brauchte nur noch { $hits } Treffer.
sea-sunk-none = Kein Schiff des Gegners versenkt.
sea-sunk-ships = Der Reihe nach versenkt: { $ships }.
sea-sunk-none-by = { $name } versenkte kein Schiff.
sea-sunk-ships-by = { $name } versenkte der Reihe nach: { $ships }.
sea-sunk-count = { $count } Schiffe des Gegners versenkt.
sea-sunk-count-by = { $name } versenkte { $count } Schiffe.
sea-sunk-lengths = Versenkte Längen, der Reihe nach: { $lengths }.
sea-boats-sunk =
    { $sunk ->
        [0] { $total } Boote zu finden.
       *[other] { $sunk } von { $total } Booten versenkt.
    }
sea-boats-all-sunk = Alle { $total } Boote versenkt.
chart-play-again = Noch einmal
chart-ranking = Rangliste
sea-hits = { $made } von { $needed } Treffern

## Medals. A measure is a number of shots or of turns, such as "44 shots".

par-gold = Gold
par-silver = Silber
par-bronze = Bronze
par-line = { $medal }: höchstens { $measure }.
par-line-missed = { $medal }: höchstens { $measure }, nicht mehr drin.
par-left = noch { $count }
par-line-within-reach = { $medal }: höchstens { $measure }, { $left }.
par-won-gold = Das gibt Gold!
par-won-silver = Das gibt Silber. Für Gold: { $measure }.
par-won-bronze = Das gibt Bronze. Für Silber: { $measure }.
par-won-none = Für Bronze: höchstens { $measure }.
par-benchmark = „{ $level }“ brauchte hier { $measure }.
par-benchmark-out-of-shots = Hier ging „{ $level }“ die Munition aus.

## How a sea game stands

chart-status-your-turn = Dein Zug
chart-status-fire = Feuer frei
chart-status-waiting = Deckung …
chart-status-over = Feuerpause
chart-status-enemy-last = Nur noch ein Schiff!
chart-status-own-last = Dein letztes: Feuer!
chart-status-one-each = Je ein Schiff: Feuer!
chart-status-again = Treffer! Noch mal
chart-status-incoming-again = Wieder Deckung …
chart-status-named-turn = { $name } ist dran
chart-status-named-again = { $name } darf noch mal
chart-status-named-next = Gleich: { $name }
chart-salvo-number = Salve { $number }
chart-turn-number = Zug { $number }
chart-shot-number = Schuss { $number }
chart-shots-left = Noch { $count } Schuss
chart-turns-and-shots =
    { $turns ->
        [one] { $turns } Zug
       *[other] { $turns } Züge
    }, { $shots ->
        [one] { $shots } Schuss
       *[other] { $shots } Schüsse
    }
chart-standing-shared = geteilt
chart-standing-ranked = gewertet
chart-standing-practice = Übung
chart-detail-level = { $level }, { $standing }
chart-detail-wrecks-hidden = { $level }, Wracks verdeckt
chart-detail-pair = { $first } · { $second }
chart-detail-mode = { $mode }, { $standing }
chart-detail-daily = Vom { $day }, { $standing }

## The chart's boards

chart-enemy-waters = See des Gegners
chart-your-waters = Deine See
chart-enemy-fleet = Gegnerflotte
chart-your-fleet = Deine Flotte
chart-named-fleet = Flotte von { $name }
chart-named-waters = See von { $name }
chart-mark-wreck = versenkt
chart-mark-sank = { $ship } versenkt
chart-mark-hit = Treffer
chart-mark-clear = frei, neben einem Wrack
chart-mark-miss = Wasser
chart-mark-ship = Schiff
chart-mark-untried = unbeschossen
chart-your-square = Dein Feld { $square }, { $mark }
chart-named-square = { $square } von { $name }, { $mark }
chart-aimed-square = { $square }, Schuss { $number } der Salve
chart-enemy-square = { $square }, { $mark }
chart-scan = Die Drohne zählte { $count } in { $line }
chart-last-shot =
    { $who ->
        [you] Dein letzter Schuss: { $square }, { $result }
        [computer] Computer zuletzt: { $square }, { $result }
        [friend] { $name } zuletzt: { $square }, { $result }
        [named] { $name } zuletzt: { $square }, { $result }
       *[nobody] Zuletzt: { $square }, { $result }
    }
chart-last-salvo =
    { $who ->
        [you] Deine letzte Salve: { $tally }
        [computer] Computer zuletzt: { $tally }
        [friend] { $name } zuletzt: { $tally }
        [named] { $name } zuletzt: { $tally }
       *[nobody] Zuletzt: { $tally }
    }
chart-result-miss = Wasser
chart-result-hit = Treffer
chart-result-ship-sunk = versenkt
chart-result-boats-sunk =
    { $count ->
        [one] versenkt
       *[other] { $count } versenkt
    }
chart-no-shot = Noch kein Schuss
chart-how-to-fire = Feld anklicken, oder Pfeile und { $key }
chart-how-to-aim = Ein Klick setzt oder löscht ein Ziel
chart-how-to-aim-touch = Tippen setzt oder löscht ein Ziel
chart-how-to-fire-touch = Zum Feuern zweimal tippen
chart-better = besser

## The chart's panels

chart-owner-enemy = Gegner
chart-owner-you = Du
chart-afloat = { $count } übrig
chart-owner-afloat = { $owner }: { $count } übrig
chart-ship-and-length = { $name } ({ $length })
chart-stamp-sunk = VERSENKT
chart-class-spoken = { $owner }, { $name }: { $afloat } von { $total } übrig
chart-tally-shots-left =
    { $count ->
        [one] Schuss übrig
       *[other] Schüsse übrig
    }
chart-tally-turns =
    { $turns ->
        [one] Zug bisher
       *[other] Züge bisher
    }
chart-working = Berechne die Chancen …
chart-first-shot = Die Schiffe des Gegners sind versteckt. Eröffne das Feuer.
chart-own-fleet = Das ist deine Flotte. Schieß auf das große Brett.
chart-guide-missile-touch = Richte die Rakete aus: Sie trifft die gezeigten 3 × 3 Felder.
chart-guide-missile = Ein Klick feuert die Rakete: Sie trifft die gezeigten 3 × 3 Felder.
chart-guide-drone-row = Wähle eine Reihe. Die Drohne zählt die Bootsfelder darin.
chart-guide-drone-column = Wähle eine Spalte. Die Drohne zählt die Bootsfelder darin.
chart-guide-coordinates = „Orten“ markiert das kürzeste noch gesuchte Boot.
chart-guide-shot-touch = Dein Zug: Tippe zum Zielen auf ein Feld, zum Feuern noch mal.
chart-guide-shot = Dein Zug: Klicke auf ein Feld oder nimm die Pfeile und { $key }.
chart-opening = { $title }. { $progress }. Ziele mit den Pfeiltasten
chart-aim-missile = Rakete { $square }
chart-aim-drone = Drohne über { $line }
chart-aim-coordinates = Koordinaten

## Two people at the chart. $name is whoever fires, and $owner the other.

chart-fire-here = Feuer auf { $owner }
chart-named-first-shot = { $name } schießt zuerst, auf { $owner }. Beide Flotten bleiben verdeckt, niemand muss wegschauen.
chart-named-turn = { $name }, schieß auf die See von { $owner }.
chart-named-own-waters = Das ist die See von { $name }. Schieß auf die von { $owner }.
chart-ships-afloat =
    { $count ->
        [one] { $count } Schiff übrig
       *[other] { $count } Schiffe übrig
    }

## The chart online. $name is the friend.

chart-status-firing = Feuer …
chart-shot-sent = Dein Schuss auf { $square } ist unterwegs.
chart-salvo-sent = Deine Salve ist unterwegs.
chart-fire-sent = Unterwegs …
chart-fire-awaits-friend = Warte auf { $name }
chart-friends-turn = { $name } ist dran. Du kannst schon zielen und danach feuern.
chart-friend-fires-first = { $name } schießt zuerst. Du kannst schon zielen.
chart-you-fire-first = Du schießt zuerst. Die Schiffe von { $name } sind versteckt.
chart-rematch-starter =
    { $who ->
        [you] Bei einer Revanche beginnst du.
       *[friend] Bei einer Revanche beginnt { $name }.
    }
placing-can-sail = Gegen { $name } auslaufen
placing-friend-busy = { $name } stellt auf
placing-friend-ready = { $name } ist bereit
placing-friend-away = { $name } ist weg

## Aiming a salvo

salvo-guide =
    { $count ->
        [one] Ein Schiff, also ein Schuss. Erst zielen, dann feuern.
       *[other] Wähle { $count } Ziele, eines je Schiff von dir. Dann feuere auf alle zugleich.
    }
salvo-aimed = Gezielt auf { $squares }.
salvo-shot-aimed = Schuss { $number } von { $count } zielt auf { $square }.
salvo-shot-taken-back = Der Schuss auf { $square } ist zurückgenommen.
salvo-ready = Die Salve ist feuerbereit.
salvo-full = Alle Ziele stehen. Feuere, oder wähle ein Feld mit Nummer wieder ab.
salvo-aim-all =
    { $count ->
        [one] Wähle ein Ziel
       *[other] Wähle { $count } Ziele
    }
salvo-aim-more =
    { $count ->
        [one] Noch ein Ziel
       *[other] Noch { $count } Ziele
    }
salvo-fire-waiting = Feuer. { $task }

## The chart's buttons. The short forms are for a phone.

chart-power = { $power }, { $stock }
chart-drone-row = Drohne: Reihe
chart-drone-column = Drohne: Spalte
chart-drone-row-short = Reihe
chart-drone-column-short = Spalte
chart-power-left = noch { $left }
chart-drone-left = noch { $left }, für Reihe oder Spalte
chart-drone-or = /
chart-aim-first = Erst zielen
chart-fire = Feuer
chart-fire-at = Feuer auf { $square }
chart-fly-drone = Suchen
chart-use-coordinates = Orten

## Placing a fleet

placing-title = Flotte aufstellen
placing-title-named = { $name }, setz deine Schiffe
placing-change-rules = Flotte oder Regel ändern …
placing-game = { $title } · { $level }
placing-count = { $placed } von { $total } gesetzt
placing-dock = Das Dock
placing-turn-ship = Schiff drehen
placing-turn = Drehen
placing-shuffle = Zufall
placing-clear = Leeren
placing-start = Bereit
placing-can-start = Auf in die Schlacht
placing-can-pass = Verdecken, weiter an { $name }
placing-more-first =
    { $count ->
        [one] Setze erst noch { $count } Schiff
       *[other] Setze erst noch { $count } Schiffe
    }
placing-part-first = Trenne erst die markierten Schiffe
placing-guide = Zieh ein Schiff aufs Brett, ein Klick dreht es. { $next } nimmt das nächste, Pfeile bewegen es.
placing-guide-online = { $rules }. { $guide }
placing-guide-short = Zieh ein Schiff hinein, ein Klick dreht es.
placing-guide-touch = Zieh ein Schiff hinein, Tippen dreht es.
placing-no-overlap = Berühren ist erlaubt, Überlappen nicht.
placing-span = { $from } bis { $to }
placing-overlaps = Überlappt { $name }
placing-touches = Berührt { $name }
placing-keep-clear = Berühren ist verboten, auch über Eck.
placing-waiting = { $count } im Dock
placing-in-hand = gewählt
placing-all-placed = gesetzt
placing-mooring = { $name }: { $status }
placing-ship-in-dock = { $name }, im Dock
placing-ship-on-board = { $name }, { $berth }
placing-ship-overlapping = { $name }, { $berth }, überlappt
placing-progress = { $title }: { $placed } von { $total } gesetzt.
placing-ship-touching = { $name }, { $berth }, berührt ein anderes Schiff
placing-somewhere = auf dem Brett
placing-discreet = Dein Freund könnte mithören. Felder werden erst vorgelesen, wenn du { $key } drückst.
placing-tell-squares = Felder meiner Schiffe vorlesen
placing-keep-quiet = Felder meiner Schiffe verschweigen
placing-squares-told = Felder werden jetzt vorgelesen.
placing-squares-quiet = Felder werden nicht mehr vorgelesen.
placing-ready-for-two = { $key }: { $step }.
placing-in-dock = Im Dock: { $ships }.
placing-keys = { $next } nimmt das nächste Schiff, die Pfeile bewegen es, und { $shuffle } setzt alle zufällig.
placing-ready = { $key } startet die Schlacht.

## The sea games in the terminal

terminal-chart-key = {"."} See   {"o"} daneben   {"x"} Treffer   {"#"} Wrack   {"S"} Schiff
terminal-chart-key-with-clear = {"."} See   {"o"} daneben   {"x"} Treffer   {"#"} Wrack   {"S"} Schiff   {"-"} frei, neben Wrack
terminal-sea-your-afloat = Deine übrigen Längen:
terminal-sea-named-afloat = Übrige Längen von { $name }:
terminal-sea-enemy-afloat = Übrige Längen des Gegners:
terminal-sea-uses-left = Noch übrig: { $stocks }
terminal-sea-missiles-left = {"missile"} { $left }
terminal-sea-drones-left = {"drone"} { $left }
terminal-sea-coordinates-left = {"coordinates"} { $left }
terminal-sea-reason = Computer: „{ $reason }“
terminal-sea-move = { $progress }. Ein Feld, {"hint"}, {"print"}, {"help"}, {"menu"} oder {"quit"}:
terminal-sea-move-or-power = { $progress }. x,y, {"missile"}, {"drone"}, {"coordinates"}, {"hint"}, {"print"}, {"help"}, {"menu"} oder {"quit"}:
terminal-sea-salvo =
    { $count ->
        [one] { $progress }. Ein Feld, {"hint"}, {"print"}, {"help"}, {"menu"} oder {"quit"}:
       *[other] { $progress }. { $count } Felder, {"hint"}, {"print"}, {"help"}, {"menu"} oder {"quit"}:
    }
terminal-salvo-how = Eine Salve hat einen Schuss für jedes deiner übrigen Schiffe. Tippe alle Felder in einer Zeile, etwa {"B2 E5 H8"}, oder eines nach dem anderen.
terminal-salvo-more = Gezielt auf { $squares }. Noch { $count }, oder {"undo"}, {"clear"}, {"print"}:
terminal-salvo-ready = Gezielt auf { $squares }. Enter feuert, oder {"undo"}, {"clear"}, {"print"}:
terminal-salvo-short =
    { $count ->
        [one] Die Salve braucht noch { $count } Feld.
       *[other] Die Salve braucht noch { $count } Felder.
    }
terminal-salvo-nothing = Es ist kein Ziel gewählt, und eine gefeuerte Salve lässt sich nicht zurücknehmen.
terminal-salvo-not-aimed = Auf { $square } zielt kein Schuss.
terminal-sea-missile-target = Ziel der Rakete, x,y:
terminal-sea-drone-course = Reihe ({"r"}) oder Spalte ({"c"}) absuchen:
terminal-sea-drone-line = Welche, 0 bis { $last }:
terminal-placing-how = Setze jedes Schiff mit seinen beiden Enden, etwa {"A1-F1"}. Oder tippe {"random"} ({"r"}), um alle neu zu setzen, {"undo"} ({"u"}) oder {"clear"} ({"c"}).
terminal-placing-apart = Schiffe dürfen sich nicht berühren, auch nicht über Eck. Ein {"-"} zeigt Wasser, das frei bleibt.
terminal-placing-ship =
    { $length ->
        [one] { $name }, { $length } Feld [{"random"}]:
       *[other] { $name }, { $length } Felder [{"random"}]:
    }
terminal-placing-start = Starte mit Enter, oder {"r"}, {"u"}, {"c"}:
terminal-placing-complete = Die Flotte steht. Drücke Enter oder tippe {"random"}, {"undo"} oder {"clear"}.
terminal-placing-wrong-length =
    { $typed ->
        [one] { $berth } ist { $typed } Feld lang, dieses Schiff aber { $length }.
       *[other] { $berth } ist { $typed } Felder lang, dieses Schiff aber { $length }.
    }
