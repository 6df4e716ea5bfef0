### Everything that a player reads or hears, in French, model-translated from English.
### The player is addressed as "vous". No "de" or "le" stands before a player's name, which may begin with a vowel.
###
### tile = carte
### hand = main
### round = manche
### game = partie
### move, turn = coup, tour
### target = cible
### win by, lose by, lead by = gagner de, perdre de, mener de
### bust = dépasser (on a stamp, TROP)
### mark = marque (it fires = elle s’active)
### the marks = Hausse, Baisse, Écho, Premier, Ancre, Bouée
### 21 With Primes = 21 aux Premiers
### dealt hands = mains tirées
### daily deal, daily challenge = donne du jour, défi du jour
### lay it out = simuler
### table sum = cumul
### sea chest = coffre
### rank = grade
### the wardroom = le carré
### the officers = Cuistot, Bosco, Trésorier, Canonnier, Médecin, Navigateur, Capitaine, Amiral (all take "le", so messages select on Amiral to elide)
### Sea Battle = Bataille navale
### Battleboats = Chasse navale
### ship, boat = navire, bateau (every class is masculine and begins with a consonant)
### board, square = grille, case
### shot, salvo = tir, salve
### miss, hit, sunk = à l’eau, touché, coulé (a hit = une touche)
### wreck = épave
### hint = indice
### undo = annuler
### practice = exercice
### review = analyse
### puzzle = énigme
### Records = Palmarès
### a game's record = relevé
### ranking = classement
### streak = série
### commendation = trophée
### saved game = sauvegarde
### resign, give up = abandonner, renoncer
### room, seat = salon, place
### seed = graine

## Words that many screens use

wardroom = Wardroom
back = Retour
close = Fermer
done = Terminé
next = Suite
menu = Menu
review = Analyse
hint = Indice
undo = Annuler
settings = Réglages
shots =
    { $count ->
        [one] { $count } tir
       *[other] { $count } tirs
    }
turns =
    { $count ->
        [one] { $count } tour
       *[other] { $count } tours
    }

## Lists, numbers and dates

list-comma = { $first }, { $second }
list-and = { $first } et { $second }
list-or = { $first } ou { $second }
list-sentences = { $first } { $second }
percent = { $number } %
decimal = { $whole },{ $fraction }
thousands = { $high } { $low }
date = { $day } { $month } { $year }
day = { $day } { $month }
date-and-time = { $date }, { $time }
month =
    { $number ->
        [1] janv.
        [2] févr.
        [3] mars
        [4] avr.
        [5] mai
        [6] juin
        [7] juil.
        [8] août
        [9] sept.
        [10] oct.
        [11] nov.
       *[12] déc.
    }

## Names

level-easy = Facile
level-normal = Normal
level-hard = Difficile
level-impossible = Impossible
kind-primes = 21 aux Premiers
kind-dealt = Mains tirées
kind-daily-deal = Donne du jour
kind-officers = Les Officiers
kind-primes-for-two = 21 à deux
kind-sea-battle = Bataille navale
kind-battle-for-two = Bataille à deux
kind-challenge = Défi
kind-daily = Défi du jour
kind-boats-standard = Chasse navale standard
kind-boats-expert = Chasse navale expert
game-against = { $game }, { $level }
game-against-friend = { $game } contre { $friend }
rule-set-wardroom = Wardroom
rule-set-classic = Classique
rule-set-russian = Russe
rule-set-salvo = Salve
boats-standard = Standard
boats-expert = Expert
power-missile = Missile
power-drone = Drone
power-coordinates = Coordonnées
name-player = Joueur
name-player-numbered = Joueur { $number }
# Messages that name a side select on this exact text, as [Ordinateur], to add the article. Change them with it.
name-computer = Ordinateur
name-house = La banque
ship-carrier = Porte-avions
ship-boxed-carrier = Porte-avions
ship-battleship = Cuirassé
ship-cruiser = Croiseur
ship-destroyer = Torpilleur
ship-submarine = Sous-marin
ship-launch = Canot
ship-boat =
    { $length ->
        [one] bateau de { $length } case
       *[other] bateau de { $length } cases
    }
line-row = ligne { $number }
line-column = colonne { $number }

## The marks

mark-rising = Hausse
mark-falling = Baisse
mark-echo = Écho
mark-prime = Premier
mark-anchor = Ancre
mark-lifebuoy = Bouée
mark-rising-explained = Hausse : +{ $bonus } si la carte est plus haute que la précédente.
mark-falling-explained = Baisse : +{ $bonus } si la carte est plus basse que la précédente.
mark-echo-explained = Écho : +{ $bonus } si la carte est égale à la précédente.
mark-prime-explained = Premier : +{ $bonus } si le total devient un nombre premier.
mark-anchor-explained = Ancre : +{ $bonus } si le total atteint la cible, ou 1 ou 2 de moins.
mark-lifebuoy-explained = Bouée : la carte rapporte ses points même si elle dépasse.
tile-plain =
    { $points ->
        [one] { $value } ({ $points } point)
       *[other] { $value } ({ $points } points)
    }
tile-marked =
    { $points ->
        [one] { $value } ({ $points } point, { $mark })
       *[other] { $value } ({ $points } points, { $mark })
    }

## The officers, and the habit on each one's card

officer-cook = Cuistot
officer-bosun = Bosco
officer-purser = Trésorier
officer-gunner = Canonnier
officer-surgeon = Médecin
officer-navigator = Navigateur
officer-captain = Capitaine
# Messages that name an officer select on this exact text, as [Amiral], to write "l’Amiral". Change them with it.
officer-admiral = Amiral
officer-habit-most-points = Rafle toujours le plus de points.
officer-habit-biggest = Joue toujours sa plus haute carte.
officer-habit-five-first = Paie d’abord le 5, puis joue au plus bas.
officer-habit-higher = Joue juste au-dessus de vous, sinon au plus bas.
officer-habit-copies = Copie votre carte, sinon joue au plus bas.
officer-habit-makes-prime = Vise un total premier, sinon joue au plus haut.
officer-habit-looks-ahead = Voit quatre cartes à l’avance.
officer-habit-perfect = Joue à la perfection.

## The officers' voices. $line is an occasion, and which of its three lines is wanted.

voice-cook =
    { $line ->
       *[greeting-1] À table, { $name }, mon chou. C’est encore chaud.
        [greeting-2] Mains propres, { $name } ! Les cartes, puis le dessert !
        [greeting-3] Entrez, mon cœur ! Je prends toujours la grosse part.
        [own-mark-1] Oh, du rab de sauce !
        [own-mark-2] La cerise sur le gâteau !
        [own-mark-3] Je me ressers, mon chou !
        [your-mark-1] Oh, c’est bien assaisonné.
        [your-mark-2] D’où tenez-vous la recette ?
        [your-mark-3] En voilà une belle portion !
        [own-bust-1] Oh, ça a débordé !
        [own-bust-2] Misère, plein le fourneau !
        [own-bust-3] Une louche de trop !
        [your-bust-1] Gare à la marmite !
        [your-bust-2] Le couvercle a sauté !
        [your-bust-3] Ça déborde, mon cœur !
        [outwitted-1] Les yeux plus gros que le ventre !
        [outwitted-2] C’était pour m’allécher, hein ?
        [outwitted-3] Une grosse part, et je craque.
        [won-1] Allons, mon chou. Une brioche, et on remet ça.
        [won-2] Celle-là est pour moi, mon cœur. Mais il y a du rab.
        [won-3] C’est presque cuit, { $name }. Encore cinq minutes.
        [lost-1] Plus une miette ! Prenez donc un en-cas pour la route.
        [lost-2] Cuit à point, { $name }. Servez-vous.
        [lost-3] Les carottes sont cuites ! Filez voir le Bosco.
        [tied-1] Moitié-moitié ! Ça ne nourrit personne. Encore ?
        [tied-2] On a coupé la poire en deux, mon chou.
        [tied-3] Parts égales. Je remets de l’eau à chauffer.
    }
voice-bosun =
    { $line ->
       *[greeting-1] Du nerf, { $name } ! Le plus lourd d’abord, que je dis !
        [greeting-2] Tout le monde sur le pont ! Vous aussi, { $name } !
        [greeting-3] Pas de mou à ma table ! Assis !
        [own-mark-1] Oh hisse ! Et ça vient !
        [own-mark-2] Voilà comment on souque !
        [own-mark-3] Bien amarré !
        [your-mark-1] Belle manœuvre, matelot !
        [your-mark-2] Qui vous a appris ce nœud ?
        [your-mark-3] Ça, c’est de la poigne !
        [own-bust-1] Bigre ! Le filin a lâché !
        [own-bust-2] Tout par-dessus bord !
        [own-bust-3] Gare dessous !
        [your-bust-1] Halte ! Trop loin !
        [your-bust-2] Et hop, à la baille !
        [your-bust-3] Tiens bon, là !
        [outwitted-1] Ficelé avec mon propre filin !
        [outwitted-2] Me voilà dans un sac de nœuds !
        [outwitted-3] Vous m’avez mené en bateau !
        [won-1] Debout, { $name } ! On recommence, et hardi !
        [won-2] C’est mou ! Vous valez mieux que ça !
        [won-3] À moi la table ! Lovez-moi ça et revenez !
        [lost-1] Impeccable, { $name } ! Faites votre choix !
        [lost-2] Ha ! On fera de vous un marin !
        [lost-3] Quelle poigne ! Ça vaut les honneurs du sifflet !
        [tied-1] Égalité ! Personne ne quitte le pont !
        [tied-2] Pas un pouce de cédé ! Encore !
        [tied-3] Du tir à la corde, hein ? Souquez ferme !
    }
voice-purser =
    { $line ->
       *[greeting-1] Bonsoir, { $name }. Je vous ai ouvert un compte.
        [greeting-2] Prenez place. La chaise est à quatre sous.
        [greeting-3] Je règle mes dettes sans délai, { $name }. Et vous ?
        [own-mark-1] Avec intérêts, bien sûr.
        [own-mark-2] Un modeste dividende.
        [own-mark-3] Je porte cela aux recettes.
        [your-mark-1] Vous avez un reçu, j’espère.
        [your-mark-2] Une dépense hors budget.
        [your-mark-3] Cela mérite un contrôle.
        [own-bust-1] À découvert. Quelle vulgarité.
        [own-bust-2] Pertes et profits.
        [own-bust-3] Un fâcheux dépassement.
        [your-bust-1] Votre plafond est dépassé.
        [your-bust-2] Ce compte est désormais clos.
        [your-bust-3] À découvert, je vois.
        [outwitted-1] La prudence a donc un prix.
        [outwitted-2] Vous avez lu mes registres.
        [outwitted-3] Dans les règles, mais à perte.
        [won-1] Le solde est en ma faveur. La maison fait crédit.
        [won-2] Léger déficit, { $name }. Un nouvel emprunt ?
        [won-3] Pour solde de tout compte. Au plaisir.
        [lost-1] J’ai compté deux fois. Signez ici pour votre carte.
        [lost-2] Les chiffres ne mentent pas, { $name }. Hélas.
        [lost-3] J’ai une dette, et cela me déplaît. Choisissez.
        [tied-1] Comptes équilibrés. Superbe, mais peu concluant.
        [tied-2] Pas un liard d’écart. Reprenons.
        [tied-3] Nous sommes quittes. Je rouvre le guichet.
    }
voice-gunner =
    { $line ->
       *[greeting-1] De la hausse, { $name } ! Toujours plus haut !
        [greeting-2] Plus fort, { $name } ! Des tartes ? Ah, des cartes !
        [greeting-3] Cartes en batterie ! Bouchez-vous les oreilles !
        [own-mark-1] Boum ! Coup au but !
        [own-mark-2] Double charge !
        [own-mark-3] Vous l’avez entendu, celui-là ?
        [your-mark-1] Ho ! Ça riposte !
        [your-mark-2] Celui-là m’a décoiffé !
        [your-mark-3] Joli tir, dites donc !
        [own-bust-1] Trop long, tonnerre !
        [own-bust-2] Trop de poudre !
        [own-bust-3] Par-dessus le mât !
        [your-bust-1] Trop long ! À l’eau !
        [your-bust-2] Plouf ! Bien trop loin !
        [your-bust-3] Votre canon a éclaté !
        [outwitted-1] On attire mon feu, hein ?
        [outwitted-2] Sous mes canons, tonnerre !
        [outwitted-3] Ma poudre me saute au nez !
        [won-1] Halte au feu ! Écouvillonnez et rechargez, { $name } !
        [won-2] À moi la table ! Mais votre tir se règle !
        [won-3] Vous démâtez ! Réparez et virez de bord !
        [lost-1] J’amène mes couleurs ! À vous la prise !
        [lost-2] En plein dans la soute ! Bravo, { $name } !
        [lost-3] Quelle bordée ! J’ai les oreilles qui sifflent !
        [tied-1] Coup pour coup ! Rechargez !
        [tied-2] Que de fumée, et rien ne coule ! Encore !
        [tied-3] Égalité ? ÉGALITÉ ? De la poudre !
    }
voice-surgeon =
    { $line ->
       *[greeting-1] Asseyez-vous, { $name }. Vous ne sentirez presque rien.
        [greeting-2] Ah, au suivant. Montrez-moi cette main.
        [greeting-3] Je soigne le mal par le mal, { $name }. Respirez.
        [own-mark-1] Une petite incision.
        [own-mark-2] Cela va piquer un peu.
        [own-mark-3] Conforme à l’ordonnance.
        [your-mark-1] Hum. Bons réflexes.
        [your-mark-2] Cela pique. Intéressant.
        [your-mark-3] Un symptôme inattendu.
        [own-bust-1] La dose était excessive.
        [own-bust-2] Ah. Une complication.
        [own-bust-3] Ne publions pas ce cas.
        [your-bust-1] Un excès caractérisé.
        [your-bust-2] Cela fera un bleu.
        [your-bust-3] Dose prescrite dépassée.
        [outwitted-1] Votre diagnostic est juste.
        [outwitted-2] C’est chronique, je le crains.
        [outwitted-3] Bon remède, mauvais patient.
        [won-1] Rien de mortel, { $name }. Du repos, puis réessayez.
        [won-2] Le pronostic est bon. Le résultat, moins.
        [won-3] Deux cartes matin et soir, et revenez me voir.
        [lost-1] Du travail net, { $name }. Je n’ai rien senti.
        [lost-2] Je constate ma défaite. Faites un prélèvement.
        [lost-3] Remarquable. Je signe votre sortie.
        [tied-1] Aucune évolution. Renouvelons la dose.
        [tied-2] État stationnaire. Quel ennui.
        [tied-3] Peu concluant. Il me faut un second avis.
    }
voice-navigator =
    { $line ->
       *[greeting-1] Hum ? Oh, { $name }. Je comptais les étoiles.
        [greeting-2] Chaque total est une escale, { $name }. On y va ?
        [greeting-3] Les nombres premiers sont mes étoiles fixes, { $name }.
        [own-mark-1] Les étoiles l’avaient dit.
        [own-mark-2] Voilà un bon vent.
        [own-mark-3] Pile sur mon estime.
        [your-mark-1] Oh, le joli cap.
        [your-mark-2] Mon atlas n’en dit rien.
        [your-mark-3] Vous tenez un bon courant.
        [own-bust-1] Ah. Ce doit être la terre.
        [own-bust-2] Nous voilà au bout du monde.
        [own-bust-3] Qui a mis ce récif ici ?
        [your-bust-1] Vous avez dépassé le port.
        [your-bust-2] Au-delà, les dragons.
        [your-bust-3] Un bel échouage, je crois.
        [outwitted-1] Vous avez déplacé mon phare.
        [outwitted-2] Bon cap, mauvais port.
        [outwitted-3] Mon étoile menait aux rochers.
        [won-1] À un degré près, { $name }. Refaites le point.
        [won-2] J’ai touché le port avant vous. La marée tournera.
        [won-3] Un simple détour. Les étoiles attendront.
        [lost-1] Vous avez trouvé un passage que j’ignorais.
        [lost-2] Terre, { $name }. Un cap portera votre nom.
        [lost-3] Perdu, mais par une si jolie route.
        [tied-1] Même latitude, exactement. C’est rare.
        [tied-2] Nous avons tourné en rond. On repart ?
        [tied-3] La mer est étale. Attendons la marée.
    }
voice-captain =
    { $line ->
       *[greeting-1] Repos, { $name }. On me dit du bien de vous.
        [greeting-2] Six de mes officiers battus, { $name }. Montrez-moi.
        [greeting-3] Je vois loin, { $name }. Faites-en autant.
        [own-mark-1] Comme prévu.
        [own-mark-2] Selon les ordres.
        [own-mark-3] Le devoir, et un peu plus.
        [your-mark-1] Noté au journal.
        [your-mark-2] Bien. Poursuivez.
        [your-mark-3] Belle initiative.
        [own-bust-1] J’en réponds entièrement.
        [own-bust-2] Ma décision. Consignez-la.
        [own-bust-3] Restons-en là.
        [your-bust-1] C’était voulu, j’espère.
        [your-bust-2] Hors limite, matelot.
        [your-bust-3] Un ordre hardi.
        [outwitted-1] Vous avez vu plus loin que moi.
        [outwitted-2] C’était derrière mon horizon.
        [outwitted-3] Bien manœuvré. Hum.
        [won-1] Pas encore, { $name }. Reprenez-vous, puis au rapport.
        [won-2] Un bon plan, à une carte près.
        [won-3] J’ai perdu des navires, moi aussi. Reprenons.
        [lost-1] Mon épée, { $name }. L’Amiral va vous recevoir.
        [lost-2] Beau combat. Il sera cité à l’ordre du jour.
        [lost-3] Le navire est à vous. Choisissez votre prise.
        [tied-1] Jeu égal. Cela ne règle rien.
        [tied-2] Nul ne cède. Regagnez votre poste.
        [tied-3] Statu quo. Reprenons le combat.
    }
voice-admiral =
    { $line ->
       *[greeting-1] C’est donc vous, { $name }. Je vous attendais.
        [greeting-2] Cinquante ans à cette table, mon enfant. À vous.
        [greeting-3] Je ne me trompe jamais, { $name }. Soignez votre main.
        [own-mark-1] Naturellement.
        [own-mark-2] Je l’ai appris au Capitaine.
        [own-mark-3] Privilège du grade.
        [your-mark-1] Ah. Voilà l’étincelle.
        [your-mark-2] J’en aurais fait autant.
        [your-mark-3] Une carte bien choisie.
        [own-bust-1] On se saborde à dessein.
        [own-bust-2] Cela suffira.
        [own-bust-3] J’en ai assez vu.
        [your-bust-1] On brûle ses vaisseaux ?
        [your-bust-2] Je l’ai fait, dans ma jeunesse.
        [your-bust-3] Soit. Vous y mettez fin.
        [outwitted-1] La perfection a son prix.
        [outwitted-2] Vous me laissez peu, mon enfant.
        [outwitted-3] Tel est donc votre dessein.
        [won-1] Presque, { $name }. Il m’a fallu onze essais.
        [won-2] Ce soir, je garde la flotte. Revenez.
        [won-3] Nulle honte à cela. Revoyez votre coffre.
        [lost-1] Enfin. Prenez mon fauteuil, { $name }. Il est à vous.
        [lost-2] Cinquante ans que j’attendais cela. Merci.
        [lost-3] J’amène mon pavillon, et de bon cœur.
        [tied-1] M’égaler ? Peu s’en vantent. Encore.
        [tied-2] Égalité. Je commence à m’amuser.
        [tied-3] Les deux pavillons flottent encore. Reprenons.
    }

## Steps of a campaign that the rules refuse

misstep-no-campaign = Seule une campagne a des tables et des récompenses.
misstep-no-table = Aucun officier n’a pris place à la table suivante.
misstep-choosing = Il reste une manche à distribuer à cette table.
misstep-playing = Une manche est en cours.
misstep-reward = Il faut d’abord choisir une récompense.
misstep-over = La campagne est terminée.
misstep-not-in-chest = Le coffre ne contient aucun { $tile }.
misstep-other-table = La cible et la main de l’officier doivent être celles de la table.
misstep-no-such-reward = Une récompense est une carte de l’officier, ou l’une de ses marques posée sur une carte sans marque du coffre.

## Moves that the rules refuse

illegal-other-game = Ce coup appartient à un autre jeu.
illegal-resigning = On ne peut abandonner qu’une partie à deux camps encore en cours, et pas une campagne.
illegal-not-your-turn = C’est au tour de l’autre camp.
illegal-round-over = La manche est terminée.
illegal-played = Le { $tile } a déjà été joué. Choisissez { $hand }.
illegal-no-tile = Il n’y a pas de carte { $value }. Choisissez { $hand }.
illegal-round-unfinished = La manche précédente est inachevée : son total n’atteint que { $total }.
illegal-extra-round = La partie s’est terminée à la manche { $last }.
illegal-starter = Les camps commencent à tour de rôle.
illegal-game-over = La partie est terminée.
illegal-used-up = { $power } : ce pouvoir est épuisé.
illegal-off-board = { $square } est hors de la grille.
illegal-tried = { $square } a déjà reçu un tir. Choisissez une autre case.
illegal-clear = { $square } borde une épave : aucun navire ne peut y être. Choisissez une autre case.
illegal-aimed-twice = La salve vise deux fois { $square }. Il faut une case par tir.
illegal-salvo-size =
    { $due ->
        [one] Cette salve compte { $due } tir, et non { $aimed }.
       *[other] Cette salve compte { $due } tirs, et non { $aimed }.
    }
illegal-no-salvos = Ces règles n’ont pas de salves.
illegal-salvos-only = Avec ces règles, chaque tour est une salve.
illegal-no-line = Il n’y a pas de { $line }.
illegal-nothing-to-show = Tous les bateaux à flot sont déjà repérés.
no-undo-nothing = Vous n’avez rien à reprendre dans cette manche.
no-undo-at-sea = En mer, on ne peut pas annuler.
no-undo-in-campaign = On n’annule pas à la table d’un officier.
no-undo-game-over = La partie est terminée, et son résultat acquis. Son analyse permet de retenter un coup.

## Entries that are refused

bad-level = Les niveaux sont {"easy"}, {"normal"}, {"hard"} et {"impossible"}.
bad-seed = Une graine est un entier de 0 à { $most }.
bad-length = Une partie compte entre { $least } et { $most } manches.
bad-rank = Choisissez un grade entre { $least } et { $most }.
bad-hand-value = Aucune carte n’a la valeur { $value }. Valeurs possibles : { $values }.
bad-hand-points = Une carte rapporte entre { $least } et { $most } points, et non { $points }.
bad-hand-count = Une main compte { $size } cartes, et non { $count }.
bad-hand-repeated = Une main a cinq valeurs différentes, et celle-ci a deux fois le { $value }.
bad-hand-no-five = Une main doit contenir un 5.
bad-target = La cible est un nombre de { $least } à { $most }.
bad-name-length = Un nom a de 3 à 10 caractères ; celui-ci en a { $count }.
bad-name-huge = Un nom a de 3 à 10 caractères ; celui-ci est bien trop long.
bad-name-control = Un nom a de 3 à 10 caractères, sans caractère invisible ou de contrôle.
bad-square = Une case s’écrit avec une lettre de colonne et un numéro de ligne, comme {"E5"}.
bad-pair = Une case s’écrit avec deux nombres de 0 à { $last }, comme (2,3).
bad-pair-off-board = ({ $x },{ $y }) est hors de la grille : {"x"} et {"y"} vont de 0 à { $last }.
bad-salvo = Une salve compte au plus { $most } tirs.
bad-ship = Un navire se note par ses deux extrémités, comme {"A1-C1"}.
bad-ship-diagonal = { $ship } n’est ni horizontal ni vertical.
bad-move = Un coup est une case comme (2,3), ou {"missile"} (2,3), {"drone r"} 2, {"drone c"} 2 ou {"coordinates"}.
bad-drone-direction = Le drone attend {"r"} pour une ligne ou {"c"} pour une colonne, et un nombre de 0 à { $last }.
bad-drone-line = La rangée du drone est un nombre de 0 à { $last }.
bad-fleet-no-such-class = Un navire mesure de 1 à 6 cases, et non { $length }.
bad-fleet-empty = Il faut au moins un navire, de 1 à 6 cases.
bad-fleet-no-room = Cette flotte ne tient pas sans contact. Retirez un navire, ou laissez-les se toucher.
bad-fleet-too-many = Une flotte a de 0 à { $most } navires de type { $ship }.
bad-lengths-player = Les navires du joueur doivent avoir les longueurs { $lengths }.
bad-lengths-computer = Les navires adverses doivent avoir les longueurs { $lengths }.
bad-layout-off-board = { $ship } sort de la grille.
bad-layout-touch = { $ship } touche { $other }, ce que ces règles interdisent.
bad-layout-overlap = { $ship } chevauche { $other }.

## What is wrong with a file. Each follows a colon or "because", and a $detail is a library's own.

illegal-setup = la configuration est invalide. { $rule }
illegal-round = la manche { $round } est invalide. { $rule }
illegal-round-move = le coup { $number } de la manche { $round } est invalide. { $rule }
illegal-table = la table { $table } est invalide. { $rule }
illegal-resignation = l’abandon est invalide. { $rule }
illegal-move = le coup { $number } est invalide. { $rule }
document-too-large = sa taille dépasse la limite de 1 Mio
document-newer = son format ({ $format }) vient d’une version plus récente de Wardroom
document-empty = le fichier est vide
document-damaged = le contenu est tronqué ou endommagé
document-is-export = c’est un export de plusieurs parties, à ouvrir avec Importer, et non une seule partie
document-no-such-seat = une place vaut 0 ou 1
document-solo-in-format-2 = un Défi ou une Chasse navale s’écrit au format 1, et non 2
document-launch-in-format-1 = un navire d’une case y figure, ce qui exige le format 2
document-cut-short = le contenu est tronqué ({ $detail })
document-not-json = ce n’est pas du JSON valide ({ $detail })
document-bad-field = dans `{ $path }` : { $detail }
document-missing-field = champ `{ $field }` manquant
document-no-format = ce n’est pas un objet JSON avec "{"format"}": { $expected }

## Requests that the game refuses

refusal-no-such-entry = Choisissez 1, 2, 3 ou 4. {"P"} ouvre les énigmes, {"R"} le palmarès.
refusal-no-layout = Aucun placement trouvé pour cette flotte.
refusal-ships-touch = Deux navires se touchent. Laissez une case entre eux, même aux coins.
refusal-same-name = C’est votre propre nom. Il en faut un autre à votre ami.
refusal-not-for-two = À deux, on joue en Classique, en mains tirées ou à la Bataille navale.
refusal-no-hints-for-two = Il n’y a pas d’indices à deux.
refusal-not-connected = Aucune connexion au serveur.
refusal-move-on-its-way = Votre dernier coup est encore en route.
refusal-no-undo-online = On ne peut pas reprendre un coup en ligne.
refusal-no-randomness = Ce système n’a pas fourni de nombres aléatoires : impossible de protéger une place.
address-no-code = Le code d’un salon a six lettres.
address-no-server = Ce n’est pas une adresse de serveur. Exemples : https://example.org ou 192.168.1.20:2121.
address-not-http = L’adresse d’un serveur commence par http:// ou https://.
address-no-link = Ce n’est pas un lien de salon. Exemple : https://example.org/room/KRTBHE.
address-too-long = Une adresse a au plus { $most } caractères.
message-other-protocol = Le message suit le protocole { $other }, et cette version le protocole { $version }.
message-malformed = Le message est illisible : { $detail }
view-bad-setup = Le serveur a décrit un jeu que Wardroom ne connaît pas.
view-bad-seats = Le serveur a mal décrit les places.
view-bad-moves = Le serveur a envoyé un coup contraire aux règles.
view-bad-results = Le serveur a envoyé des résultats qu’aucune flotte ne peut donner.
view-bad-fleet = Le serveur a envoyé une flotte contraire aux règles.
view-bad-phase = Le serveur a envoyé un tour qui ne découle pas des coups.
socket-unreachable = Le serveur est injoignable.
socket-unreachable-because = Le serveur est injoignable : { $detail }.
socket-too-many = Le serveur a reçu trop d’appels de votre adresse. Il en acceptera d’autres sous peu.
socket-server-down = Le serveur est hors service (statut { $status }).
socket-declined = Ce qui répond à cette adresse n’est pas un serveur Wardroom (statut { $status }).
socket-insecure = Cette page est en https : le navigateur lui interdit un serveur en simple http. Ouvrez plutôt la page de ce serveur.
socket-silent = Le serveur ne répond pas.
socket-dropped = La connexion a été perdue.
socket-frame-too-long = Le serveur a envoyé un message bien trop long.
code-room-taken = Un autre salon a déjà ce code.
code-no-such-room = Aucun salon n’a ce code. Vérifiez les lettres, ou demandez un nouveau lien à votre ami.
code-room-full = Ce salon a déjà deux joueurs.
code-bad-token = Le serveur ne connaît pas cette place.
code-not-your-turn = Ce n’est pas votre tour.
code-stale = La partie a avancé depuis ce coup.
code-protocol = Le serveur utilise une version de Wardroom incompatible avec celle-ci.
code-too-fast = Le serveur a reçu trop de requêtes de votre part. Patientez un peu, puis réessayez.
code-server-full = Le serveur n’a plus de place pour un salon. Réessayez plus tard.
code-storage = Le serveur n’a pas pu enregistrer : rien n’a changé. Réessayez plus tard.
code-replaced = Cette partie a été ouverte ailleurs.
code-room-closed = Le salon a été fermé.
code-other = Le serveur a refusé.
server-refused = Le serveur a refusé : { $message }
server-unreadable = Le serveur a envoyé un message étranger à Wardroom. { $cause }
refusal-ships-overlap = Les navires peuvent se toucher, pas se chevaucher. Déplacez ceux qui sont signalés.
refusal-ships-unplaced =
    { $count ->
        [one] Il reste { $count } navire à placer.
       *[other] Il reste { $count } navires à placer.
    }
refusal-moved-on = Cette partie a continué dans une autre fenêtre. Voici où elle en est.
refusal-try-taken = L’essai du jour est déjà joué : celui-ci est un exercice.
refusal-try-under-way = { $name } joue l’essai du jour. Personne d’autre ne peut le voir avant la fin.
refusal-no-such-puzzle = Choisissez une énigme de 1 à { $count }.
refusal-no-retry-for-two = Une partie à deux ne peut pas être retentée depuis son analyse.
refusal-no-retry-in-campaign = La table d’un officier ne peut pas être retentée depuis son analyse.
refusal-puzzle-solved = Celle-ci est résolue.
refusal-wrong-answer = { $refutation } Essayez-en une autre.
refusal-off-script = En partie, vous choisirez. Pour cette leçon, jouez le { $tile }.
refusal-no-help-in-lesson = La manche guidée et les énigmes n’ont ni indices ni annulation.
refusal-no-hints-left = Cette campagne n’a plus d’indices.
refusal-rank-closed = Battez l’Amiral au grade { $below } pour ouvrir le grade { $rank }.
refusal-not-own-move = Allez d’abord à l’un des coups du joueur.
refusal-no-review-open = Il n’y a pas d’analyse où revenir.
no-review-illegal = Cette partie ne peut pas être analysée, car { $cause }
no-review-unfinished = Une partie en mer ne s’analyse qu’une fois terminée.
no-review-no-shot = Il n’y a aucun tir à analyser.
no-review-no-round = Il n’y a aucune manche terminée à analyser.
no-review-moves-dropped = Les coups de cette partie ne sont plus conservés.

## Notices from the game

notice-resumes-early = La partie reprend plus tôt, car { $cause }
notice-review-stops-early = L’analyse s’arrête avant la fin, car { $cause }
notice-shows-daily-fleet = Cette partie montre la flotte du jour. Elle est conservée, et s’ouvrira après votre propre essai.
notice-shows-daily-deal = Cette partie est la donne du jour. Elle est conservée, et s’ouvrira après votre propre essai.
notice-save-spoiled = Ce relevé dévoile une partie sauvegardée, qui devient un exercice.
notice-waiting-game-opens = Voici la partie partagée qui attendait votre essai.

## Why a tile was chosen

reason-last-tile =
    { $voice ->
        [advice] Jouez le { $tile } : c’est votre dernière carte.
       *[computer] J’ai joué le { $tile } : c’est ma dernière carte.
    }
reason-all-bust =
    { $voice ->
        [advice] Jouez le { $tile } : toutes vos cartes dépassent, et on ne peut pas passer.
       *[computer] J’ai joué le { $tile } : toutes mes cartes dépassent, et on ne peut pas passer.
    }
reason-bust-wins =
    { $voice ->
        [advice] Jouez le { $tile } : dépasser clôt la manche, et vous la gagnez { $own } à { $other }.
       *[computer] J’ai joué le { $tile } : dépasser clôt la manche, et je la gagne { $own } à { $other }.
    }
reason-bust-ties =
    { $voice ->
        [advice] Jouez le { $tile } : dépasser clôt la manche à égalité, { $own } à { $other }.
       *[computer] J’ai joué le { $tile } : dépasser clôt la manche à égalité, { $own } à { $other }.
    }
reason-bust-loses =
    { $voice ->
        [advice] Jouez le { $tile } : dépasser clôt la manche, mais vous la perdez { $own } à { $other }.
       *[computer] J’ai joué le { $tile } : dépasser clôt la manche, mais je la perds { $own } à { $other }.
    }
reason-target-wins =
    { $voice ->
        [advice] Jouez le { $tile } : il atteint la cible et clôt la manche, que vous gagnez { $own } à { $other }.
       *[computer] J’ai joué le { $tile } : il atteint la cible et clôt la manche, que je gagne { $own } à { $other }.
    }
reason-target-ties =
    { $voice ->
        [advice] Jouez le { $tile } : il atteint la cible et clôt la manche à égalité, { $own } à { $other }.
       *[computer] J’ai joué le { $tile } : il atteint la cible et clôt la manche à égalité, { $own } à { $other }.
    }
reason-target-loses =
    { $voice ->
        [advice] Jouez le { $tile } : il atteint la cible et clôt la manche, mais vous la perdez { $own } à { $other }.
       *[computer] J’ai joué le { $tile } : il atteint la cible et clôt la manche, mais je la perds { $own } à { $other }.
    }
reason-most-points =
    { $voice ->
        [advice] { $points ->
            [one] Jouez le { $tile } : il rapporte { $points } point, le maximum de votre main.
           *[other] Jouez le { $tile } : il rapporte { $points } points, le maximum de votre main.
        }
       *[computer] { $points ->
            [one] J’ai joué le { $tile } : il rapporte { $points } point, le maximum de ma main.
           *[other] J’ai joué le { $tile } : il rapporte { $points } points, le maximum de ma main.
        }
    }
reason-most-points-that-fit =
    { $voice ->
        [advice] { $points ->
            [one] Jouez le { $tile } : il rapporte { $points } point, le maximum sans dépasser.
           *[other] Jouez le { $tile } : il rapporte { $points } points, le maximum sans dépasser.
        }
       *[computer] { $points ->
            [one] J’ai joué le { $tile } : il rapporte { $points } point, le maximum sans dépasser.
           *[other] J’ai joué le { $tile } : il rapporte { $points } points, le maximum sans dépasser.
        }
    }
reason-biggest =
    { $voice ->
        [advice] Jouez le { $tile } : c’est votre plus haute carte qui ne dépasse pas.
       *[computer] J’ai joué le { $tile } : c’est ma plus haute carte qui ne dépasse pas.
    }
reason-clears-penalty =
    { $voice ->
        [advice] { $points ->
            [one] Jouez le { $tile } : il rapporte { $points } point et évite la pénalité de 3.
           *[other] Jouez le { $tile } : il rapporte { $points } points et évite la pénalité de 3.
        }
       *[computer] { $points ->
            [one] J’ai joué le { $tile } : il rapporte { $points } point et évite la pénalité de 3.
           *[other] J’ai joué le { $tile } : il rapporte { $points } points et évite la pénalité de 3.
        }
    }
reason-shuts-out-five =
    { $voice ->
        [advice] { $points ->
            [one] Jouez le { $tile } : il rapporte { $points } point, et mon 5 dépasserait.
           *[other] Jouez le { $tile } : il rapporte { $points } points, et mon 5 dépasserait.
        }
       *[computer] { $points ->
            [one] J’ai joué le { $tile } : il rapporte { $points } point, et votre 5 dépasserait.
           *[other] J’ai joué le { $tile } : il rapporte { $points } points, et votre 5 dépasserait.
        }
    }
reason-avoids =
    { $voice ->
        [advice] Jouez le { $tile } : le { $tempting } rapporte plus, mais je pourrais alors forcer le gain.
       *[computer] J’ai joué le { $tile } : le { $tempting } rapporte plus, mais je vois déjà comment vous le battriez.
    }
reason-leaves =
    { $voice ->
        [advice] Jouez le { $tile } : il reste { $room }, et vous gardez une carte plus payante pour la suite.
       *[computer] J’ai joué le { $tile } : il reste { $room }, et je garde une carte plus payante pour la suite.
    }
reason-denies =
    { $voice ->
        [advice] Jouez le { $tile } : le { $tempting } rapporte plus, mais activerait ma marque { $mark }.
       *[computer] J’ai joué le { $tile } : le { $tempting } rapporte plus, mais activerait votre marque { $mark }.
    }
reason-forgoes =
    { $voice ->
        [advice] Jouez le { $tile } : le { $tempting } activerait sa marque, mais vous pouvez le garder en main.
       *[computer] J’ai joué le { $tile } : le { $tempting } activerait sa marque, mais je le garde en main.
    }
reason-mark-counted = Dont { $bonus } pour la marque { $mark }.
reason-lifebuoy-counted = Sa Bouée sauve ces points.
reason-mark-fires = Avec { $mark }, il rapporte { $points }.
reason-lifebuoy-fires = Sa Bouée rapporte quand même { $points }.
reason-only-win =
    { $voice ->
        [advice] Jouez le { $tile } : c’est la seule carte qui gagne quoi que je joue.
       *[computer] J’ai joué le { $tile } : c’est la seule carte qui gagne quoi que vous jouiez.
    }
reason-wins =
    { $voice ->
        [advice] Jouez le { $tile } : vous pouvez alors gagner quoi que je joue.
       *[computer] J’ai joué le { $tile } : je peux maintenant gagner quoi que vous jouiez.
    }
reason-holds-tie =
    { $voice ->
        [advice] Jouez le { $tile } : il assure au moins l’égalité.
       *[computer] J’ai joué le { $tile } : il assure au moins l’égalité.
    }
reason-holds-tie-with-traps =
    { $voice ->
        [advice] { $losing ->
            [one] Jouez le { $tile } : il assure l’égalité, et { $losing } de mes { $replies } réponses perd.
           *[other] Jouez le { $tile } : il assure l’égalité, et { $losing } de mes { $replies } réponses perdent.
        }
       *[computer] { $losing ->
            [one] J’ai joué le { $tile } : il assure l’égalité, et { $losing } de vos { $replies } réponses perd.
           *[other] J’ai joué le { $tile } : il assure l’égalité, et { $losing } de vos { $replies } réponses perdent.
        }
    }
reason-resists =
    { $voice ->
        [advice] Jouez le { $tile } : je peux encore gagner, mais avec seulement { $winning } de mes { $replies } réponses.
       *[computer] J’ai joué le { $tile } : vous pouvez encore gagner, mais avec seulement { $winning } de vos { $replies } réponses.
    }
reason-lost =
    { $voice ->
        [advice] Jouez le { $tile } : je peux gagner quoi que vous jouiez, et rien ne tend davantage de pièges.
       *[computer] J’ai joué le { $tile } : vous pouvez gagner quoi que je joue, et rien ne tend davantage de pièges.
    }

## An officer's plain reason, and a hint against an officer

reason-habit-most-points = J’ai joué le { $tile } : il rapporte { $points }, rien ne fait mieux.
reason-habit-biggest = J’ai joué le { $tile } : c’est ma plus haute carte.
reason-habit-five-first = J’ai joué le { $tile } : je paie d’abord le 5.
reason-habit-five-paid = J’ai joué le { $tile } : le 5 est payé, je joue au plus bas.
reason-habit-higher = J’ai joué le { $tile } : c’est ma carte juste au-dessus de la vôtre.
reason-habit-none-higher = J’ai joué le { $tile } : faute de pouvoir monter, je joue au plus bas.
reason-habit-copies = J’ai joué le { $tile } : il copie le vôtre.
reason-habit-no-copy = J’ai joué le { $tile } : faute de pouvoir copier, je joue au plus bas.
reason-habit-prime = J’ai joué le { $tile } : il donne un total premier.
reason-habit-no-prime = J’ai joué le { $tile } : aucun premier en vue, je joue au plus haut.
reason-habit-looks-ahead = J’ai joué le { $tile } : rien de mieux à quatre cartes d’ici.
reason-habit-perfect = J’ai joué le { $tile } : rien ne m’offre une meilleure fin.
reason-foresees =
    { $result ->
        [win] Jouez le { $tile } : la réponse sera le { $reply }, et vous pouvez finir la manche avec { $by } d’avance.
        [tie] Jouez le { $tile } : la réponse sera le { $reply }, et vous pouvez finir la manche à égalité.
       *[loss] Jouez le { $tile } : la réponse sera le { $reply }, et vous pouvez finir la manche avec seulement { $by } de retard.
    }
reason-decides =
    { $result ->
        [win] Jouez le { $tile } : la réponse sera le { $reply }, et vous pouvez gagner la table de { $by }.
        [tie] Jouez le { $tile } : la réponse sera le { $reply }, et vous pouvez encore égaliser.
       *[loss] Jouez le { $tile } : la réponse sera le { $reply }. La table est perdue, mais de { $by } seulement.
    }
reason-decides-end =
    { $result ->
        [win] Jouez le { $tile } : il clôt la manche, et vous gagnez la table de { $by }.
        [tie] Jouez le { $tile } : il clôt la manche et la table à égalité, et rien ne fait mieux.
       *[loss] Jouez le { $tile } : il perd la table de { $by }, et rien ne fait mieux.
    }
reason-foresees-end =
    { $result ->
        [win] Jouez le { $tile } : vous finissez la manche avec { $by } d’avance, et rien ne fait mieux.
        [tie] Jouez le { $tile } : vous finissez la manche à égalité, et rien ne fait mieux.
       *[loss] Jouez le { $tile } : vous finissez la manche avec { $by } de retard, et rien ne fait mieux.
    }

## Why the computer fired where it did

aim-untried = J’ai tiré en { $square } : je n’avais pas encore essayé là.
aim-near-hit = J’ai tiré en { $square } : j’ai touché quelque chose tout près.
aim-next-to-hit = J’ai tiré en { $square } : c’est à côté d’un navire touché, mais pas coulé.
aim-in-line = J’ai tiré en { $square } : mes touches sont alignées, le navire doit s’y prolonger.
aim-chequerboard = J’ai tiré en { $square } : je cherche une case sur deux, en damier.
aim-fills-gaps = J’ai tiré en { $square } : mon damier est épuisé, j’en comble les trous.
aim-could-lie =
    { $ways ->
        [one] J’ai tiré en { $square } : vos navires avaient { $ways } façon d’y passer.
       *[other] J’ai tiré en { $square } : vos navires avaient { $ways } façons d’y passer.
    }
aim-could-run-on =
    { $ways ->
        [one] J’ai tiré en { $square } : un navire touché avait { $ways } façon de s’y prolonger.
       *[other] J’ai tiré en { $square } : un navire touché avait { $ways } façons de s’y prolonger.
    }
aim-likeliest =
    { $basis ->
        [habits] J’ai tiré en { $square } : vu vos habitudes, c’est la case la plus probable, environ { $chance }.
       *[chance] J’ai tiré en { $square } : c’est la case la plus probable, environ { $chance }.
    }
aim-wastes-fewest =
    { $basis ->
        [habits] J’ai tiré en { $square } : environ { $chance } vu vos habitudes, et à terme, le moins de tirs perdus.
       *[chance] J’ai tiré en { $square } : environ { $chance } de chances, et à terme, le moins de tirs perdus.
    }
aim-crowds-small-ships =
    { $basis ->
        [habits] J’ai tiré en { $square } : environ { $chance } vu vos habitudes, et moins de place pour vos petits navires.
       *[chance] J’ai tiré en { $square } : environ { $chance } de chances, et moins de place pour vos petits navires.
    }
aim-salvo-searches = J’ai dispersé ma salve sur des eaux inexplorées.
aim-salvo-follows-up =
    { $shots ->
        [one] J’ai placé { $shots } tir de ma salve près de ce que j’ai touché sans le couler.
       *[other] J’ai placé { $shots } tirs de ma salve près de ce que j’ai touché sans le couler.
    }
aim-salvo-weighed =
    { $basis ->
        [habits] J’ai pensé ma salve d’un bloc. Touches attendues, vu vos habitudes : environ { $hits }.
       *[chance] J’ai pensé ma salve d’un bloc. Touches attendues : environ { $hits }.
    }

## A hint at sea

aim-hint = Essayez { $square } : un navire s’y trouve dans environ { $chance } des placements possibles.
aim-hint-salvo = Essayez { $squares }. Touches attendues en tout : environ { $hits }.
aim-hint-rough = Essayez { $square }. Dans une mer si encombrée, les chances sont approximatives.

## The habits that Impossible finds

habit-favourite-direction = Certains navires ont un sens favori.
habit-across = Vos navires sont plutôt horizontaux.
habit-down = Vos navires sont plutôt verticaux.
habit-same-berths = Vous reprenez les mêmes mouillages.
habit-alternate = Vos navires occupent une ligne, colonne ou case sur deux.
habit-favourite-squares = Vous avez des cases favorites.
habit-right = Vous préférez la droite.
habit-left = Vous préférez la gauche.
habit-bottom = Vous préférez le bas.
habit-top = Vous préférez le haut.
habit-edges = Vous préférez les bords.
habit-away-from-edges = Vous évitez les bords.
habit-avoids-squares = Vous évitez certaines cases.
habit-close = Vous serrez vos navires.
habit-apart = Vous espacez vos navires.
habit-gathered = Vos navires se groupent dans une même zone.
habit-scattered = Vous dispersez vos navires sur la grille.
habit-lined-up = Vos navires sont souvent alignés.
habit-seldom-lined-up = Vos navires sont rarement alignés.

## The arena's ways to place a fleet

style-uniform = Tous les placements sont équiprobables
style-rim = Tous les navires longent le bord
style-apart = Aucun contact, même par un coin
style-across = Tous les navires sont horizontaux
style-parallel = Tous horizontaux dans une partie, verticaux dans une autre
style-huddled = Chaque navire en touche un précédent
style-corner = Tous en bas à droite, sur deux tiers de chaque côté
style-repeat = Un seul placement par match
style-rota = Trois placements à tour de rôle
style-change = Quinze parties au bord, puis quinze à l’écart
style-fickle = Au bord et à l’écart, en alternance

## The coach

coach-grade-best = Idéal
coach-grade-fine = Bon
coach-grade-mistake = Erreur

## The coach on a tile

coach-you-played = Vous avez joué le { $tile }
coach-player-played = { $name } a joué le { $tile }
coach-computer-played = L’ordinateur a joué le { $tile }
coach-forced = C’était la dernière carte en main.
coach-upshot =
    { $result ->
        [win] Gagne de { $by }
        [tie] Égalité
       *[loss] Perd de { $by }
    }
coach-best =
    { $result ->
        [win] En jeu parfait, ce coup gagne de { $by }, et aucune carte ne fait mieux.
        [tie] En jeu parfait, ce coup fait match nul, et aucune carte ne fait mieux.
       *[loss] En jeu parfait, ce coup perd de { $by }, et aucune carte ne fait mieux.
    }
coach-trap =
    { $result ->
        [win] En jeu parfait, ce coup gagne de { $by }, et c’est lui qui me tend le plus de pièges.
        [tie] En jeu parfait, ce coup fait match nul, et c’est lui qui me tend le plus de pièges.
       *[loss] En jeu parfait, ce coup perd de { $by }, et c’est lui qui me tend le plus de pièges.
    }
coach-fine =
    { $result ->
        [win] En jeu parfait, ce coup gagne de { $by }.
        [tie] En jeu parfait, ce coup fait match nul.
       *[loss] En jeu parfait, ce coup perd de { $by }.
    }
coach-a-little-better =
    { $result ->
        [win] Le { $tile } fait un peu mieux : il gagne de { $by }.
        [tie] Le { $tile } fait un peu mieux : il fait match nul.
       *[loss] Le { $tile } fait un peu mieux : il perd de { $by }.
    }
coach-better-tile =
    { $result ->
        [win] Mieux valait le { $tile }, qui gagne de { $by }.
        [tie] Mieux valait le { $tile }, qui fait match nul.
       *[loss] Mieux valait le { $tile }, qui perd de { $by }.
    }
coach-refuted =
    { $result ->
        [win] Le { $tile } gagne de { $by } si je réponds par mon { $reply }.
        [tie] Le { $tile } fait match nul si je réponds par mon { $reply }.
       *[loss] Le { $tile } perd de { $by } si je réponds par mon { $reply }.
    }
coach-trap-for =
    { $result ->
        [win] En jeu parfait, ce coup gagne de { $by }, et c’est lui qui tend le plus de pièges à { $name }.
        [tie] En jeu parfait, ce coup fait match nul, et c’est lui qui tend le plus de pièges à { $name }.
       *[loss] En jeu parfait, ce coup perd de { $by }, et c’est lui qui tend le plus de pièges à { $name }.
    }
coach-refuted-by =
    { $result ->
        [win] Le { $tile } gagne de { $by } si { $name } répond par le { $reply }.
        [tie] Le { $tile } fait match nul si { $name } répond par le { $reply }.
       *[loss] Le { $tile } perd de { $by } si { $name } répond par le { $reply }.
    }
coach-ends-round =
    { $result ->
        [win] Le { $tile } clôt la manche, et gagne de { $by }.
        [tie] Le { $tile } clôt la manche, et fait match nul.
       *[loss] Le { $tile } clôt la manche, et perd de { $by }.
    }
coach-reply =
    { $result ->
        [win] En jeu parfait à partir d’ici, ce coup gagne de { $by }.
        [tie] En jeu parfait à partir d’ici, ce coup fait match nul.
       *[loss] En jeu parfait à partir d’ici, ce coup perd de { $by }.
    }
coach-slip =
    { $best ->
        [win] { $result ->
            [tie] Faux pas : son { $better } gagne de { $best_by }, mais le { $tile } fait match nul.
           *[loss] Faux pas : son { $better } gagne de { $best_by }, mais le { $tile } perd de { $by }.
        }
        [tie] Faux pas : son { $better } fait match nul, mais le { $tile } perd de { $by }.
       *[loss] Faux pas : son { $better } perd de { $best_by }, mais le { $tile } perd de { $by }.
    }
coach-mark-adds = La marque { $mark } du { $tile } ajoute { $bonus }.
coach-lifebuoy-saves = La Bouée du { $tile } rapporte quand même { $points }.
coach-mark-missed = La marque { $mark } du { $tile } aurait ajouté { $bonus }.
coach-lifebuoy-missed = La Bouée du { $tile } aurait quand même rapporté { $points }.
coach-answer-mark-adds = La marque { $mark } de cette réponse ajoute { $bonus }.
coach-answer-lifebuoy-saves = La Bouée de cette réponse rapporte quand même { $points }.

## The coach at an officer's table, where $by is the margin over both rounds

coach-table-best =
    { $result ->
        [win] Au mieux, ce coup gagne la table de { $by }, et aucune carte ne le surpasse.
        [tie] Au mieux, ce coup laisse la table à égalité, et aucune carte ne le surpasse.
       *[loss] Au mieux, ce coup perd la table de { $by }, et aucune carte ne le surpasse.
    }
coach-table-fine =
    { $result ->
        [win] Au mieux, ce coup gagne la table de { $by }.
        [tie] Au mieux, ce coup laisse la table à égalité.
       *[loss] Au mieux, ce coup perd la table de { $by }.
    }
coach-table-better =
    { $result ->
        [win] Mieux valait le { $tile }, qui la gagne de { $by }.
        [tie] Mieux valait le { $tile }, qui égalise.
       *[loss] Mieux valait le { $tile }, qui la perd de { $by }.
    }
coach-table-refuted =
    Le { $tile } appelle le { $reply } { $officer ->
        [Amiral] de l’Amiral
       *[other] du { $officer }
    } et, au mieux, { $result ->
        [tie] laisse la table à égalité
       *[loss] perd la table de { $by }
    }.
coach-table-ends-round =
    { $result ->
        [tie] Le { $tile } clôt la manche et, au mieux, laisse la table à égalité.
       *[loss] Le { $tile } clôt la manche et, au mieux, perd la table de { $by }.
    }
coach-table-habit =
    { $officer ->
        [Amiral] L’habitude de l’Amiral : { $habit }
       *[other] L’habitude du { $officer } : { $habit }
    }
coach-table-reply =
    { $result ->
        [win] À ce stade, la table peut être gagnée de { $by }.
        [tie] À ce stade, la table finit au mieux à égalité.
       *[loss] À ce stade, la table est perdue, de { $by } au moins.
    }

## The coach on a shot or a power

coach-you-hit = Vous avez touché en { $square }
coach-you-missed = Vous avez raté en { $square }
coach-player-hit = { $name } a touché en { $square }
coach-player-missed = { $name } a raté en { $square }
coach-missile = Missile en { $square }
coach-drone = Drone sur la { $line }
coach-coordinates = Coordonnées
coach-shot-chance = Ce tir avait { $chance } de chances.
coach-shot-shade-likelier = { $square } était un rien plus probable.
coach-shot-better = Mieux valait { $square }, à { $chance }.
coach-shot-likeliest = Aucune case n’était plus probable.
coach-shot-as-good = Cela vaut la case la plus probable, { $square } à { $chance }.
coach-shot-lucky = Touché par chance.
coach-shot-unlucky = Raté par malchance.
coach-your-salvo = Votre salve : { $hits } sur { $shots } au but
coach-player-salvo = { $name } : { $hits } sur { $shots } au but
coach-salvo-expected = Touches attendues : { $expected }.
coach-salvo-better = Dans l’ensemble, elle valait { $share } d’une meilleure salve : { $squares }.
coach-salvo-better-begins = Dans l’ensemble, elle valait { $share } d’une meilleure salve, qui comprend { $squares }.
coach-salvo-best = Dans l’ensemble, aucune salve ne promettait beaucoup plus.
coach-missile-scored = Nouvelles touches attendues : { $expected }. Obtenues : { $hits }.
coach-missile-shade-more = { $square } promettait un rien de plus.
coach-missile-better = Mieux valait { $square }, avec { $expected }.
coach-missile-best = Aucune cible ne promettait beaucoup plus.
coach-drone-counted = Il en a compté { $count }.
coach-drone-better = Un survol sert surtout là où le doute est grand. Mieux valait la { $line } : votre rangée n’en valait que { $share }.
coach-drone-best = Un survol sert surtout là où le doute est grand, et aucune rangée ne valait bien mieux.
coach-coordinates-worth = Elles repèrent le plus petit bateau, le plus dur à trouver en tirant.

## The store. A $cause is a whole clause, such as one of those in the next group.

store-cannot-save = Wardroom ne peut pas sauvegarder dans { $place } : { $cause }. Vous pouvez quand même jouer.
store-cannot-lock = Wardroom ne peut pas verrouiller { $place } : { $cause }. Gardez une seule copie du jeu ouverte à la fois.
store-moves-dropped = Le stockage est plein dans { $place } : vos plus anciennes parties ne peuvent plus être analysées. Leurs résultats, les classements et vos statistiques sont conservés.
store-left-alone = Le fichier { $name } est illisible, et reste tel quel : { $cause }.
store-set-aside = Le fichier { $name } était illisible, et a été gardé sous le nom { $spare } : { $cause }.
store-not-exported = Le fichier { $name } est exclu de l’export : { $cause }.
store-place-browser = ce navigateur
store-place-memory = la mémoire
store-line-is-no-win =
    { $others ->
        [0] La ligne { $number } du fichier { $file } ({ $start }) n’a pas la forme tirs, date, nom. Elle est conservée sans être classée.
        [one] La ligne { $number } du fichier { $file } ({ $start }) n’a pas la forme tirs, date, nom. Elle est conservée sans être classée, tout comme { $others } autre.
       *[other] La ligne { $number } du fichier { $file } ({ $start }) n’a pas la forme tirs, date, nom. Elle est conservée sans être classée, tout comme { $others } autres.
    }
store-line-is-not-utf8 =
    { $others ->
        [0] La ligne { $number } du fichier { $file } n’est pas en UTF-8 : son nom peut mal s’afficher. Elle est conservée et classée.
        [one] La ligne { $number } du fichier { $file } n’est pas en UTF-8 : son nom peut mal s’afficher. Elle est conservée et classée, tout comme { $others } autre.
       *[other] La ligne { $number } du fichier { $file } n’est pas en UTF-8 : son nom peut mal s’afficher. Elle est conservée et classée, tout comme { $others } autres.
    }
store-imported-nothing = Import terminé. Toutes ses parties étaient déjà ici.
store-imported =
    Import terminé : { $games ->
        [one] { $games } partie passée
       *[other] { $games } parties passées
    } et { $saves ->
        [one] { $saves } sauvegarde
       *[other] { $saves } sauvegardes
    }.
store-imported-players = Chaque joueur retrouve les siennes en s’inscrivant : { $names }.

## Why something cannot be stored, read or imported. Each follows a colon.

store-blocked = son stockage est bloqué
store-full-or-blocked = son stockage est plein ou bloqué
store-oversized = { $name } dépasserait la limite de 1 Mio
store-illegal-game = sa partie enfreint les règles
store-unknown-name = un dossier de données n’a pas de tel fichier
store-export-too-large = sa taille dépasse la limite de { $mebibytes } Mio
store-not-an-export = ce n’est pas un export, qui contient une liste "{"files"}"
store-export-has-bad-file = son fichier { $name } est illisible : { $cause }

## The command line's help

usage-about = 21 aux Premiers, Bataille navale et Chasse navale. Sans commande, ouvre la fenêtre
usage-heading = Utilisation :
usage-commands = Commandes :
usage-arguments = Arguments :
usage-options = Options :
usage-help = Afficher l’aide
usage-help-command = Afficher cette aide, ou celle d’une commande
usage-version = Afficher la version
usage-default = { $help } [par défaut : { $value }]
usage-values = { $help } [valeurs possibles : { $values }]
usage-unknown = { $word } n’est ici ni une commande ni une option.
usage-missing = Il manque ceci : { $word }.
usage-bad-value = { $word } ne peut pas valoir « { $value } ».
usage-conflict = { $word } ne peut pas s’employer avec { $other }.
usage-see-help = Pour en savoir plus : {"--help"}.
usage-seed = Rendre tout le hasard reproductible
usage-data-dir = Garder ici le nom et les sauvegardes [env : {"WARDROOM_DATA_DIR"}]
usage-json = Afficher un objet JSON ({"solve"}, {"replay"}, {"records"} et {"arena"})
usage-level = Le niveau pour {"solve"}, {"engine"} et {"arena"} : {"easy"}, {"normal"}, {"hard"} ou {"impossible"}
usage-target = Le total qui clôt la manche pour {"solve"} et {"arena"}, de 15 à 30
usage-language = La langue : { $tags }
usage-open = Ouvrir la fenêtre sur un relevé de partie ou son lien, pour la poursuivre ou l’analyser
usage-text = Jouer dans le terminal
usage-join = Prendre la place libre d’une partie en ligne, ou retrouver la vôtre
usage-join-link = Le lien du salon, ou son code si vous avez indiqué un serveur
usage-join-text = Jouer dans le terminal, et non dans la fenêtre
usage-solve = Analyser la manche de 21 aux Premiers qui a commencé par ces cartes
usage-solve-record = Analyser la dernière manche de ce relevé, ou - pour l’entrée standard
usage-target-and-record = Un relevé a sa propre cible : {"--target"} est incompatible avec {"--record"}.
usage-replay = Rejouer un relevé dans le moteur du jeu et afficher le résultat
usage-replay-file = Un relevé de partie, ou - pour l’entrée standard
usage-records = Afficher les classements et les statistiques de chaque joueur
usage-export = Écrire tout le dossier de données dans un seul fichier
usage-export-file = Le fichier à écrire, ou - pour la sortie standard
usage-import = Ajouter au dossier de données les parties et le palmarès d’un export
usage-import-file = Un export, ou - pour l’entrée standard
usage-engine = Servir d’adversaire naval sur l’entrée et la sortie standard
usage-engine-hide = Laisser Impossible cacher ses flottes même avec une graine, qui sinon les rend aléatoires
usage-arena = Mesurer un niveau, ou un programme qui suit le protocole du moteur
usage-games = Le nombre de parties ou, avec {"--primes"}, de manches par paire de niveaux
usage-rules = Les règles, que les options ci-dessous peuvent modifier
usage-fleet = Les longueurs des navires [par défaut : celles des règles]
usage-side = Le côté de la grille
usage-layout = Le mode de placement des flottes
usage-hide-wrecks = N’annoncer que la longueur d’un navire coulé
usage-apart = Interdire tout contact entre navires, même par un coin
usage-turn = Ce qu’est un tour, et donc si l’on compte les tirs, les ratés ou les salves
usage-counting = Mesurer le simple comptage des positions au lieu d’un niveau
usage-hiding = Mesurer le comptage des positions et chaque niveau contre les flottes de chaque niveau
usage-match = Les parties d’un match. Chaque match lance un nouveau tireur, qui n’a rien appris
usage-threads = Le nombre de matchs simultanés [par défaut : un par cœur]
usage-timeout = Le délai de réponse accordé à un programme
usage-campaign = Jouer des campagnes entières des Officiers avec des joueurs simulés
usage-rank = Le grade de ces campagnes, de 1 à 5
usage-deals = Chronométrer le tri des mains tirées
usage-primes = Opposer entre eux les niveaux du 21 aux Premiers
usage-program = Un programme et ses arguments, à mesurer au lieu d’un niveau
usage-bad-length = Un côté ou une longueur est un nombre de 1 à { $most }.
usage-unknown-language = Les langues sont { $tags }.

## The commands. A failure follows "wardroom: ", and so starts in lower case.

command-standard-input = l’entrée standard
command-link = le lien
command-no-home = aucun dossier personnel où garder les parties. {"--data-dir"} indique un autre emplacement.
command-cannot-join = impossible de rejoindre « { $link } ». { $cause }
command-no-server = aucun serveur n’est indiqué : le code { $code } ne suffit pas. Donnez le lien complet du salon.
command-cannot-play = impossible de jouer sur { $link }. { $cause }
command-cannot-read = impossible de lire { $input } : { $cause }
command-cannot-use = impossible d’utiliser { $input } : { $cause }
command-illegal-record = dans { $input }, { $cause }
command-solve-at-sea = impossible de résoudre { $input } : c’est une partie en mer, et seul le 21 aux Premiers se résout
command-solve-no-round = impossible de résoudre { $input } : aucune manche n’y a été distribuée
command-cannot-write = impossible d’écrire { $file } : { $cause }
command-own-file = impossible d’écrire { $file } : ce fichier appartient au dossier de données
command-cannot-export = impossible de créer un export : { $cause }
command-cannot-import = impossible d’importer { $input } : { $cause }
command-partly-imported = impossible d’enregistrer { $input } en entier. Un nouvel import ajoutera le reste.
command-illegal-move = le coup { $number } est invalide. { $rule }
command-not-a-tile = le coup { $number } est invalide. { $word } n’est pas une carte. Les cartes sont { $tiles }.
command-line-too-long = Cette ligne dépasse la limite de { $limit } octets.
command-window-failed = { $cause } La fenêtre est inutilisable : voici le jeu dans le terminal.
command-no-window = Cette version n’a pas de fenêtre : voici le jeu dans le terminal.
command-exported = Exporté dans { $file }.
replay-unfinished = La partie est inachevée
replay-verdict = { $headline }. { $rounds }
replay-resigned = { $name } a abandonné.
replay-table =
    { $name ->
        [Amiral] { $round }, contre l’Amiral
       *[other] { $round }, contre le { $name }
    }
replay-campaign-won = La campagne est gagnée
replay-campaign-lost = La campagne est perdue
replay-campaign-unfinished = La campagne est inachevée
replay-voyage = { $headline }. Grade { $rank }. Officiers battus : { $beaten }. Lanternes allumées : { $lit }.
solve-total = Total { $total } : { $distance }.
solve-first-to-play = Au premier joueur. En jeu parfait, avant le bonus :
solve-second-to-play = Au second joueur. En jeu parfait, avant le bonus :
solve-ties = { $tile } fait match nul
solve-wins = { $tile } gagne de { $margin }
solve-loses = { $tile } perd de { $margin }
solve-says = { $level } dit : { $reason }
solve-over = La manche est terminée. Avant le bonus, le premier joueur a { $first } et le second { $second }.

## The server's help

usage-serve = Arbitrer des parties en ligne, et servir la page web
usage-listen = L’adresse et le port d’écoute. Le port 0 en prend un libre
usage-site = Servir la page web depuis ce dossier
usage-trust-proxy = Lire l’adresse de chaque client dans la dernière entrée de {"X-Forwarded-For"}
usage-max-rooms = Le maximum de salons en tout
usage-max-connections = Le maximum de connexions en tout
usage-max-database = La taille maximale de la base de données, en mébioctets
usage-connections-per-address = Le maximum de connexions par adresse
usage-rooms-per-address = Le maximum de salons ouverts par adresse et par jour
usage-wrong-codes-per-address = Le maximum de codes erronés par adresse et par heure
usage-messages-per-second = Le maximum de messages par seconde et par connexion
usage-idle-days = La durée de conservation d’un salon inactif, en jours
usage-unjoined-hours = La durée de conservation d’un salon que personne n’a rejoint, en heures
usage-bad-address = Une adresse comporte un port, comme 127.0.0.1:2121.

## The server. Scripts read the address from the end of its first line, so that must stay there.

serve-listening = À l’écoute sur { $address }
serve-cannot-listen = impossible d’écouter sur { $address } : { $cause }
serve-cannot-start = impossible de démarrer le serveur : { $cause }
serve-cannot-open = impossible d’ouvrir { $file } : { $cause }
serve-database-in-use = un autre serveur utilise { $file }
serve-database-newer = { $file } vient d’une version plus récente de Wardroom
serve-database-failed = les coups sont refusés, car la base de données est en panne : { $cause }
serve-room-damaged = le salon { $code } est endommagé dans la base de données
serve-few-files = la limite système de fichiers ouverts ne permet que { $most } connexions

## What the server refuses

denial-protocol = Ce serveur suit le protocole { $spoken }, et non { $asked }.
denial-malformed = Ce n’est pas un message : { $detail }
denial-not-text = Un message est une trame de texte, en UTF-8.
denial-frame-too-long = Cette trame dépasse la limite de { $limit } octets.
denial-not-seated = Prenez d’abord une place, avec {"create"}, {"join"} ou {"resume"}.
denial-already-seated = Cette connexion a déjà une place.
denial-not-a-tile = Dans ce jeu, un coup est la valeur d’une carte.
denial-no-fleets = Ce jeu n’a pas de flottes.
denial-already-placed = Votre flotte est déjà placée.
denial-not-begun = La partie n’a pas commencé.
denial-not-over = La revanche doit attendre la fin de la partie.
denial-stale = Ce coup est décalé : la partie attend le numéro { $due }.
denial-too-many-messages = Les messages arrivent trop vite. Patientez un instant.
denial-too-many-signals = Trop de signaux. Patientez un instant.
denial-too-many-connections = Votre adresse a trop de connexions à ce serveur.
denial-too-many-rooms = Votre adresse a ouvert trop de salons. Réessayez dans quelques minutes.
denial-too-many-wrong-codes = Votre adresse a essayé trop de codes erronés. Réessayez dans quelques minutes.
denial-crowded = Le serveur n’accepte plus de connexions. Réessayez plus tard.
denial-fault = Le système du serveur a échoué : rien n’a changé. Réessayez.

## A server's own pages, and hosting from the game

site-no-page = aucune page web à servir dans { $file } : { $cause }. {"--site"} attend le dossier {"page"} d’une version publiée, ou {"dist"} d’une compilation.
site-welcome-title = Un serveur Wardroom
site-welcome = Pour jouer ici avec un ami, ouvrez Wardroom et indiquez ce serveur dans Réglages :
site-invitation-title = On vous invite dans Wardroom
site-invitation-window = Dans Wardroom, collez ce lien sous « Un code ? »
site-invitation-command = Ou lancez :
site-invitation-no-page = Il vous faut votre propre copie du jeu, car ce serveur n’a pas de page web où jouer.
site-this-address = l’adresse de cette page
site-bad-code-title = Ce lien est incorrect
site-bad-code = Le lien d’un salon finit par un code de six lettres. Demandez à votre ami de le renvoyer.
hosting-no-network = Cet appareil n’est pas sur un réseau local. Rejoignez le Wi-Fi de votre ami, ou indiquez un serveur.
hosting-moved = Votre ami cherche cette partie sur { $server }, qui n’est plus l’adresse de cet appareil. Revenez sur ce réseau, ou lancez une nouvelle partie.
hosting-no-folder = Pour héberger, il faut un dossier de données, et il n’y en a pas.
hosting-bad-address = { $variable } doit être l’une des adresses IP de cet appareil, et non { $text }.
hosting-cannot-start = Cet appareil ne peut pas héberger : { $cause }

## The arena

arena-progress = { $done }/{ $all }, reste { $time }
arena-primes-heading =
    { $rounds ->
        [one] 21 aux Premiers, cible { $target } : { $rounds } manche par paire, graine { $seed }
       *[other] 21 aux Premiers, cible { $target } : { $rounds } manches par paire, graine { $seed }
    }
arena-pairing = { $level } contre { $against } gains { $won } % ± { $error }, nuls { $tied } %, pertes { $lost } %
arena-campaign-heading =
    { $games ->
        [one] Les Officiers au grade { $rank } : { $games } campagne par joueur, graine { $seed }
       *[other] Les Officiers au grade { $rank } : { $games } campagnes par joueur, graine { $seed }
    }
arena-looks-ahead = voit à { $depth }
arena-careless = distrait
arena-cleared = { $player } réussite { $share } % ± { $error }, officiers battus en moyenne : { $beaten }
arena-deals-heading =
    { $games ->
        [one] Tri sur { $games } donne de chaque sorte, graine { $seed }
       *[other] Tri sur { $games } donnes de chaque sorte, graine { $seed }
    }
arena-deals-starting = { $level }, 1er
arena-deals-second = { $level }, 2e
arena-deals-equals = À deux
arena-deals = { $sort } { $fair } % de tirages équitables ; moyenne { $mean } ms, 99e centile { $high }, pire tranche { $slice }
arena-sea-heading =
    { $wrecks ->
        [hidden] { $shooter } : { $games } × flotte { $fleet } sur { $side } × { $side }, { $layout }, épaves cachées, graine { $seed }
       *[shown] { $shooter } : { $games } × flotte { $fleet } sur { $side } × { $side }, { $layout }, épaves visibles, graine { $seed }
    }
arena-hiding-heading =
    { $measure ->
        [misses] Moyenne des ratés : { $games } × flotte { $fleet } sur { $side } × { $side }, par matchs de { $bout }, graine { $seed }
        [salvos] Moyenne des salves : { $games } × flotte { $fleet } sur { $side } × { $side }, par matchs de { $bout }, graine { $seed }
       *[shots] Moyenne des tirs : { $games } × flotte { $fleet } sur { $side } × { $side }, par matchs de { $bout }, graine { $seed }
    }
arena-hider = Contre les flottes du niveau { $level }, placées en { $time } ms chacune :
arena-counting = Comptage
arena-apart = Aucun navire n’en touche un autre.
arena-scores =
    { $measure ->
        [misses] Ratés : moyenne { $mean }, médiane { $median }, meilleur { $best }, pire { $worst }
        [salvos] Salves de { $size } : moyenne { $mean }, médiane { $median }, meilleur { $best }, pire { $worst }
       *[shots] Tirs : moyenne { $mean }, médiane { $median }, meilleur { $best }, pire { $worst }
    }
arena-time = Temps : { $game } ms par partie ; par coup { $mean } ms, 99e centile { $high }, pire { $worst }
arena-fleet-too-large = cette flotte ne tient pas sur la grille
arena-ship-too-long = un navire de { $length } ne tient pas sur un côté de { $side }
arena-no-layout = aucun placement { $layout } trouvé pour cette flotte
arena-cannot-start = impossible de lancer { $program } : { $cause }
arena-foul = partie { $game }, coup { $shot } : { $foul }. La graine était { $seed }.
arena-refused = le tireur a répondu à { $request } par { $reply }
arena-long-reply = le tireur a répondu à { $request } par une ligne de plus de 4 Kio
arena-not-reading = le tireur n’a pas lu { $request } en { $seconds } s : il répond sans lire
arena-no-answer = le tireur n’a pas répondu à { $request } en { $seconds } s
arena-stopped = le tireur s’est arrêté sans répondre à { $request }
arena-exited = le tireur s’est arrêté sans répondre à { $request } ({ $status })
arena-no-square = le tireur a visé { $reply }, qui n’est pas une case de la grille
arena-same-square = le tireur a visé { $square } une seconde fois
arena-clear-square = le tireur a visé { $square }, qui est vide puisqu’elle borde une épave
arena-salvo-size = le tireur a visé { $reply }, alors qu’il fallait une salve de { $due }

## The window: names of keys

key-enter = Entrée
key-escape = Échap
key-space = Espace
key-delete = Suppr
key-backspace = Retour arrière
key-home = Début
key-end = Fin
key-page-up = Page préc.
key-page-down = Page suiv.

## The window: controls

field-less = { $label }, { $value } : moins
field-more = { $label }, { $value } : plus
field-off = Non
field-on = Oui
field-named = { $label } : { $value }
button-with-detail = { $label }. { $detail }
bar-status = { $status } · { $detail }

## The window: the list of keys

keys-title = Touches
keys-here = Ici
keys-everywhere = Partout
keys-tabs = Tab, Maj+Tab
keys-page-up-and-down = Page préc., suiv.
keys-arrows = Flèches
keys-digits = 1 à 9
keys-mac-full-screen = Contrôle+Commande+F
keys-move-focus = Choisir un bouton
keys-confirm = Activer ce bouton, ou le principal
keys-back = Retour, ou pause
keys-scroll = Défiler
keys-full-screen = Plein écran
keys-this-list = Cette liste
keys-step = Parcourir les coups
keys-jump = Toute la partie, le dernier coup
keys-next-mistake = Erreur suivante
keys-try-again = Retenter
keys-share = Partager
keys-play-tile = Jouer cette carte
keys-choose-tile = Choisir une carte, et la jouer
keys-explain-tile = Avec marques : lire une carte
keys-signal = Signal à votre ami
keys-lay-out = Avec marques : simuler
keys-review-round = Analyser une manche finie
keys-next-ship = Navire suivant
keys-move-ship = Le déplacer
keys-turn-ship = Le tourner
keys-tell-squares = À deux : énoncer les cases
keys-remove-ship = Le remettre à quai
keys-shuffle-or-clear = Placer au hasard, ou vider
keys-aim = Viser, et tirer
keys-aim-salvo = Viser un tir de la salve
keys-take-back-shot = Reprendre le dernier
keys-powers = Pouvoirs de la Chasse navale
keys-review-game = Analyser une partie finie
keys-menu-entries = Inscription, jouer, aide, quitter
keys-menu-saves = Continuer, sauvegardes
keys-menu-extras = Énigmes, palmarès, réglages
keys-menu-daily = Le défi du jour
keys-ways = Choisir un mode de jeu
keys-options = Autres choix
keys-rounds-or-rules = Les manches, ou les règles en mer
keys-digits-up-to = 1 à { $last }
keys-open-tab = Ouvrir cet onglet
keys-turn-page = Tourner la page
keys-guide = La manche guidée
keys-continue = Continuer cette partie
keys-other-player = Autre joueur
keys-open-game = Ouvrir une partie reçue
keys-forget = M’oublier

## The window: pause

pause-title = Pause
pause-saved = Partie sauvegardée. Reprenez-la depuis le menu.
pause-unsaved = La sauvegarde ne marche pas ici : la partie sera perdue si vous quittez.
pause-resume = Reprendre
pause-back-to-review = Retour à l’analyse
pause-how-to-play = Comment jouer
pause-resign = { $name } abandonne
pause-main-menu = Menu principal
pause-room = Salon { $code }
pause-online = Si vous partez, la partie attend.
    Reprenez-la depuis le menu.
pause-hosted = Cet appareil est l’hôte. Si vous partez, { $name } ne pourra plus jouer avant votre retour par le menu.
pause-resign-own = Abandonner
pause-leave = Partir

## The window: settings

settings-sound = Son
settings-motion = Effets
settings-display = Écran
settings-backup = Données
settings-volume = Volume
settings-volume-note = De 1 à 10
settings-mute = Muet
settings-mute-note = Aucun son
settings-speed = Vitesse des effets
settings-speed-note = En pourcentage
settings-reduced-motion = Effets réduits
settings-reduced-motion-note = Rien ne vole ni ne tremble
settings-size = Zoom de l’écran
settings-size-note = En %, si la place le permet
settings-high-contrast = Contraste élevé
settings-high-contrast-note = Blanc sur noir
settings-games = Vos parties
settings-games-note = En un seul fichier
settings-export = Exporter
settings-import = Importer
settings-about = À propos
settings-language = Langue
settings-language-note = Language
settings-language-automatic = Automatique
settings-language-no-font = { $language } : il manque une police à cet ordinateur. Installez-en une, comme Noto Sans CJK.
settings-online = En ligne
settings-server = Serveur
settings-no-server = Aucun

## The window: about

about-title = Wardroom { $version }
about-licence = Le code, les images et les sons sont sous licence MIT.
about-typefaces = Polices
about-typeface-credits = Inter, par les Inter Project Authors, Libertinus Serif, par les Libertinus Project Authors, et sur le web Noto Sans SC, par Adobe et Google. Toutes sous SIL Open Font License 1.1.
about-built-with = Réalisé avec
about-others = D’autres les accompagnent, dont egui et wgpu. Le fichier {"licences.txt"}, joint à chaque version et à la page web, les cite tous avec leurs licences.

## The window: notices

notice-title = À noter
notice-dismiss = OK

## The window: what a screen reader hears

narration-sentence = { $words }.
narration-button = { $label } : bouton
narration-button-selected = { $label } : bouton, sélectionné
narration-button-disabled = { $label } : bouton : désactivé
narration-button-disabled-selected = { $label } : bouton : désactivé, sélectionné

## The window: files

file-dialog-open = Ouvrir une partie
file-dialog-import = Importer des parties
file-dialog-export = Exporter les parties
file-dialog-our-files = Fichiers Wardroom
file-dialog-all-files = Tous les fichiers
file-dialog-missing = Le sélecteur de fichiers n’a pas pu s’ouvrir. Sous Linux, il faut un portail de bureau ou zenity. Les commandes {"wardroom open"}, {"export"} et {"import"} s’en passent.
file-not-read = Impossible de lire { $name } : { $cause }.
file-not-opened = Impossible d’ouvrir { $name } : { $cause }.
file-not-imported = Impossible d’importer { $name } : { $cause }. Rien n’a changé.
file-not-written = Impossible d’écrire { $name } : { $cause }.
file-no-export = Impossible de créer l’export : { $cause }.
file-exported = Exporté dans { $name }.

## The window: failures

window-no-display = Il n’y a aucun écran.
window-dead-display = Aucun écran ne répond.
window-no-driver = Aucun pilote graphique ne peut afficher la fenêtre. { $advice }
window-cannot-open = La fenêtre ne peut pas s’ouvrir ({ $cause }).
window-graphics-stopped = L’affichage s’est arrêté ({ $cause }). Votre partie est sauvegardée : relancez Wardroom. Si cela se reproduit : { $advice }
window-fault = Wardroom s’est arrêté sur une erreur ({ $cause }). Votre partie est sauvegardée : relancez Wardroom.
window-closed-with-error = Wardroom s’est arrêté sur une erreur (la fenêtre s’est mal fermée). Votre partie est sauvegardée : relancez Wardroom.
window-driver-advice = Mettez à jour le pilote graphique, ou le système.
window-driver-advice-linux = Installez ou mettez à jour un pilote Vulkan : sous Debian ou Ubuntu, mesa-vulkan-drivers convient à toute carte graphique.

## The web page

web-seed-ignored = La graine de l’adresse est ignorée. { $rule }
web-language-ignored = La langue de l’adresse est ignorée. Choisissez { $tags }.
web-link-not-opened = Impossible d’ouvrir la partie de ce lien : { $cause }.
web-room-not-opened = Impossible de rejoindre le salon de ce lien : { $cause }.
web-file-not-read = Impossible de lire { $name } : le navigateur n’y est pas parvenu.
web-downloading = L’export se télécharge sous le nom { $name }.
web-erasure-title = Gardez une copie de vos parties
web-erasure-warning = Ce navigateur peut effacer vos parties s’il manque de place, et Safari le fait après 7 jours sans visite. Dans Réglages, Exporter les réunit en un fichier, et Importer les restaure.
web-erasure-not-now = Plus tard
web-farewell-title = Bon vent !
web-farewell-saved = Tout est sauvegardé. Vous pouvez fermer cet onglet.
web-farewell-unsaved = La sauvegarde ne marche pas ici : fermer cet onglet met fin à toute partie en cours.
web-farewell-back = Retour au carré
web-name-field = Votre nom
web-friend-field = Le nom de votre ami
web-copy-by-hand = Ce navigateur a refusé la copie. Voici le texte, à copier vous-même.
web-text-to-copy = Le texte à copier
web-graphics-lost = Le navigateur a coupé l’affichage du jeu. La partie reprendra dès son retour.
web-fault = Wardroom s’est arrêté sur une erreur. Toutes nos excuses. Vos sauvegardes sont intactes.
web-try-again = Réessayer
web-language-not-fetched = { $language } : le téléchargement a échoué. Vérifiez votre connexion.
web-loading = On dresse la table…
web-starting = On bat les cartes…
web-download = Télécharger
web-download-failed = Le téléchargement a échoué. Vérifiez votre connexion.
web-no-webgl = Wardroom a besoin de WebGL2, absent ou désactivé dans ce navigateur.
web-no-javascript = Wardroom a besoin de JavaScript, qui est désactivé.
web-not-started = Wardroom n’a pas pu démarrer : { $cause }

## The menu

menu-greeting = Bienvenue à bord
menu-greeting-by-name = Bienvenue à bord, { $name }
menu-continue = Continuer : { $game }
menu-register = Inscrire un joueur
menu-play = Jouer
menu-help = Aide
menu-exit = Quitter
menu-puzzles = Énigmes
menu-records = Palmarès
menu-other-saves =
    { $count ->
        [0] Parties
        [one] { $count } autre
       *[other] { $count } autres
    }

## The daily challenge's ticket

menu-daily = Défi du jour
menu-daily-date = Aujourd’hui · { $day }
menu-daily-terms = Coulez une flotte en 60 tirs
menu-daily-deal-terms = Trois manches, crescendo
menu-daily-again = Rejouer en exercice
menu-daily-unplayed = À jouer
menu-daily-under-way = En cours
menu-daily-won = Gagné en { $shots } tirs
menu-daily-lost = À court de tirs
menu-daily-abandoned = Essai abandonné
menu-daily-practice = Essai en exercice

## A finished daily. $days is how many days in a row the player has finished one.

daily-occasion = { $daily } · { $day }
daily-occasion-streak =
    { $days ->
        [one] { $daily } · { $day } · { $days } jour de suite
       *[other] { $daily } · { $day } · { $days } jours de suite
    }
daily-paste =
    Wardroom · { $occasion }
    { $symbols } { $score }
daily-paste-practice =
    Wardroom · { $occasion }
    { $symbols } { $score }, en exercice
daily-copy = Copier le score
daily-copied = Copié
daily-not-copied = Non copié
daily-copied-spoken = Le résultat est dans le presse-papiers. Il ne dévoile rien.
daily-not-copied-spoken = Le résultat n’a pas pu être copié.
terminal-daily-paste = À partager, car cela ne dévoile rien :

## Registration

register-title = Inscrire un joueur
register-first = Il faut s’inscrire pour jouer. Quel est votre nom ?
register-invitation = Comment vous appeler à table ?
register-another = { $name } joue en ce moment. Un autre nom change de joueur.
register-rule = Un nom a de { $least } à { $most } caractères.
register-typed = Vous en avez tapé { $count }.
register-suggestion = Aspirant
register-keep-or-type = Gardez ce nom, ou tapez le vôtre.
register-confirm = S’inscrire
register-joining-title = Rejoindre votre ami
register-joining = Comment vous appeler à sa table ?
register-joining-first = Vous rejoignez la partie d’un ami. Quel est votre nom ?

## Saved games

saves-title = Sauvegardes
saves-note = Chaque mode de jeu garde sa partie, et chaque salon en ligne aussi. Choisissez celle à continuer.
saves-numbered = { $number }. { $title }
saves-give-up = Renoncer
saves-give-up-spoken = Renoncer : { $title }
saves-placing = placement en cours
saves-placing-named = { $name } place sa flotte
saves-between = { $game }, { $one } et { $other }
saves-room-with = { $game }, en ligne avec { $friend }
saves-room-code = { $game }, salon { $code }
saves-room-unseen = Salon { $code }
saves-room-brief = { $game } avec { $friend }
saves-room-waiting = en attente d’un ami
saves-room-own-fleet = votre flotte à placer
saves-room-friends-fleet = { $friend } plaçait sa flotte
saves-room-own-turn = { $position }, à vous
saves-room-friends-turn = { $position }, c’était à { $friend } de jouer
saves-room-result-owed = finie, mais { $friend } n’a pas vu le résultat
saves-room-rematch = revanche proposée
saves-room-hosted = { $progress }, hébergée ici
saves-room-forget = Vous renoncez à votre place dans le salon { $code }.
saves-room-closing = Le salon { $code } fermera pour vous deux. Personne ne gagne, et son lien ne marchera plus.
saves-room-resigning = Vous abandonnez la partie, et { $friend } gagne. C’est définitif.
saves-room-ending = La partie que vous hébergiez avec { $friend } prendra fin. Personne ne la gagne.
saves-under = { $rules }, { $position }
saves-last-result = votre dernier résultat
saves-over = finie, résultat à voir
saves-round = manche { $round } sur { $rounds }
saves-table = table { $table } sur { $tables }
saves-game-at-rank = { $game }, grade { $rank }
saves-turn = tour { $turn }
saves-practice = { $position }, exercice
saves-begun = { $progress } · depuis le { $time }
saves-game-of-day = { $game } ({ $day })
saves-daily = Défi du jour
saves-daily-of-day = Défi du { $day }
saves-brief = { $game }, { $position }
saves-replacing = Cette sauvegarde sera remplacée : { $title }, { $progress }.
saves-giving-up = Cette partie prendra fin : { $title }, { $progress }.
saves-cost-unbegun = Vous n’y avez joué aucun coup : elle ne laisse pas de trace.
saves-cost-practice = C’est un exercice : aucune série ne s’arrête.
saves-cost-for-two = La partie sera abandonnée, sans vainqueur.
saves-cost-daily = La partie sera abandonnée, ce qui use l’essai de ce jour-là et met fin à une série.
saves-cost-campaign = Son coffre sera perdu.
saves-cost-streak = La partie sera abandonnée, ce qui met fin à une série.

## Questions

practice-rule = Avec un indice ou une annulation, la partie devient un exercice : ni classement, ni série.
question-play-on = Continuer
question-keep = La garder
question-hint = Un indice ?
question-hint-daily = Un indice use l’unique essai du jour et en fait un exercice, non classé.
question-hint-yes = Voir l’indice
question-undo = Reprendre votre carte ?
question-undo-yes = La reprendre
question-replace = Remplacer la sauvegarde ?
question-replace-yes = Remplacer
question-host = Héberger à nouveau ?
question-host-text = Wardroom écoutera sur votre réseau local, port { $port }, tant que vous restez dans la partie.
question-host-no = Plus tard
question-host-yes = Héberger
question-resign = Abandonner ?
question-resign-text = { $loser } abandonne, et { $winner } gagne. C’est définitif.
question-resign-yes = Abandonner
question-give-up = Renoncer à la partie ?
question-give-up-placement = Les navires déjà placés seront retirés.
question-give-up-placement-for-two = Les navires déjà placés pour votre bataille à deux seront retirés.
question-give-up-yes = Renoncer
question-start = Nouvelle partie ?
question-start-same = Vous lancez votre propre partie, avec les mêmes options : { $game }.
question-start-counts = Elle compte au palmarès.
question-start-practice = Avec une graine choisie, c’est un exercice.
question-start-no = Plus tard
question-start-yes = Lancer

## The list of puzzles

puzzles-title = Énigmes
puzzles-rule = Chaque position est gagnable. Gagnez-la sans faux pas pour obtenir une étoile.
puzzles-tally =
    { $solved ->
        [one] { $solved } résolue sur { $count }
       *[other] { $solved } résolues sur { $count }
    }
puzzles-stars =
    { $stars ->
        [one] { $stars } étoile
       *[other] { $stars } étoiles
    }
puzzles-play = Jouer l’énigme { $number }
puzzles-length = Gain en { $length }
puzzles-target = Cible { $target }
puzzles-lower-target = Baisser la cible
puzzles-higher-target = Monter la cible
puzzles-set = Lot { $set }
puzzles-previous-set = Lot précédent
puzzles-next-set = Lot suivant
puzzles-classic = Classique
puzzles-dealt = Mains tirées
puzzles-dealing = Tirage des énigmes…
puzzles-spoken-group = { $topic }, { $tally }
puzzles-spoken-open = Énigme { $number }, gain en { $length }
puzzles-spoken-solved = Énigme { $number }, résolue
puzzles-spoken-starred = Énigme { $number }, résolue du premier coup
puzzles-printed-group = { $topic }, { $tally } :
puzzles-printed-key = Un + signale une énigme résolue, et un * une énigme résolue du premier coup.

## The idea behind a puzzle

idea-land = Pile sur la cible
idea-land-lesson = Finissez sur la cible, avec une carte dont les points vous laissent en tête.
idea-pay = Payer le 5 à temps
idea-pay-lesson = Jouez votre 5 avant qu’il ne dépasse : il ne vous coûtera pas 3.
idea-bust = Dépasser et gagner
idea-bust-lesson = Dépasser ne rapporte rien, mais peut clore la manche quand vous menez.
idea-shut-out = Bloquer le 5
idea-shut-out-lesson = Montez le total jusqu’à ce que le 5 adverse dépasse la cible.
idea-squeeze = Aucune bonne réponse
idea-squeeze-lesson = Jouez un coup tranquille, après lequel toute réponse perd.
idea-long-win = Jusqu’au bout
idea-long-win-lesson = La victoire est loin. Gardez-la, tour après tour.

## The grade of a puzzle from dealt hands. $depth counts the tiles of both sides.

depth =
    { $depth ->
        [one] Voir à { $depth } coup
       *[other] Voir à { $depth } coups
    }
depth-lesson =
    { $depth ->
        [1] Une carte clôt la manche en votre faveur. Comptez les marques, et les 5 encore dus.
        [2] Après la bonne carte, toute réponse clôt la manche en votre faveur.
        [3] Votre carte, la réponse, et une autre à vous pour conclure.
        [4] Deux cartes à vous, deux réponses, et la manche est gagnée.
        [5] Trois cartes à vous, chacune prête à toute réponse.
       *[other] La victoire est à { $depth } cartes, et la première en décide.
    }

## The set-up

setup-level-prompt = Niveau
setup-mode = Mode
setup-back = ‹ Retour
setup-start = Lancer
setup-continue = Continuer
setup-options = Options
setup-ranking = Classement
setup-ranking-empty = Personne sur cette liste. La première place est à prendre.
setup-saved = En cours · { $position }
setup-saved-short = En cours
setup-chosen-seed = Avec une graine choisie, cette partie est un exercice, non classé.

## The set-up of 21 With Primes

setup-primes-tagline = Un duel à cinq cartes
setup-classic = Classique
setup-classic-tagline = Les cinq mêmes cartes pour chacun
setup-summary-target = Cible { $target }
setup-summary-rounds =
    { $count ->
        [one] { $count } manche
       *[other] { $count } manches
    }
setup-rounds = Manches
setup-rounds-note = Entre { $least } et { $most }
setup-rounds-prompt = Manches, entre { $least } et { $most }
setup-primes-easy = Joue au jugé, sans jamais penser à votre réponse.
setup-primes-normal = Pense à votre réponse, mais néglige les points.
setup-primes-hard = Voit à quatre cartes, et punit presque tout faux pas.
setup-primes-impossible = A résolu le jeu, et tend des pièges même en perdant.
setup-house-rules = Règles maison
setup-house-rules-remark = En jeu parfait, qui commence la manche la gagne. Chacune de ces règles y remédie.
setup-alternate = Début en alternance
setup-alternate-note = Un seul pile ou face
setup-alternate-prompt = Règle maison : commencer à tour de rôle ?
setup-target = Cible
setup-target-note = Équitable de 22 à 28
setup-target-prompt = Règle maison : cible, de { $least } à { $most }
setup-guide = Manche guidée
setup-guide-tagline = Apprenez le jeu en une courte manche
setup-guide-terms = Le meilleur score gagne ; 21 ne fait que clore la manche. Un guide explique chaque carte.
setup-skip-guide = Passer au Classique
setup-puzzles-tagline = Trouvez la carte gagnante
setup-puzzles-terms = Chaque énigme est une manche encore gagnable. Essayez autant de fois qu’il vous plaît.

## The set-up of dealt hands, the daily deal and The Officers

setup-dealt-tagline = Cartes et marques changent sans cesse
setup-daily-deal-tagline = Trois manches, les mêmes pour tous
setup-daily-deal-terms = Trois donnes, contre Facile, Normal et Impossible. Un seul essai compte par jour.
setup-officers-tagline = Huit tables, du Cuistot à l’Amiral
setup-officers-terms = Prenez une carte à chaque officier, avec { $lanterns } lanternes en jeu.
setup-officers-opens = Battez l’Amiral pour le grade { $rank }.
setup-officers-continue = Continuer la partie
setup-rank = Grade { $rank }
setup-rank-prompt = Grade
setup-rank-first = Trois lanternes, et les trois premiers officiers montrent leur réponse.
setup-rank-no-replies = Aucun officier ne montre sa réponse.
setup-rank-steep = Les officiers ont de meilleures mains, et cachent leur réponse.
setup-rank-two-lanterns = Deux lanternes seulement, des mains plus fortes et des réponses cachées.
setup-rank-perfect = En plus de tout le reste, chaque officier joue à la perfection.

## The set-up of Sea Battle

setup-sea-tagline = Flotte contre flotte
setup-battle = Bataille
setup-battle-tagline = Placez vos navires, puis ouvrez le feu
setup-battle-description = Votre flotte contre celle de l’ordinateur.
setup-sea-easy = Tire au petit bonheur, et exploite mal ses touches.
setup-sea-normal = Chasse en damier, et achève ce qu’il trouve.
setup-sea-hard = Compte les positions possibles des navires.
setup-sea-impossible = Anticipe, et apprend vos habitudes au fil des batailles.
setup-fleet = Flotte de chacun
setup-ships-note =
    { $length ->
        [one] { $length } case, 0 à { $most }
       *[other] { $length } cases, 0 à { $most }
    }
setup-ships-prompt =
    { $length ->
        [6] Porte-avions de 6 cases, 0 à { $most }
        [5] Cuirassés de 5 cases, 0 à { $most }
        [4] Croiseurs de 4 cases, 0 à { $most }
        [3] Torpilleurs de 3 cases, 0 à { $most }
        [2] Sous-marins de 2 cases, 0 à { $most }
        [1] Canots d’une case, 0 à { $most }
       *[other] Navires de { $length } cases, 0 à { $most }
    }
setup-ships-limits = Choisissez un nombre de 0 à { $most }.
setup-hide-wrecks = Épaves cachées
setup-hide-wrecks-note = Seul leur nom est annoncé
setup-hide-wrecks-prompt = Règle maison : cacher les épaves ?
setup-rules = Règles
setup-rules-fixed = Un défi a ses propres règles, les mêmes pour tous.
setup-custom-description = Choisissez la flotte et chaque règle.
setup-fighting = La bataille
setup-touching-note = Sinon, pas même par un coin
setup-touching-prompt = Les navires peuvent-ils se toucher ?
setup-turn = Un tour
setup-turn-one = Un tir
setup-turn-again = Rejouer
setup-turn-salvo = Salve
setup-habits = Ce qu’il a appris
setup-habits-short = Mémoire
setup-place-ships = Placement
setup-challenge = Défi
setup-challenge-tagline = Coulez une flotte cachée en 60 tirs
setup-challenge-description = Coulez une flotte cachée en 60 tirs au plus.
setup-challenge-remark = Coulez cinq navires cachés en 60 tirs au plus. Personne ne riposte, et la victoire entre au classement.
setup-daily = Du jour
setup-daily-tagline = Une flotte par jour, la même pour tous
setup-daily-description = Le Défi du jour, le même pour tous.
setup-daily-terms = Le même Défi pour tous aujourd’hui. Un seul essai compte, dès le premier tir ou indice. Le jour change à minuit UTC.
setup-daily-under-way = Votre essai est en cours. Vous y retournez.
setup-daily-begun = { $name } a commencé l’essai du jour.
setup-daily-practice-under-way = L’essai du jour est déjà joué. Vous retournez à votre exercice.

## The rules of a battle, each part in a few words

rules-custom = Libre
rules-line = { $name } : { $turn } · { $other }
rules-fleet = Flotte { $lengths }
rules-no-ships = sans navires
rules-turn-one = Un tir par tour
rules-turn-again = Qui touche rejoue
rules-turn-salvo = Un tir par navire
rules-touching = Contact permis
rules-apart = Contact interdit
rules-wrecks-shown = Épaves visibles
rules-wrecks-hidden = Épaves cachées

## Two people: the set-up, the invitation and the curtain

setup-two = Un ami
setup-two-tagline = Sur cet appareil, ou en ligne
setup-hands = Mains
setup-sea-two-description = Votre flotte contre celle d’un ami, ici ou en ligne.
setup-sea-two-remark = Sur un seul écran, un rideau cache chaque placement. En ligne, chacun a son écran.
invite-question = Qui joue avec { $name } ?
invite-vacant = Un ami
invite-toss = Pile ou face pour commencer
invite-title = Jouer avec un ami
invite-device = Sur cet appareil
invite-device-at-sea = Un écran, chacun son tour. Un rideau cache les flottes.
invite-device-at-cards = Un écran, chacun son tour, à la même table.
invite-online = En ligne
invite-online-tagline = Envoyez un lien ou un code. Chacun joue sur son écran.
invite-their-game = La partie de votre ami
invite-their-choice = Qui ouvre le salon choisit le jeu.
invite-network = Sur votre réseau
invite-network-listens = Cet ordinateur écoutera sur votre réseau local, sur { $address }, jusqu’à votre départ.
invite-network-any-browser = Un navigateur suffit à votre ami.
invite-network-no-page = Il faut aussi Wardroom à votre ami.
invite-host = Héberger
invite-server = Sur un serveur
invite-server-named = Le salon sera sur { $server } : jouez de partout, et sur plusieurs jours.
invite-server-unnamed = Pour jouer de partout, sur plusieurs jours, indiquez votre serveur Wardroom ou celui de votre ami.
invite-server-unknown = Recherche d’un serveur de jeu sur ce site…
invite-server-absent = Ce site n’a pas de serveur de jeu, et ne peut pas ouvrir de salon. Jouez sur cet appareil, ou indiquez un serveur.
invite-open = Ouvrir un salon
invite-use-device = Jouer sur cet appareil

## Joining a friend's room, and naming a server

menu-join = Rejoindre
join-title = Un code ?
join-heading = Rejoindre le salon d’un ami
join-how = Tapez ses six lettres, ou collez le lien.
join-looks-on = Le code est cherché sur { $server }.
join-no-server = Collez le lien de votre ami. Pour n’utiliser que les six lettres, indiquez d’abord son serveur.
join-connects = Vous rejoignez le salon { $code }, sur { $server }.
join-field = Code ou lien du salon
join-server = Serveur…
join-confirm = Entrer
server-title = Votre serveur
server-field = L’adresse du serveur
server-example = Ex. : https://wardroom.example
server-about = Il accueille les salons et reconnaît leurs codes. Il n’est contacté que pour en ouvrir ou en rejoindre un. Laissez vide pour vous en passer.
server-about-on-page = Il accueille les salons et reconnaît leurs codes. Laissez vide pour utiliser le serveur de cette page, s’il existe.
server-name = Choix du serveur
server-change = Autre serveur
server-save = Valider

## An online room, before its game

room-connecting = Connexion…
room-connecting-text = Connexion à { $server }.
room-open = Votre salon est ouvert
room-share = Donnez ce code à votre ami, ou envoyez le lien.
room-share-hosted = Envoyez le lien à un ami sur votre réseau.
room-code-spelt = Le code du salon est { $letters }.
room-copy = Copier
room-copied = Copié
room-copy-spoken = Copier le lien du salon
room-not-copied = Le lien n’a pas pu être copié. Vous pouvez toujours le dicter.
room-scan = Ou scannez-le sur mobile
room-scan-no-page = Scannez pour savoir entrer
room-fleet = { $name } place sa flotte
room-fleet-text = Votre flotte est placée. La bataille commence dès que la sienne l’est.
room-rules = { $title } : { $turn } · { $wrecks }
room-unreachable = Pas de connexion
room-retrying = Wardroom tente toujours de joindre { $server }.
room-missing = Salon inconnu
room-gone = { $server } n’a plus ce salon. Il est peut-être resté inactif trop longtemps.
room-full = Le salon est plein
room-closed = Le salon est fermé
room-closed-text = Il a fermé avant le début de la partie : ni gagnant, ni perdant.
room-elsewhere = Ouvert ailleurs
room-ended = Le salon est inutilisable
room-play-here = Jouer plutôt ici
room-other-code = Autre code
room-try-again = Réessayer
room-close = Fermer le salon
room-leave = Partir
room-menu = Menu principal
room-seat-own = Vous · { $state }
room-seat-free = Place libre
room-where = Où il est
room-where-server = Sur le serveur { $server }.
room-where-hosted = Sur cet ordinateur, qui écoute sur { $server } jusqu’à votre départ.
room-who = Qui peut entrer
room-who-text = Le premier à utiliser le lien ou le code prend la place libre. Aucun compte n’est requis.
room-leaving = Si vous partez
room-leaving-server = Votre place, une fois prise, vous est gardée. Revenez par Continuer, au menu.
room-leaving-hosted = La partie s’arrête, sauvegardée. Continuer, au menu, l’héberge à nouveau.
curtain-heading = { $name } prend l’appareil
curtain-first = { $other }, ne regardez pas : { $name } place sa flotte.
curtain-second = { $other }, votre flotte est cachée. Ne regardez pas : { $name } place la sienne.
curtain-tossed = Pile ou face : { $name } tire en premier
curtain-swapped = Cette fois, { $name } tire en premier
curtain-whole = { $heading }. { $text } { $start }.
curtain-open = Je suis { $name } : lever le rideau
curtain-key = { $key } lève le rideau.
curtain-menu = Menu

## The set-up of Battleboats

setup-battleboats = Chasse navale
setup-battleboats-tagline = En solo, avec des pouvoirs
setup-boats-tagline = { $boats } bateaux sur { $side } × { $side } cases
setup-boats-remark = Coulez une flotte cachée en un minimum de tours.
setup-boats-mode = { $boats } bateaux sur { $side } × { $side } cases. Missile, drone et coordonnées servent { $uses } fois chacun.

## The help

help-title = Comment jouer
help-page = Page { $page } sur { $pages }
help-page-spoken = Page { $page } : { $title }
help-previous = Précédent
help-guide = Apprendre avec une manche guidée

## The help's pictures

help-adds = total +{ $value }
help-scores = score +{ $points }
help-you = Vous
help-computer = Ordi
help-total = Total { $total }
help-total-bust = { $total } : trop
help-most-points = Le meilleur score gagne
help-only-ends = { $target } : simple fin de manche
help-penalty = 5 gardé : malus de 3
help-bonus = Manche gagnée : bonus de 5
help-target = Une cible de { $target }
help-take-tile = Prenez sa carte
help-move-mark = Ou juste sa marque
help-medal-shots = { $count } tirs au plus
help-medal-turns = { $mode } : { $count } tours

## The help's pages. Each has a title, its gist in one sentence, and a text.

help-goal = Le but
help-example = Un exemple
help-primes-goal = Le meilleur score gagne ; 21 ne fait que clore la manche.
help-primes-goal-text = L’ordinateur et vous jouez une carte à tour de rôle. Chacune rapporte des points à qui la joue, et fait monter un total commun. Atteindre 21 ne rapporte rien : il faut mener à la fin de la manche.
help-tiles = Les cartes
help-tiles-gist = Les petites cartes rapportent le plus.
help-tiles-text = À chaque manche, l’ordinateur et vous avez ces cinq cartes, face visible. On tire à pile ou face qui commence. Puis chacun joue une carte à son tour, sans jamais passer. Sa valeur s’ajoute au total, et ses points vont à qui l’a jouée.
help-winning = Gagner
help-winning-gist = La manche finit quand le total atteint 21 ou plus.
help-winning-text = Qui a encore son 5 perd alors 3 points. Le meilleur score gagne la manche et 5 points de plus ; à égalité, rien. On joue toutes les manches, et qui en gagne le plus remporte la partie. À égalité, c’est match nul.
help-round-gist = Vous commencez, et gagnez 19 à 7.
help-round-text = Vos 3, 5, 1 et 2 rapportent 14. Les 1, 7 et 2 de l’ordinateur rapportent 10, moins 3 pour son 5 gardé. Vous avez le meilleur score, donc le bonus de 5.
help-bust = Dépasser
help-bust-gist = Une carte qui porte le total au-delà de 21 clôt la manche, sans rien rapporter.
help-bust-text = Dépasser est toujours permis, et un 5 qui dépasse compte comme joué. Ici, vous dépassez exprès et gagnez 4 à 3 avant le bonus, car l’ordinateur reste avec son 5.
help-house-rules = Règles maison
help-house-rules-gist = En jeu parfait, qui commence gagne.
help-house-rules-text = Pour y remédier, commencez à tour de rôle, avec un seul pile ou face au début, ou choisissez une autre cible de 15 à 30. De 22 à 28, le jeu parfait mène à l’égalité.
help-dealt = Mains tirées
help-dealt-gist = Chacun reçoit ses cinq cartes, face visible.
help-dealt-text = Le reste suit le Classique, avec une cible de 23 à 30. Contre l’ordinateur, toute donne est gagnable. Chaque jeton montre ce que sa carte rapporte à l’instant, et Simuler permet d’essayer les cartes des deux camps. La donne du jour compte trois de ces manches, les mêmes pour tous.
help-marks = Marques
help-marks-gist = Une marque paie si sa carte est jouée au bon moment.
help-marks-text = Dépasser ne donne aucun bonus, et la première carte d’une manche n’a pas de précédente.
help-officers = Les Officiers
help-officers-gist = Battez huit officiers, en retournant leurs habitudes contre eux.
help-officers-text = Une table se joue en deux manches, au meilleur cumul, sans le bonus de 5. Une défaite éteint une de vos trois lanternes, une égalité ne coûte rien ; dans les deux cas, on rejoue. Vous avez trois indices, sans annulation. Battre l’Amiral ouvre le grade suivant.
help-chest = Le coffre
help-chest-gist = Chaque table gagnée enrichit votre coffre.
help-chest-text = Prenez une carte de l’officier, ou posez sa marque sur une de vos cartes sans marque. Avant chaque manche, composez votre main dans le coffre : cinq valeurs différentes, dont le 5. Vos cartes de départ ne suffiront pas contre les derniers officiers.
help-sea-goal = Coulez toute la flotte ennemie avant de perdre la vôtre.
help-sea-goal-text = L’ordinateur et vous cachez la même flotte sur 10 × 10 cases, puis tirez à tour de rôle. Un navire coule quand toutes ses cases sont touchées. L’ordinateur ne voit jamais vos navires.
help-battle = La bataille
help-battle-gist = Vous tirez en premier, puis c’est un tir chacun, touché ou non.
help-battle-text = Les navires, horizontaux ou verticaux, peuvent se toucher, pas se chevaucher. Un tir sur une case déjà visée est refusé, et ne coûte rien. On joue jusqu’à couler une flotte.
help-battle-caption = Deux navires accolés, deux ratés, une touche et une épave.
help-line-gist = Deux touches voisines révèlent le sens d’un navire.
help-line-text = Touché en D2, à l’eau juste au-dessus en D1, touché en E2 : il faut essayer C2 et F2. Sa dernière case touchée, le navire coule : il est nommé et montré. Si les épaves sont cachées, il est seulement nommé, comme sur papier.
help-line-caption = Essayez l’un des deux bouts.
help-rule-sets = Autres règles
help-rule-sets-gist = Jouez avec les règles de votre enfance, ou créez les vôtres.
help-rule-sets-text = Les pages précédentes donnent les règles Wardroom. Classique reprend la flotte du jeu en boîte (5, 4, 3, 3 et 2) et cache les épaves. Russe et Salve suivent. Vous pouvez aussi changer un seul point : la flotte, le contact, le tour ou les épaves.
help-russian = Règle russe
help-russian-gist = Les navires ne se touchent jamais, et qui touche rejoue.
help-russian-text = La flotte a un navire de 4 cases, deux de 3, trois de 2 et quatre canots d’une case. Aucun contact, même par un coin : les cases autour d’une épave sont donc notées vides, et on ne peut y tirer. Touché ou coulé, vous rejouez.
help-russian-caption = Les points signalent l’eau vide autour de l’épave.
help-salvo = Les salves
help-salvo-gist = Un tir par navire encore à flot, et tous partent ensemble.
help-salvo-text = Avec la flotte Classique, vous avez cinq tirs au départ, et un de moins par navire perdu. Visez des cases différentes, corrigez au besoin, puis faites feu. Les résultats suivent l’ordre de visée. Les épaves sont cachées.
help-salvo-caption = Cinq tirs : deux suivent la touche, trois cherchent.
help-two-people = Avec un ami
help-two-at-sea-gist = Jouez à deux, ici ou en ligne, avec les règles de votre choix.
help-two-at-sea-text = Sur un seul appareil, un rideau cache chaque placement, puis les grilles ne montrent que tirs et épaves. En ligne, envoyez le lien ou le code du salon ; sauvegardée, la partie peut durer des jours. Le premier tir se joue à pile ou face, et s’inverse à la revanche. Pas d’indices, et chacun peut abandonner.
help-two-at-cards-gist = Jouez à deux, ici ou en ligne, en mains tirées ou en Classique.
help-two-at-cards-text = On tire à pile ou face qui commence, puis on alterne. En jeu parfait, toute donne mène à l’égalité. Pas d’indices, et chacun peut abandonner. Sur un seul appareil, Annuler reprend une carte. En ligne, envoyez le lien ou le code du salon ; sauvegardée, la partie peut durer des jours. Le palmarès tient le compte de vos duels.
help-challenge = Le Défi
help-challenge-gist = Sans flotte, vous avez 60 tirs pour couler cinq navires.
help-challenge-text = Ils font 6, 5, 4, 3 et 2 cases, et le 60e tir peut encore gagner. Les victoires sont classées au plus petit nombre de tirs, puis à l’ancienneté. Avec un indice, une graine ou un fichier choisis, la partie est un exercice, non classé. On ne peut pas annuler.
help-boats-goal = Coulez une flotte cachée en un minimum de tours.
help-boats-goal-text = Standard a 5 bateaux sur 8 × 8 cases, et Expert 10 sur 12 × 12. Personne ne riposte. Trois pouvoirs vous aident, une fois chacun en Standard, deux en Expert.
help-hunt = La chasse
help-hunt-gist = Tirer coûte un tour et un tir ; un pouvoir, juste un tour.
help-hunt-text = Les bateaux, horizontaux ou verticaux, peuvent se toucher. Une case se note (x,y) : colonne puis ligne, depuis (0,0) en haut à gauche. Avec un indice, la partie est un exercice, non classé.
help-hunt-caption = À l’eau en (2,0), touché en (3,2).
help-missile = Le missile
help-missile-gist = Il frappe les 3 × 3 cases autour de sa cible.
help-missile-text = Celles qui sortent de la grille sont ignorées. Il peut couvrir des cases déjà visées, et couler plusieurs bateaux d’un coup.
help-missile-caption = Un missile en (2,2) couvre (1,1) à (3,3), et touche deux fois.
help-drone = Drone et coordonnées
help-drone-gist = Ils trouvent les bateaux ; à vous de les toucher.
help-drone-text = Le drone compte les cases occupées d’une ligne ou d’une colonne, même touchées ou coulées. Les coordonnées repèrent le plus petit bateau à flot non encore repéré.
help-drone-caption = Si la ligne 1 en compte 3, le reste est vide. Dessous, un bateau repéré.
help-medals = Médailles
help-medals-gist = Plus vite vous coulez la flotte, plus belle est la médaille.
help-medals-text = Le Défi et la Chasse navale ont des seuils d’or, d’argent et de bronze, mesurés sur les niveaux de l’ordinateur. À la fin, vous voyez aussi le score de Difficile sur la même flotte.
help-at-table = À table
help-at-table-gist = Cliquez sur une carte, glissez-la sur la table ou tapez son chiffre.
help-at-table-text = Au doigt, touchez-la pour la lever, puis encore pour la jouer. Les flèches et Entrée marchent aussi. Une carte qui dépasserait est signalée. Indice explique la meilleure carte, Annuler reprend votre dernière carte de la manche, et Menu met en pause. Chaque coup est sauvegardé.
help-at-chart = Sur la grille
help-at-chart-gist = Cliquez sur une case pour tirer, ou utilisez les flèches et Entrée.
help-at-chart-text = Au doigt, touchez pour viser, puis encore pour tirer. Indice montre les chances de chaque case, et Menu met en pause. Chaque coup est sauvegardé.
help-at-chart-powers = Choisissez d’abord un pouvoir par son bouton ou son numéro. Le drone en a un pour les lignes et un pour les colonnes.

## The terminal, outside a game. What stands in {"quotes"} is typed, and is the same in any language.

terminal-banner = WARDROOM
terminal-farewell = Bon vent !
terminal-prompt-with-usual = { $prompt } [{ $usual }] :
terminal-yes-or-no = Répondez {"yes"} (oui) ou {"no"} (non).
terminal-yes-words = oui
terminal-no-words = non
terminal-after-game = { $offer } ? Ou tapez {"review"}
terminal-aside = { $offer } : tapez { $keyword }.
terminal-yes-no-or-review = Répondez {"yes"} (oui) ou {"no"} (non), ou tapez {"review"}.
terminal-undone = Votre dernière carte est reprise, avec l’éventuelle réponse.
terminal-undone-for-two = La dernière carte est reprise.
terminal-menu-prompt = Votre choix :
terminal-menu-saves =
    { $count ->
        [0] Autres choix pour la sauvegarde
       *[other] Autres sauvegardes : { $count }
    }
terminal-menu-habits = Mémoire : ce qu’Impossible sait de vous en mer
terminal-menu-daily = { $title } ({ $state })
terminal-menu-open-room = Ami : ouvrir un salon pour jouer en ligne
terminal-menu-join-room = Rejoindre : entrer dans le salon d’un ami, par son lien ou son code
terminal-menu-guide = Manche guidée : apprendre le 21 aux Premiers en jouant
terminal-register = { $rule } Tapez {"m"} pour revenir au menu.
terminal-register-prompt = Votre nom :
terminal-register-prompt-suggesting = Votre nom [{ $suggestion }] :
terminal-register-help = { $rule } Tapez le vôtre, ou {"menu"} ou {"quit"}.
terminal-saves = Vos sauvegardes, les plus récentes d’abord :
terminal-saves-line = { $title } : { $detail }
terminal-saves-prompt = Tapez le numéro de la partie à continuer, ou « {"give up"} 1 », ou {"menu"} :
terminal-saves-limits = Choisissez de 1 à { $count }, ou renoncez à une partie, par exemple : {"give up"} 1
terminal-saves-over = Cette partie est déjà terminée.
terminal-puzzles-tally = { $name } : { $tally }, { $stars }.
terminal-puzzles-prompt = Un numéro d’énigme, {"target"} N, ou {"dealt"} pour les mains tirées
terminal-puzzles-dealt-prompt = Un numéro d’énigme, {"set"} N, ou {"classic"}
terminal-puzzles-no-such-set = Un lot est un nombre de 1 à { $most }, par exemple : {"set"} 2
terminal-puzzles-limits = Choisissez une énigme de 1 à { $count }, ou une autre liste, comme {"target"} 24 ou {"set"} 2.
terminal-setup = Entrée garde la réponse entre crochets, et {"m"} ramène au menu.
terminal-setup-newcomer = Le meilleur score gagne ; 21 ne fait que clore la manche. Pour apprendre avec une manche guidée, tapez {"m"} puis {"g"}.
terminal-setup-newcomer-dealt = Le meilleur score gagne ; la cible ne fait que clore la manche. Pour apprendre avec une manche guidée, tapez {"m"} puis {"g"}.
terminal-setup-free-hints = Une campagne n’a pas d’annulation, et ses { $hints } indices n’en font pas un exercice.
terminal-setup-game = Jeu
terminal-setup-limits = Choisissez de 1 à { $count }, ou tapez le nom.
terminal-setup-other-rules = Autres règles
terminal-setup-other-rules-description = Classique, Russe, Salve ou les vôtres, contre l’ordinateur.
terminal-help-guide = Pour une manche guidée de 21 aux Premiers, tapez {"g"} au menu.
terminal-help-value = Valeur
terminal-help-points = Points
terminal-help-side = Camp
terminal-help-tile = Carte
terminal-help-total = Total
terminal-help-you = vous
terminal-help-computer = ordi

## Two people at the terminal

terminal-friend-prompt = Le nom de votre ami :
terminal-friend-prompt-suggesting = Le nom de votre ami [{ $suggestion }] :
terminal-friend-online = Cette partie se joue sur un seul appareil. Pour jouer en ligne, tapez {"m"} puis {"f"}.
terminal-friend-help = Tapez le nom de la seconde personne, ou {"menu"} ou {"quit"}.
terminal-curtain-prompt = { $name }, tapez {"ready"} quand personne d’autre ne voit l’écran :
terminal-curtain-again = Tapez {"ready"} pour placer votre flotte, ou {"menu"} ou {"quit"}.
terminal-who-resigns = Dites qui abandonne : {"resign"} { $one }, ou {"resign"} { $other }.
terminal-head-to-head = { $tally }.
terminal-named-tile = { $name }, votre carte ({ $tiles }), ou {"u"}, {"resign"}, {"?"}, {"m"}, {"q"} :
terminal-named-tile-again = Tapez la valeur d’une carte, ou {"undo"} ({"u"}), {"resign"}, {"help"} ({"?"}), {"menu"} ({"m"}) ou {"quit"} ({"q"}).
terminal-named-dealt-tile = { $name }, votre carte ({ $tiles }), ou {"lay"}, {"marks"}, {"u"}, {"resign"}, {"?"}, {"m"}, {"q"} :
terminal-named-dealt-tile-again = Tapez la valeur d’une carte, {"lay"} ({"l"}) pour simuler, {"marks"} pour expliquer les marques, ou {"undo"} ({"u"}), {"resign"}, {"help"} ({"?"}), {"menu"} ({"m"}) ou {"quit"} ({"q"}).
terminal-named-bust = { $name }, votre { $tile } dépasse : { $total }.
terminal-named-tile-ends = { $name }, votre { $tile } clôt la manche. { $outcome }.
terminal-sea-target = { $title } (tirez ici)
terminal-sea-named-move = { $progress } pour { $name }. Une case, {"print"}, {"resign"}, {"help"}, {"menu"} ou {"quit"} :
terminal-sea-named-salvo =
    { $count ->
        [1] { $progress } pour { $name }. Une case, {"print"}, {"resign"}, {"help"}, {"menu"} ou {"quit"} :
       *[other] { $progress } pour { $name }. { $count } cases, {"print"}, {"resign"}, {"help"}, {"menu"} ou {"quit"} :
    }
terminal-placing-hide = Entrée pour cacher la flotte, ou {"r"}, {"u"}, {"c"} :

## Online, at the terminal

terminal-join-prompt = Le lien ou le code du salon :
terminal-server-none = Un salon est sur un serveur accessible à vous deux. Pour en lancer un, voir {"wardroom serve --help"}.
terminal-server-prompt = L’adresse du serveur :
terminal-server-prompt-suggesting = L’adresse du serveur [{ $server }] :
terminal-online-calling = Connexion à { $server }
terminal-online-invitation = Le salon est ouvert, et son code est { $code }. Envoyez ce lien à votre ami :
terminal-online-game = { $title } : vous jouez avec { $name }, dans le salon { $code }.
terminal-online-tile = Votre carte ({ $tiles }), ou {"signal"}, {"resign"}, {"?"}, {"m"}, {"q"} :
terminal-online-tile-again = Tapez la valeur d’une carte, ou {"signal"}, {"resign"}, {"help"} ({"?"}), {"menu"} ({"m"}) ou {"quit"} ({"q"}).
terminal-online-dealt-tile = Votre carte ({ $tiles }), ou {"lay"}, {"marks"}, {"signal"}, {"resign"}, {"?"}, {"m"}, {"q"} :
terminal-online-dealt-tile-again = Tapez la valeur d’une carte, {"lay"} ({"l"}) pour simuler, {"marks"} pour expliquer les marques, ou {"signal"}, {"resign"}, {"help"} ({"?"}), {"menu"} ({"m"}) ou {"quit"} ({"q"}).
terminal-online-move = { $progress }. Une case, {"print"}, {"signal"}, {"resign"}, {"help"}, {"menu"} ou {"quit"} :
terminal-online-salvo =
    { $count ->
        [1] { $progress }. Une case, {"print"}, {"signal"}, {"resign"}, {"help"}, {"menu"} ou {"quit"} :
       *[other] { $progress }. { $count } cases, {"print"}, {"signal"}, {"resign"}, {"help"}, {"menu"} ou {"quit"} :
    }
terminal-placing-send = Entrée quand tout est prêt, ou {"r"}, {"u"}, {"c"} :
terminal-online-signals = Tapez {"signal"} puis { $names }.
terminal-online-nobody-hears = Votre ami n’est pas là pour voir un signal.
terminal-online-in-review = Tapez d’abord {"done"} pour fermer l’analyse.
terminal-online-unconfirmed = Le serveur n’a pas confirmé votre dernière action : il faudra peut-être la refaire.
terminal-online-saved = La partie est sauvegardée. Pour y revenir, tapez {"c"} au menu.
terminal-waiting-guest = En attente d’un ami.
terminal-waiting-fleet = En attente : { $name } place sa flotte.
terminal-waiting-move = En attente : à { $name } de jouer.
terminal-waiting-rematch = En attente : à { $name } d’accepter la revanche.
terminal-waiting-how = En attendant, vous pouvez taper {"signal"}, {"resign"}, {"menu"} ou {"quit"}.
terminal-waiting-held = C’est gardé pour votre tour. Tapez {"clear"} pour l’annuler.
terminal-waiting-cleared = Plus rien n’est gardé pour votre tour.

## Two people's fleets, where the output cannot be wiped. None of these names a square.

terminal-blind = Cette sortie ne peut pas être effacée : la flotte n’est donc pas affichée.
terminal-blind-echo = Ce que vous tapez reste à l’écran. Entrée donne une flotte au hasard, que personne ne voit.
terminal-blind-count =
    { $placed ->
        [one] { $title }, { $placed } placé sur { $total }.
       *[other] { $title }, { $placed } placés sur { $total }.
    }
terminal-blind-diagonal = Ce navire n’est ni horizontal ni vertical.
terminal-blind-off-board = Ce navire sort de la grille.
terminal-blind-length = La longueur saisie est { $typed }, et celle de ce navire { $length }.
terminal-blind-touch = Ce navire en touche un autre.
terminal-blind-overlap = Ce navire en chevauche un autre.

## Records

records-title = Palmarès : { $name }
records-title-everyone = Palmarès général
records-guest = Invité
records-open = Ouvrir…
records-show-player = Voir { $name }
records-tab-games = Parties
records-tab-results = Bilan
records-tab-progress = Progrès
records-tab-rankings = Podiums
records-tab-awards = Trophées
records-tab-games-note = Chaque partie, et son analyse
records-tab-results-note = Victoires et séries
records-tab-progress-note = L’évolution de votre jeu
records-tab-rankings-note = Tous les classements
records-tab-awards-note = Vos hauts faits
records-log = Journal de bord
records-blank = Le journal est vierge
records-no-games = Aucune partie. Chaque partie finie sera gardée ici, avec son analyse.
records-no-results = Aucune partie. Vos victoires et séries à chaque niveau seront comptées ici.
records-no-progress = Aucune partie. Jouez-en quelques-unes, et votre route se tracera ici.
records-play = Jouer
records-page = { $first } à { $last } sur { $count }
records-previous-games = Parties précédentes
records-next-games = Parties suivantes

## Records: a past game's details, which are listed with dots between them

records-won-in-turns =
    { $turns ->
        [one] Gagné en { $turns } tour
       *[other] Gagné en { $turns } tours
    }
records-won-in-shots =
    { $shots ->
        [one] Gagné en { $shots } tir
       *[other] Gagné en { $shots } tirs
    }
records-won = Victoire
records-drawn = Nul
records-lost = Défaite
records-abandoned = Abandon
records-rounds-won = Victoire { $won }–{ $lost }
records-rounds-drawn = Nul { $won }–{ $lost }
records-rounds-lost = Défaite { $won }–{ $lost }
records-rank = grade { $rank }
records-officers-beaten =
    { $count ->
        [0] aucun officier battu
        [one] { $count } officier battu
       *[other] { $count } officiers battus
    }
records-lanterns =
    { $count ->
        [one] { $count } lanterne
       *[other] { $count } lanternes
    }
records-accuracy = précision { $accuracy } %
records-practice = exercice
records-no-review = sans analyse
records-review = Analyse →

## Records: how many games ended each way

results-won =
    { $count ->
        [one] { $count } gagnée
       *[other] { $count } gagnées
    }
results-drawn =
    { $count ->
        [one] { $count } nulle
       *[other] { $count } nulles
    }
results-lost =
    { $count ->
        [one] { $count } perdue
       *[other] { $count } perdues
    }
results-abandoned =
    { $count ->
        [one] { $count } abandon
       *[other] { $count } abandons
    }
results-practice =
    { $count ->
        [one] { $count } exercice
       *[other] { $count } exercices
    }
results-streak = Série de { $streak }, record { $best }
head-to-head-leads =
    { $drawn ->
        [0] { $leader } mène { $won }–{ $lost } face à { $other }
        [one] { $leader } mène { $won }–{ $lost } face à { $other }, avec { $drawn } nul
       *[other] { $leader } mène { $won }–{ $lost } face à { $other }, avec { $drawn } nuls
    }
head-to-head-level =
    { $drawn ->
        [0] { $one } et { $other } sont à { $won }–{ $won }
        [one] { $one } et { $other } sont à { $won }–{ $won }, avec { $drawn } nul
       *[other] { $one } et { $other } sont à { $won }–{ $won }, avec { $drawn } nuls
    }
results-title = Par jeu et par niveau
results-total-played = Parties jouées
results-total-won = Victoires
results-total-streak = Série record
results-total-spoken = { $label } : { $figure }
results-share-won = { $share } gagnées
results-previous = Résultats précédents
results-next = Résultats suivants
results-spoken = { $counts }. { $form }
results-streak-rule = Une série est une suite de victoires. Abandonner y met fin, comme perdre après un indice. Une partie laissée en attente, non.

## Records: graphs of progress

progress-previous-game = Jeu précédent
progress-next-game = Jeu suivant
progress-accuracy = Précision en % ; anneau = exercice
progress-accuracy-since = Précision en % depuis le { $date } ; anneau = exercice
progress-officers = Officiers battus ; anneau = exercice
progress-officers-since = Officiers battus depuis le { $date } ; anneau = exercice
progress-shots = Tirs pour gagner ; anneau = exercice
progress-shots-since = Tirs pour gagner depuis le { $date } ; anneau = exercice

## Rankings

ranking-title-challenge = Classement du Défi
ranking-title-daily = Défis du jour
ranking-title-daily-deal = Donnes du jour
ranking-title-bests = Records : { $game }
ranking-places = Tableau d’honneur
ranking-tries = Jour par jour
ranking-free = Libre
ranking-practice = Exercice
ranking-begun = En cours
ranking-out-of-shots = Tirs épuisés
ranking-place = Place { $place } : { $score }, par { $name }, le { $date }.
ranking-try = { $score }, par { $name }, le { $date }.
ranking-latest = { $title }. { $line }
ranking-no-tries = Aucun essai.
ranking-no-wins = Aucune victoire classée. La première place est libre.
ranking-more-in-records = Les { $count } sont au palmarès.
ranking-previous = Classement précédent
ranking-next = Classement suivant
ranking-previous-places = Places précédentes
ranking-next-places = Places suivantes

## Records in the terminal

terminal-ranking-empty = Aucune victoire.
terminal-ranking-latest = cette partie
terminal-ranking-more = et { $count } de plus
terminal-results-title = Bilan : { $name }
terminal-records-no-games = Aucune partie.
terminal-records-prompt = Le numéro d’une partie à analyser, ou Entrée pour continuer :
terminal-records-prompt-all = Le numéro d’une partie à analyser, {"all"} pour les classements complets, ou Entrée pour continuer :
terminal-records-answers = Tapez un numéro de la liste, ou appuyez sur Entrée.
terminal-records-no-review = Cette partie n’a pas d’analyse.

## Honours, which a win earns. Each is written on a small ribbon.

honour-first-win = Première victoire
honour-first-challenge = Premier Défi gagné
honour-first-daily = 1er défi du jour gagné
honour-first-daily-deal = 1re donne du jour gagnée
honour-first-campaign = 1re campagne gagnée
honour-first-standard = 1re victoire en Standard
honour-first-expert = 1re victoire en Expert
honour-first-win-at = 1re victoire en { $level }
honour-fewest-turns =
    { $turns ->
        [one] Record : { $turns } tour
       *[other] Record : { $turns } tours
    }
honour-fewest-shots =
    { $shots ->
        [one] Record : { $shots } tir
       *[other] Record : { $shots } tirs
    }
honour-streak = { $wins } victoires de suite
honour-first-place = En tête du classement
honour-place = N° { $place } au classement

## Commendations

commendations-title = Trophées
commendations-count =
    { $earned ->
        [one] { $earned } obtenu sur { $all }
       *[other] { $earned } obtenus sur { $all }
    }
commendations-rule = { $count }. Exercices exclus.
commendations-previous = Trophées précédents
commendations-next = Trophées suivants
commendations-earned = { $title } : { $deed } Obtenu le { $date }.
commendations-unearned = { $title } : { $deed } Pas encore obtenu.
commendations-fresh = Nouveau trophée
commendations-fresh-of = Nouveau trophée, { $number } sur { $count }
commendations-news = Nouveau trophée : { $title }. { $deed }
terminal-commendations-title = Trophées ({ $name }) : { $count }

## Each commendation's title, and the deed that earns it

award-exact-finish = Pile-poil
deed-exact-finish = Gagner une manche pile sur la cible.
award-deliberate-bust = Sabordage
deed-deliberate-bust = Gagner une manche en dépassant exprès.
award-clean-sweep = Grand chelem
deed-clean-sweep = Tout gagner dans une partie de trois manches ou plus.
award-three-marks = Grand pavois
deed-three-marks = Activer trois marques en une manche.
award-card-sharp = As des as
deed-card-sharp = Battre Impossible en mains tirées.
award-four-officers = À mi-chemin
deed-four-officers = Finir une campagne avec quatre officiers battus.
award-admiral = Place d’honneur
deed-admiral = Battre l’Amiral.
award-every-lantern = Tous feux allumés
deed-every-lantern = Battre l’Amiral sans perdre de lanterne.
award-top-rank = Maître des mers
deed-top-rank = Battre l’Amiral au cinquième grade.
award-forty-shots = 40es rugissants
deed-forty-shots = Gagner un Défi en 40 tirs au plus.
award-eight-hits = Grand huit
deed-eight-hits = Toucher huit fois de suite.
award-last-ship = Dernier à flot
deed-last-ship = Gagner avec un seul navire à flot, sur cinq ou plus.
award-no-ship-lost = Tous à bon port
deed-no-ship-lost = Gagner une bataille sans perte, à cinq navires ou plus.
award-giant-killer = Tombeur de géant
deed-giant-killer = Battre Impossible à la Bataille navale.
award-four-hits = D’une pierre…
deed-four-hits = Toucher quatre cases avec un missile en Chasse navale.
award-no-powers = À l’œil nu
deed-no-powers = Gagner une médaille en Chasse navale sans pouvoirs.
award-gold-at-boats = Maître du port
deed-gold-at-boats = Gagner l’or en Chasse navale.
award-every-game = Loup de mer
deed-every-game = Gagner à chacun des trois jeux.
award-both-dailies = Double quart
deed-both-dailies = Gagner la donne et le défi du même jour.
award-seven-days = Semaine en mer
deed-seven-days = Finir un jeu du jour sept jours de suite.

## A review

review-whole-game = Toute la partie
review-place-tile = Manche { $round }, carte { $tile }
review-place-table = { $officer }, manche { $round }, carte { $tile }
review-place-move = Coup { $number } sur { $total }
review-place-turning = Le tournant. { $place }
review-turning-point = Le tournant
review-see-whole-game = La partie
review-toss-decided = Le sort a décidé
review-start-decided = Le départ a décidé
review-hands-decided = Les mains ont décidé
review-win-kept = Gain bien tenu
review-deal-won = Cette donne offrait un gain forcé, et aucune carte ne l’a gâché. Bien joué.
review-deal-not-won = Ces mains ne pouvaient pas gagner la manche contre un jeu parfait. Aucune erreur.
review-table-won = Ces mains pouvaient gagner la table, et cette chance a été saisie. Bien joué.
review-table-not-won = Aucune erreur de carte, mais les mains choisies ne pouvaient pas gagner cette table.
review-start-won =
    { $starter ->
        [player] Jouer en premier offrait un gain forcé, et aucune carte ne l’a gâché. Bien joué.
       *[computer] Jouer en second offrait un gain forcé, et aucune carte ne l’a gâché. Bien joué.
    }
review-start-tied = Cette manche était ingagnable : le jeu parfait mène à l’égalité, et elle a été tenue.
review-start-lost =
    { $starter ->
        [player] Cette manche était ingagnable. J’ai joué en second, sans jamais laisser de carte gagnante. Aucune erreur.
       *[computer] Cette manche était ingagnable. J’ai joué en premier, sans jamais laisser de carte gagnante. Aucune erreur.
    }
review-turned-mistake = Cette erreur a le plus pesé.
review-turned-aim = C’est ici que mieux viser aurait le plus payé.
review-turned-unwinnable = Cela dit, cette manche était ingagnable.
review-turned-table-unwinnable = Cela dit, les mains choisies ne pouvaient pas gagner cette table.
review-turned-slip = Ce coup a décidé de la manche.
review-turned-good-luck = Aucune erreur : le hasard a tranché, et voici son plus beau cadeau.
review-turned-bad-luck = Aucune erreur : le hasard a tranché, et voici son pire tour.
review-unwinnable =
    { $count ->
        [one] La manche { $rounds } était ingagnable contre mon jeu.
       *[other] Les manches { $rounds } étaient ingagnables contre mon jeu.
    }
review-tables-unwinnable =
    { $count ->
        [one] { $count } table était ingagnable avec les mains choisies.
       *[other] { $count } tables étaient ingagnables avec les mains choisies.
    }
review-accuracy = Précision { $accuracy } %
review-marking = Analyse…
review-marked-so-far =
    { $marked ->
        [one] { $marked } coup sur { $total } pour l’instant.
       *[other] { $marked } coups sur { $total } pour l’instant.
    }
review-won =
    { $player } a gagné : { $best ->
        [one] { $best } coup idéal
       *[other] { $best } coups idéaux
    }, { $fine ->
        [one] { $fine } bon
       *[other] { $fine } bons
    } et { $mistakes ->
        [one] { $mistakes } erreur
       *[other] { $mistakes } erreurs
    }.
review-drew =
    { $player } a fait match nul : { $best ->
        [one] { $best } coup idéal
       *[other] { $best } coups idéaux
    }, { $fine ->
        [one] { $fine } bon
       *[other] { $fine } bons
    } et { $mistakes ->
        [one] { $mistakes } erreur
       *[other] { $mistakes } erreurs
    }.
review-lost =
    { $player } a perdu : { $best ->
        [one] { $best } coup idéal
       *[other] { $best } coups idéaux
    }, { $fine ->
        [one] { $fine } bon
       *[other] { $fine } bons
    } et { $mistakes ->
        [one] { $mistakes } erreur
       *[other] { $mistakes } erreurs
    }.
review-unfinished =
    Jusqu’ici : { $best ->
        [one] { $best } coup idéal
       *[other] { $best } coups idéaux
    }, { $fine ->
        [one] { $fine } bon
       *[other] { $fine } bons
    } et { $mistakes ->
        [one] { $mistakes } erreur
       *[other] { $mistakes } erreurs
    }.
review-accuracy-of-two = Précision : { $name } { $accuracy } %, { $other } { $others } %
review-two-won = { $name } a gagné la partie.
review-two-drew = La partie est nulle.
review-grades-of =
    { $name } : { $best ->
        [one] { $best } coup idéal
       *[other] { $best } coups idéaux
    }, { $fine ->
        [one] { $fine } bon
       *[other] { $fine } bons
    } et { $mistakes ->
        [one] { $mistakes } erreur
       *[other] { $mistakes } erreurs
    }.
review-two-win-kept = { $name } avait un gain forcé dès le début de la manche, et aucune carte ne l’a gâché.
review-two-tie-held = En jeu parfait, cette manche mène à l’égalité, et ce fut le cas.
review-skill = Visée : −{ $hits } en touches attendues.
review-good-luck = Chance : +{ $hits } en touches.
review-bad-luck = Malchance : −{ $hits } en touches.
review-paragraph = { $place }. { $heading }. { $comment }
review-paragraph-graded = { $place }. { $heading }. { $grade }. { $comment }
review-spoken = Analyse. { $paragraph }
review-spoken-marking = Analyse. Le coach note la partie.
review-share = Partager
review-previous-move = Coup précédent
review-next-move = Coup suivant
review-next-mistake = Erreur suivante
review-try-again = Retenter
review-as-practice = en exercice
review-try-again-spoken = Retenter, en exercice
review-tile-played = Jouée
review-tile-computers = Ordi
review-tile-better = Mieux
review-total-best =
    { $count ->
        [one] { $count } idéal
       *[other] { $count } idéaux
    }
review-total-fine =
    { $count ->
        [one] { $count } bon
       *[other] { $count } bons
    }
review-total-mistakes =
    { $count ->
        [one] { $count } erreur
       *[other] { $count } erreurs
    }
review-graph-your-lead = Votre avance dans la manche, en jeu parfait
review-graph-lead-of = { $name } : avance dans la manche, en jeu parfait
review-graph-your-table-lead = Votre avance à chaque table, au mieux
review-graph-table-lead-of = { $name } : avance à chaque table, au mieux
review-graph-your-hits = Vos touches, et celles de l’ordi (tirets)
review-graph-hits-of = Touches : { $name }, et l’ordi (tirets)
review-graph-hits-lead = { $name } : avance en touches
review-graph-hits-expected = Touches réelles, et attendues (tirets)
review-graph-chances = Chance par tir en %, et la meilleure (tirets)

## A review in the terminal

terminal-review-prompt = Analyse : Entrée, {"back"}, {"mistake"}, {"turn"}, un numéro, {"list"}, {"try"}, {"share"} ou {"done"} :
terminal-review-commands = Entrée passe au coup suivant. Sinon, tapez {"back"}, {"mistake"}, {"turn"} (le tournant), un numéro de coup, {"list"}, {"try"} (en exercice), {"share"} ou {"done"}.
terminal-review-prompt-for-two = Analyse : Entrée, {"back"}, {"mistake"}, {"turn"}, un numéro, {"list"}, {"share"} ou {"done"} :
terminal-review-commands-for-two = Entrée passe au coup suivant. Sinon, tapez {"back"}, {"mistake"}, {"turn"} (le tournant), un numéro de coup, {"list"}, {"share"} ou {"done"}.
terminal-review-no-mistake = Il n’y a pas d’autre erreur.
terminal-review-retry = Cet essai est un exercice. Tapez {"back"} pour revenir à l’analyse.
terminal-review-unfinished = Une partie se partage une fois terminée.

## Sharing a game

share-title = Partager la partie
share-about = Un ami peut revoir cette partie par son lien, ou l’ouvrir depuis Palmarès. Elle contient le nom du joueur et la date.
share-about-daily = Elle montre le jeu du jour. Un ami qui ne l’a pas tenté ne verra la vôtre qu’après.
share-copy-link = Copier un lien
share-copy-record = Copier le relevé
share-save-file = Créer un fichier
share-link-copied = Le lien est copié.
share-record-copied = Le relevé est copié.
share-link-not-copied = Le lien n’a pas pu être copié. Vous pouvez créer un fichier.
share-record-not-copied = Le relevé n’a pas pu être copié. Vous pouvez créer un fichier.
share-saved = Enregistré sous { $file }
share-not-saved = L’enregistrement a échoué. Vous pouvez toujours copier.

## What Impossible has learned

habits-title = Ce qu’il a appris
habits-rule = Impossible ne voit votre flotte qu’après la bataille. Il vise selon vos habitudes, et se cache où vous cherchez en dernier.
habits-nothing = Il ne sait rien de vous.
habits-fleets =
    { $fleets ->
        [one] Il a retenu { $fleets } flotte.
       *[other] Il a retenu { $fleets } flottes.
    }
habits-none-seen =
    { $fleets ->
        [one] Il a retenu { $fleets } flotte, sans y voir d’habitude.
       *[other] Il a retenu { $fleets } flottes, sans y voir d’habitude.
    }
habits-ships = Vos navires
habits-shots = Vos tirs
habits-map-ships = Où il attend vos navires, en %
habits-map-shots = Où vous cherchez d’abord, de 0 à 100
habits-forget = M’oublier
habits-forget-warning = L’oubli est définitif.
habits-forget-yes = Oui, m’oublier
habits-forget-no = Garder
terminal-habits-forget = Doit-il vous oublier ?

## The card table. "Near" is the player who is looking, and "far" their opponent.

table-practice = { $level }, exercice

## The card table: what has just happened

table-who-starts = Qui commence ?
table-near-wins-toss = Le sort vous désigne : à vous.
table-far-wins-toss = Le sort désigne l’ordinateur : à lui.
table-near-starts = À vous de commencer.
table-far-starts =
    { $officer ->
        [none] À l’ordinateur de commencer.
        [Amiral] À l’Amiral de commencer.
       *[other] Au { $officer } de commencer.
    }
table-dealt = { $round }. { $opening }
table-rewarded = Votre coffre gagne le { $tile }.
table-explained = Ordinateur : « { $reason } »
table-near-played = { $name } joue le { $tile } et marque { $points }.
table-far-played = Le { $tile } rapporte { $points }.

## The card table: how a round stands

table-round-of = Manche { $round } sur { $length }
table-distance-short = reste { $room }
table-distance-exact = { $total } pile
table-distance-bust = dépassé
table-total-short = Total { $total } : reste { $room }.
table-total-exact = Total { $total } : { $total } pile.
table-total-bust = Total { $total } : dépassé.
table-five-owed = { $penalty } si le 5 n’est pas joué
table-five-played = 5 joué
table-rounds-won = Manches gagnées : { $near } { $near_won }, { $far } { $far_won }.

## The card table: on a nameplate, where there is little room

table-plate-points =
    { $points ->
        [one] point
       *[other] points
    }
table-plate-rounds = Manches
table-plate-last = Joué
table-plate-five-owed = 5 à jouer
table-plate-five-missed = 5 gardé
table-last-tile = Dernière carte : { $tile }

## The card table: who would win if the round ended now, and what a tile would do

table-goal = Le meilleur score gagne. { $target } : simple fin de manche.
table-if-ended = Si on s’arrêtait
table-both-rounds = Sur les deux manches
table-working = { $points } − { $loss } =
table-preview-total = Total
table-preview-bust = Trop
table-preview-score = Score
table-preview-cleared = Efface votre { $penalty }
table-preview-owed = { $penalty } pour votre 5
table-lead-tag = Mène de { $margin }
table-lead-tag-final = Gagne de { $margin }
table-lead-near = Vous menez de { $margin }
table-lead-far = Retard de { $margin }
table-lead-level = Égalité
table-outcome-won = Vous gagnez { $near } à { $far }
table-outcome-lost = Vous perdez { $near } à { $far }
table-outcome-tied = Égalité à { $near }
table-outcome-hidden = Fin de manche
table-would-win =
    { $name ->
        [Ordinateur] Si la manche finissait là, l’ordinateur gagnerait de { $margin }.
       *[other] Si la manche finissait là, { $name } gagnerait de { $margin }.
    }
table-would-tie = Si la manche finissait là, il y aurait égalité.
table-tile-makes = Votre { $tile } : rapporte { $points }, total { $total }. { $verdict }.
table-tile-busts = Votre { $tile } : dépasse à { $total }. { $verdict }.

## The card table: marks, and an officer's reply

table-new-mark = Nouvelle marque
table-no-mark = Sans marque : rapporte { $points }, sauf si elle dépasse.
table-preview-fires = { $points } + { $bonus } { $mark }
table-preview-unfired = Pas de bonus
table-preview-saved = Garde son +{ $points }
table-preview-far-cleared = Efface son { $penalty }
table-preview-far-owed = { $penalty } pour son 5
table-tile-fires = Votre { $tile } : rapporte { $points } avec { $mark }, total { $total }. { $verdict }.
table-tile-saved = Votre { $tile } : dépasse à { $total }, mais rapporte { $points }. { $verdict }.
table-far-tile-makes = Son { $tile } : rapporte { $points }, total { $total }. { $verdict }.
table-reply =
    { $name ->
        [Amiral] L’Amiral répondrait par le { $tile }, pour +{ $points }, total { $total }. { $then }
       *[other] Le { $name } répondrait par le { $tile }, pour +{ $points }, total { $total }. { $then }
    }
table-reply-busts =
    { $name ->
        [Amiral] L’Amiral dépasserait avec le { $tile }, pour +{ $points }. { $then }
       *[other] Le { $name } dépasserait avec le { $tile }, pour +{ $points }. { $then }
    }
table-then-lead = Vous mèneriez de { $margin }.
table-then-trail = Vous auriez { $margin } de retard.
table-then-level = Vous seriez à égalité.
table-typing = Tapez le second chiffre de 11 ou 13, ou Entrée pour jouer la carte levée.
table-badge-reply = réponse
table-badge-new = inédit

## The card table: laying it out, when the player moves both sides' tiles as ghosts

laying = Simuler
laying-take-back = Retirer
laying-done = Fini
laying-near-next = Simulation : rien n’est joué. Essayez une de vos cartes.
laying-far-next = Simulation : rien n’est joué. Essayez une carte adverse ({ $name }).
laying-over = La manche finirait ici. Retirez une carte pour changer.
laying-taken-back = Carte retirée. Total : { $total }.
laying-ended = Retour à la manche en cours.
laying-if-ended = Si tout finissait là
laying-ends-here = Tout finirait là
laying-near-slot = Votre carte
laying-far-slot = Sa carte

## The card table: on the cards and the felt, where there is little room

table-card-points = +{ $points }
table-bust = TROP
table-bust-at = { $total } : TROP
table-badge-best = meilleure
table-badge-better = mieux
table-badge-play = à jouer
table-badge-best-short = idéal
table-badge-play-short = jouez
table-badge-wins = gagne
table-badge-wins-by = gagne de { $margin }
table-badge-ties = nul
table-badge-ends = fin
table-badge-ends-round = termine
table-badge-loses = perd
table-badge-loses-by = perd de { $margin }
table-play-here = Jouez ici
table-played-by = { $name } +{ $points }
table-gauge-total = Total
table-gauge-target = Cible { $target }
table-preview-makes = +{ $tile } donne { $total }
table-preview-busts = +{ $tile } dépasse : { $total }
table-title-status = { $status } · { $detail }

## The card table: what to do next

table-hints-left = Indice ({ $left })
table-near-turn = À vous
table-thinking = Réflexion…
table-well-found = Bien vu
table-round-over = Manche finie
table-how-to-play = Cliquez sur une carte, glissez-la sur la table ou tapez son chiffre.
table-how-to-play-small = Choisissez ou glissez une carte.
table-how-to-skip = Un clic ou une touche pour passer.
table-how-to-skip-small = Touchez ou cliquez pour passer.
table-far-tile-pressed = Ce sont les cartes de l’ordinateur. Les vôtres sont en bas.

## The card table: the end of a round

table-round-won =
    { $name ->
        [Ordinateur] L’ordinateur gagne la manche
       *[other] { $name } gagne la manche
    }
table-round-tied = Manche nulle
table-ended-bust =
    { $name ->
        [Ordinateur] L’ordinateur a dépassé à { $total }
       *[other] { $name } a dépassé à { $total }
    }
table-ended-exact = Le total atteint { $target } pile
table-round-verdict = { $headline }. { $ending }.
table-ending = { $ending }.
table-decision = { $ending }. Score : { $won } à { $lost } avant le bonus.
table-decision-tied = { $ending }. Pas de bonus.
table-round-no-chance = Cette manche était ingagnable contre un jeu parfait.
table-round-tie-missed = Contre un jeu parfait, l’égalité était le mieux possible. Voyez l’analyse.
table-round-win-missed = Cette manche était gagnable. L’analyse montre le tournant.
table-tally-tiles = Cartes
table-tally-penalty = 5 gardé
table-tally-bonus = Bonus du gagnant
table-tally-sum = Score de manche
table-scored =
    { $name ->
        [Ordinateur] L’ordinateur fait { $tiles } aux cartes, et marque { $sum }.
       *[other] { $name } fait { $tiles } aux cartes, et marque { $sum }.
    }
table-scored-penalty =
    { $name ->
        [Ordinateur] L’ordinateur fait { $tiles } aux cartes, perd { $loss } pour le 5 gardé, et marque { $sum }.
       *[other] { $name } fait { $tiles } aux cartes, perd { $loss } pour le 5 gardé, et marque { $sum }.
    }
table-scored-bonus =
    { $name ->
        [Ordinateur] L’ordinateur fait { $tiles } aux cartes, gagne le bonus de { $bonus }, et marque { $sum }.
       *[other] { $name } fait { $tiles } aux cartes, gagne le bonus de { $bonus }, et marque { $sum }.
    }
table-scored-both =
    { $name ->
        [Ordinateur] L’ordinateur fait { $tiles } aux cartes, perd { $loss } pour le 5 gardé, gagne le bonus de { $bonus }, et marque { $sum }.
       *[other] { $name } fait { $tiles } aux cartes, perd { $loss } pour le 5 gardé, gagne le bonus de { $bonus }, et marque { $sum }.
    }
table-next-round = Manche suivante
table-see-result = Voir le résultat
table-play-a-game = Jouer

## The card table: the end of a game

table-game-won =
    { $name ->
        [Ordinateur] L’ordinateur gagne la partie
       *[other] { $name } gagne la partie
    }
table-game-drawn = Match nul
table-game-verdict = { $headline }. { $rounds_won }
table-remark-won = Bien joué : vous battez le niveau { $level }.
table-game-no-chance = Beau combat. Aucune manche perdue n’était gagnable contre un jeu parfait.
table-game-tie-missed = Beau combat. Une manche perdue pouvait finir à égalité : voyez l’analyse.
table-game-win-missed = Belle lutte. Une manche perdue était gagnable : voyez l’analyse.
table-remark-drawn = Jeu égal avec le niveau { $level }.
table-remark-shared = Partie jouée contre le niveau { $level }.
table-round = Manche { $round }
table-round-scores = Manche { $round } : { $near } à { $far }.
table-rematch = Revanche

## The card table: marks, and the daily deal

table-mark-added = Dont { $bonus } pour la marque { $mark }.
table-mark-saved = La marque { $mark } sauve ses points.
table-tally-marks = Marques
table-scored-marks = Dont { $marks } pour les marques.
table-remark-daily-won = Bien joué. Nouvelle donne demain.
table-remark-daily-drawn = Jeu égal. Nouvelle donne demain.
table-remark-daily-shared = Partie jouée contre Facile, Normal puis Impossible.

## The card table between two people, who are each called by name

table-two-people = À deux
table-named-wins-toss = Le sort désigne { $name }, qui commence.
table-named-starts = À { $name } de commencer.
table-named-turn = À { $name }
table-named-tiles-pressed = Ces cartes sont à { $owner }. C’est à { $name } de jouer.
table-lead-named = { $name } mène de { $margin }
table-lead-named-level = Scores à égalité
table-outcome-named = { $name } gagne { $won } à { $lost }
table-outcome-named-tied = Égalité à { $score }
table-preview-named-cleared = Efface le { $penalty }
table-preview-named-owed = { $penalty } pour le 5
table-named-tile-makes = { $name }, le { $tile } : rapporte { $points }, total { $total }. { $verdict }.
table-named-tile-busts = { $name }, le { $tile } : dépasse à { $total }, et rapporte { $points }. { $verdict }.
laying-named-next = Simulation : rien n’est joué. Essayez une carte pour { $name }.
laying-next-slot = Carte suivante
table-head-to-head = En parties, { $tally }
table-by-resignation = Par abandon
table-remark-resigned = { $name } a abandonné.
table-remark-two-decided = Bravo à vous deux.
table-remark-two-drawn = Jeu égal.
table-spoken-named-turn = À { $name } de jouer : { $tiles }
table-spoken-named-points = { $near_name } a { $near } et { $far_name } { $far }.
table-spoken-named-held = { $name } : le { $tile }, en main
table-spoken-named-played = { $name } : le { $tile }, joué en position { $order }

## The card table online. $name is the friend's.

table-online = En ligne
table-waiting-for = On attend { $name }…
table-friend-tile-pressed = Ces cartes sont à { $name }. Les vôtres sont en bas.

## The card table, against an officer

table-meet-cook = Voir le Cuistot
table-meet-cook-detail = Premier des huit officiers
table-plate-officer =
    { $officer ->
        [Amiral] L’Amiral
       *[other] Le { $officer }
    }
table-officer-says = { $officer } : « { $words } »
table-table-of = Table { $table } sur { $tables }
table-lanterns = Lanternes : { $lit } sur { $count }
table-plate-sum = Cumul
table-plate-sum-short = Cumul
table-spoken-sum = Cumul de la table : { $sum }
table-tally-table = Cumul
table-sums = Cumul : { $near } { $near_sum }, { $far } { $far_sum }.
table-half-led = { $name } mène de { $margin }
table-half-level = Égalité à la pause
table-taken = { $name } gagne la table
table-tied = Table à égalité
table-decision-half = { $ending }. Ces scores sont reportés en manche 2.
table-decision-table = { $ending }. Écart : { $margin }.
table-cost-nothing = L’égalité ne coûte rien. La table se rejoue.
table-cost-lantern = Une lanterne s’éteint : il en reste { $lit }.
table-cost-last-lantern = La dernière lanterne s’éteint.
table-to-reward = Récompense
table-to-coach = Avis du coach

## The card table, for a screen reader

table-spoken-turn = À vous : { $tiles }
table-spoken-points =
    { $officer ->
        [none] Vous avez { $near } et l’ordinateur { $far }.
        [Amiral] Vous avez { $near } et l’Amiral { $far }.
       *[other] Vous avez { $near } et le { $officer } { $far }.
    }
table-spoken-near-played = Votre { $tile }, joué en position { $order }
table-spoken-rounds = Manches gagnées : { $won }
table-spoken-near-held = Votre { $tile }, en main
table-spoken-far-held =
    { $officer ->
        [none] Le { $tile } de l’ordinateur, en main
        [Amiral] Le { $tile } de l’Amiral, en main
       *[other] Le { $tile } du { $officer }, en main
    }
table-spoken-far-played =
    { $officer ->
        [none] Le { $tile } de l’ordinateur, joué en position { $order }
        [Amiral] Le { $tile } de l’Amiral, joué en position { $order }
       *[other] Le { $tile } du { $officer }, joué en position { $order }
    }
table-spoken-worth = { $card }, rapporte actuellement { $points }.
table-spoken-scored = { $card }, a rapporté { $points }.
table-spoken-ghost = { $card }, n’est que simulé, et rapporterait { $points }.
table-spoken-new-mark = Nouvelle marque. { $explanation }
table-spoken-tally-line = { $label } : { $near } { $near_figure }, { $far } { $far_figure }.

## Dealt hands in the terminal

terminal-target = La cible est { $target }.
terminal-dealt-terms = { $way } ({ $level }). La cible est { $target }.
terminal-column-mark = Marque
terminal-column-now = Gain
terminal-column-makes = Total
terminal-mark-and-bonus = { $mark } +{ $bonus }
terminal-lit-key = La marque s’active si cette carte est la prochaine jouée.
terminal-new-mark = Nouvelle marque. { $explanation }
terminal-no-marks = Aucune carte n’a de marque ici.
terminal-ask-dealt-tile = Votre carte ({ $tiles }), ou {"lay"}, {"marks"}, {"h"}, {"u"}, {"?"}, {"m"}, {"q"} :
terminal-ask-dealt-tile-again = Tapez la valeur d’une carte, {"lay"} ({"l"}) pour simuler, {"marks"} pour expliquer les marques, ou {"hint"} ({"h"}), {"undo"} ({"u"}), {"help"} ({"?"}), {"menu"} ({"m"}) ou {"quit"} ({"q"}).
terminal-ask-puzzle-tile = Votre carte ({ $tiles }), ou {"lay"}, {"marks"}, {"?"}, {"m"}, {"q"} :
terminal-ask-puzzle-tile-again = Tapez la valeur d’une carte, {"lay"} ({"l"}) pour simuler, {"marks"} pour expliquer les marques, ou {"help"} ({"?"}), {"menu"} ({"m"}) ou {"quit"} ({"q"}).
terminal-laying-prompt = Une carte à simuler, {"back"} ou {"done"} :
terminal-laying-again = Tapez les valeurs des cartes à simuler. Ensuite, {"back"} en reprend une, et {"done"} ramène à la manche.
terminal-laying-nothing = Aucune carte n’est simulée.
terminal-laid-tile = { $name } { $tile } ({ $worth })
terminal-laid-out = Simulation : { $tiles }.
terminal-laid-lead = { $lead }.

## A campaign in the terminal. $name is an officer's title, such as "Gunner".

terminal-officer-terms =
    { $name ->
        [Amiral] L’Amiral, cible { $target }.
       *[other] Le { $name }, cible { $target }.
    }
terminal-reply = Si vous jouez le { $tile } : { $reply }
terminal-ask-campaign-tile = Votre carte ({ $tiles }), ou {"lay"}, {"marks"}, {"h"} (reste { $hints }), {"?"}, {"m"}, {"q"} :
terminal-ask-campaign-tile-again = Tapez la valeur d’une carte, {"lay"} ({"l"}) pour simuler, {"marks"} pour expliquer les marques, ou {"hint"} ({"h"}), {"help"} ({"?"}), {"menu"} ({"m"}) ou {"quit"} ({"q"}).
terminal-enter-or-review = Appuyez sur Entrée, ou tapez {"review"}, {"menu"} ou {"quit"}.
terminal-officers-to-come = À suivre : { $officers }.
terminal-officer-holds =
    { $name ->
        [Amiral] L’Amiral a en main :
       *[other] Le { $name } a en main :
    }
terminal-chest = Votre coffre contient :
terminal-in-hand = en main
terminal-in-hand-idle = en main ; marque sans effet à cette table
terminal-spare-idle = en réserve ; marque sans effet à cette table
terminal-spare = en réserve
terminal-chest-letters = Les cartes du coffre portent les lettres {"a"} à { $last }.
terminal-begin-prompt = Entrée pour commencer, ou tapez {"marks"} :
terminal-begin-again = Tant que vous n’avez pas gagné de carte, votre main est tout le coffre. Entrée pour commencer.
terminal-hand-prompt = Entrée pour commencer, la lettre d’une carte en réserve pour la prendre, ou {"marks"} :
terminal-hand-again = Tapez la lettre d’une carte en réserve et celle de la carte à remplacer, ou les cinq lettres d’une main entière.
terminal-already-in-hand = Cette carte est déjà dans votre main.
terminal-swap-for-which = Votre main n’a aucun { $value } à remplacer. Retapez sa lettre, puis celle de la carte à ranger.
terminal-reward-take = Tapez la valeur de la carte voulue.
terminal-reward-take-or-move = Tapez la valeur d’une carte pour la prendre. Pour n’avoir que sa marque, ajoutez la lettre d’une carte sans marque de votre coffre, par exemple : { $example }
terminal-reward-prompt = Votre récompense, ou {"marks"} :
terminal-reward-no-tile = L’officier n’a pas cette carte. Choisissez { $tiles }.
terminal-reward-unmarked = Le { $value } de l’officier n’a pas de marque à prendre.
terminal-reward-marked = Votre { $value } a déjà une marque.
terminal-setback-prompt = Entrée pour rejouer la table, ou tapez {"review"} :

## The card table in the terminal

table-round-and-total = { $round }. { $total }
table-column-score = Score
table-column-won = Manches
table-column-carried = Report
table-column-last = Joué
table-column-tiles = Cartes
table-bust-warning = Votre { $tile } dépasse : { $total }.
table-tile-ends = Votre { $tile } clôt la manche. { $outcome }.
table-ask-tile = Votre carte ({ $tiles }), ou {"h"}, {"u"}, {"?"}, {"m"}, {"q"} :
table-ask-tile-again = Tapez la valeur d’une carte, ou {"hint"} ({"h"}), {"undo"} ({"u"}), {"help"} ({"?"}), {"menu"} ({"m"}) ou {"quit"} ({"q"}).
table-ask-go-on = Entrée pour continuer, ou tapez {"review"} :
table-ask-again-round-over = La manche est terminée. Appuyez sur Entrée, ou tapez {"review"}, {"undo"}, {"menu"} ou {"quit"}.
table-ask-again-game-over = La partie est terminée. Appuyez sur Entrée, ou tapez {"review"}.

## A campaign between its rounds. $name is an officer's title, such as "Gunner".

campaign-place = Grade { $rank } · table { $table } sur { $tables }
campaign-lanterns = Lanternes : { $lit } sur { $all }
campaign-hints =
    { $hints ->
        [0] Aucun indice
        [one] Encore { $hints } indice
       *[other] Encore { $hints } indices
    }
campaign-brief =
    { $hints ->
        [one] Grade { $rank } · { $hints } indice
       *[other] Grade { $rank } · { $hints } indices
    }
campaign-in-prose = Grade { $rank }, table { $table } sur { $tables }. Lanternes allumées : { $lit } sur { $all }. Indices restants : { $hints }.
campaign-stop-beaten =
    { $name ->
        [Amiral] Vous avez battu l’Amiral.
       *[other] Vous avez battu le { $name }.
    }
campaign-stop-next =
    { $name ->
        [Amiral] L’Amiral vous attend, avec une cible de { $target }.
       *[other] Le { $name } vous attend, avec une cible de { $target }.
    }
campaign-stop-last =
    { $name ->
        [Amiral] L’Amiral a éteint votre dernière lanterne.
       *[other] Le { $name } a éteint votre dernière lanterne.
    }
campaign-stop-ahead =
    { $name ->
        [Amiral] L’Amiral viendra plus tard.
       *[other] Le { $name } viendra plus tard.
    }
campaign-officer =
    { $name ->
        [Amiral] L’Amiral
       *[other] Le { $name }
    }
campaign-facing =
    { $name ->
        [Amiral] Vous affrontez l’Amiral, et la cible est { $target }.
       *[other] Vous affrontez le { $name }, et la cible est { $target }.
    }
campaign-says =
    { $name ->
        [Amiral] L’Amiral dit : « { $words } »
       *[other] Le { $name } dit : « { $words } »
    }
campaign-plaque-target = Cible { $target }
campaign-plaque-won = Gagné { $near } à { $far }
campaign-plaque-lost = Perdu { $near } à { $far }
campaign-plaque-tied = Nul { $near } à { $far }

## A campaign: choosing a hand, and a reward

campaign-cannot-fire = Sans effet à cette table.
campaign-you-start = Manche { $round } sur { $rounds } : à vous.
campaign-officer-starts =
    { $name ->
        [Amiral] Manche { $round } sur { $rounds } : l’Amiral commence.
       *[other] Manche { $round } sur { $rounds } : le { $name } commence.
    }
campaign-sum-ahead = Vous menez { $near } à { $far }.
campaign-sum-behind = Retard : { $near } à { $far }.
campaign-sum-level = Égalité, { $near } partout.
campaign-begin = Jouer la manche { $round }
campaign-table-won = Vous gagnez la table, { $near } à { $far }.
campaign-take = Prendre le { $value }
campaign-move-mark = Mettre { $mark } sur votre { $value }
campaign-rewarded = Votre coffre contient désormais le { $tile }.

## A campaign: a table that is lost or tied

campaign-table-lost =
    { $name ->
        [Amiral] L’Amiral gagne la table, { $far } à { $near }. Une lanterne s’éteint : il en reste { $lit }.
       *[other] Le { $name } gagne la table, { $far } à { $near }. Une lanterne s’éteint : il en reste { $lit }.
    }
campaign-table-tied = Égalité, { $near } partout : cela ne vous coûte rien.
campaign-again = Rejouer la table
campaign-coach-tile-title = Le tournant, en manche { $round }
campaign-coach-opening = Vous avez ouvert avec le { $played }.
campaign-coach-moment = Sur un total de { $total }, vous avez joué le { $played }.
campaign-coach-reply =
    { $name ->
        [Amiral] Sur le { $better }, l’Amiral aurait répondu par le { $reply }, et vous pouviez gagner la table de { $lead }.
       *[other] Sur le { $better }, le { $name } aurait répondu par le { $reply }, et vous pouviez gagner la table de { $lead }.
    }
campaign-coach-ending = Le { $better } aurait clos la manche, et vous pouviez gagner la table de { $lead }.
campaign-coach-hand-title = Le tournant : votre main en manche { $round }
campaign-coach-hand = Avec une autre main du coffre, vous pouviez gagner la table de { $lead }.
campaign-coach-hand-listed = Cette main : { $tiles }.
campaign-coach-hopeless-title = Vous n’y êtes pour rien
campaign-coach-hopeless = Aucune main de votre coffre ne pouvait gagner cette table.
campaign-coach-eased =
    { $name ->
        [Amiral] L’Amiral prend donc une main que vous pouvez battre.
       *[other] Le { $name } prend donc une main que vous pouvez battre.
    }
campaign-exhibit-before = Sa carte
campaign-exhibit-played = Votre coup
campaign-exhibit-better = Mieux
campaign-exhibit-reply = La réponse

## A campaign: its end

campaign-won = Le carré est à vous, { $name }
campaign-lost = Plus aucune lanterne
campaign-headline = { $headline }.
campaign-tale-won = Huit officiers se lèvent, et l’Amiral vous offre la place d’honneur.
campaign-tale-flawless = Huit officiers battus, et pas une lanterne perdue. La flotte en parlera longtemps.
campaign-tale-highest = Huit joueurs parfaits, et vous les avez tous battus. Il n’est pas de plus haut grade.
campaign-tale-first = Tout officier a un jour perdu contre le Cuistot. Votre chaise vous attendra.
campaign-tale-lost =
    { $name ->
        [Amiral] Vous avez atteint l’Amiral, et le carré boit à votre santé.
       *[other] Vous avez atteint le { $name }, et le carré boit à votre santé.
    }
campaign-figure = { $count } { $caption }.
campaign-figure-beaten =
    { $count ->
        [one] officier battu
       *[other] officiers battus
    }
campaign-figure-points =
    { $count ->
        [one] point marqué
       *[other] points marqués
    }
campaign-figure-marks =
    { $count ->
        [one] marque activée
       *[other] marques activées
    }
campaign-rank-open = Le grade { $rank } est ouvert.
campaign-hardship-replies = Aucun officier n’y montre sa réponse.
campaign-hardship-ladder = Les officiers y ont de meilleures mains.
campaign-hardship-lanterns = Vous n’y avez que deux lanternes.
campaign-hardship-perfect = Chaque officier y joue à la perfection.
campaign-anew = Autre campagne
campaign-next-rank = Au grade { $rank }

## A campaign in the window

campaign-hand = Votre main
campaign-reward = Récompense
campaign-reward-detail =
    { $name ->
        [Amiral] Une carte de l’Amiral, ou sa marque.
       *[other] Une carte du { $name }, ou sa marque.
    }
campaign-chest = Votre coffre
campaign-chest-count = { $tiles } cartes en tout
campaign-chest-empty = Les cartes gagnées se rangent ici.
campaign-idle = Sans effet
campaign-arriving =
    { $name ->
        [Amiral] L’Amiral prend place.
       *[other] Le { $name } prend place.
    }
campaign-two-rounds = Le meilleur cumul en deux manches l’emporte.
campaign-swap = Prenez une carte du coffre en échange.
campaign-swap-with = Échangez le { $value } avec une carte éclairée.
campaign-choose-reward = Choisissez une de ses cartes en récompense.
campaign-take-or-move = Prenez-la, ou mettez sa marque sur une carte éclairée.
campaign-take-tile = Elle ira dans votre coffre, pour la suite.
campaign-take-twin = Votre coffre a déjà la même carte.
campaign-keeps-mark = Votre { $value } la gardera pour de bon.
campaign-up-next =
    { $name ->
        [Amiral] Ensuite : l’Amiral, avec une cible de { $target }.
       *[other] Ensuite : le { $name }, avec une cible de { $target }.
    }
campaign-no-reward = Choisissez une récompense
campaign-wait = Un instant
campaign-coach-thinks = Le coach étudie la table.
campaign-card-theirs = Son { $tile }.
campaign-card-held = Votre { $tile }, en main.
campaign-card-spare = Votre { $tile }, dans le coffre.
campaign-card-shown = { $caption } : { $tile }.
campaign-their-hand = Ses cartes : { $tiles }.
campaign-own-hand = Votre main : { $tiles }.
campaign-keys-reach = Aller à une carte, et lire sa marque
campaign-keys-pick = La choisir, en échange ou en récompense

## The guided round and the puzzles, in which the computer speaks

lesson-guide = Manche guidée
lesson-goal = Le meilleur score gagne
lesson-guide-goal = Le meilleur score gagne ; 21 ne fait que clore la manche. Jouez votre 3 : il ajoute 3 au total, et vous rapporte 3 points.
lesson-guide-scored = 3 points pour vous. À moi.
lesson-guide-five = Mon 7 ne rapporte que 1 : les petites cartes paient mieux. Un 5 gardé coûte 3 points. Jouez votre 7, et mon 5 dépassera.
lesson-guide-crowded = Plus de place pour un 5. À moi.
lesson-guide-search = Je mène de 2 points. Une carte qui dépasse 21 est jouée, ne rapporte rien et clôt la manche. Une de vos cartes gagne. Laquelle ?
lesson-guide-moral = Bien vu ! En dépassant, vous jetez votre 5 et me laissez le mien. Tout le jeu est là : affrontez-moi donc en Facile.
lesson-puzzle = Énigme { $number }
lesson-puzzle-task = La cible est { $target }. Une seule carte gagne, quoi que je joue. Trouvez-la, et allez au bout.
lesson-puzzle-long-task = La cible est { $target }. Vous pouvez forcer le gain, mais il est loin. Tenez bon.
lesson-puzzle-depth-task =
    { $depth ->
        [one] La cible est { $target }. Une de vos cartes gagne aussitôt. Gare aux marques, et trouvez-la.
       *[other] La cible est { $target }. Une seule carte gagne, et il faut voir { $depth } cartes à l’avance pour s’en assurer.
    }
lesson-puzzle-on-course = Bien. Voyons ce que je peux faire.
lesson-puzzle-play-on = Ma meilleure réponse est le { $reply }. Le gain est toujours là : allez au bout.
lesson-solved = Résolu !
lesson-prize-star = Du 1er coup !
lesson-solved-first-try = Du premier coup : une étoile !
lesson-ended-on-target = Votre { $tile } atteint la cible, et gagne de { $margin }.
lesson-ended-on-target-five = Votre { $tile } atteint la cible, et gagne de { $margin }, car je garde mon 5.
lesson-ended-by-bust = Votre { $tile } dépasse, et gagne de { $margin }.
lesson-ended-by-bust-five = Votre { $tile } dépasse, et gagne de { $margin }, car je garde mon 5.
lesson-ended-by-reply = Aucune issue pour moi : mon { $tile } clôt la manche, et vous gagnez de { $margin }.
lesson-slip =
    { $result ->
        [tie] Pas tout à fait : après votre { $tile }, mon { $reply } tiendrait l’égalité.
       *[loss] Pas tout à fait : après votre { $tile }, mon { $reply } gagnerait de { $by }.
    }
lesson-slip-ends-round =
    { $result ->
        [tie] Pas tout à fait : votre { $tile } finirait la manche à égalité.
       *[loss] Pas tout à fait : votre { $tile } finirait la manche avec { $by } d’avance pour moi.
    }
lesson-tile-back = Je vous rends votre carte.
lesson-leave = Partir
lesson-press-next = Appuyez sur Suite.
lesson-spoken = { $title }. { $words }
lesson-printed = { $title } : { $words }
lesson-answer = La carte gagnante est le { $tile }.
lesson-ask-tile = Votre carte ({ $tiles }), ou {"?"}, {"m"}, {"q"} :
lesson-ask-tile-again = Tapez la valeur d’une carte, ou {"help"} ({"?"}), {"menu"} ({"m"}) ou {"quit"} ({"q"}).
lesson-ask-go-on = Entrée pour continuer :
lesson-ask-play = Entrée pour jouer une partie :

## Either game online. $name is the friend's.

online-title-your-turn = À vous · Wardroom
online-friend = Votre ami
online-friend-joined = { $name } est à bord.
online-friend-away = { $name } n’est plus là. La partie attend.
online-friend-back = { $name } est de retour.
online-connecting = Connexion…
online-connected = Connexion établie.
online-retrying = Pas de connexion. Nouvel essai…
online-reconnect = Reconnecter
presence-connected = En ligne
presence-connecting = Connexion
presence-lost = Hors ligne
presence-away = Pas là
presence-unknown = État inconnu
presence-own = Votre connexion : { $state }
presence-friend = Connexion ({ $name }) : { $state }
rematch-accept = Oui, revanche !
rematch-waiting = En attente…
rematch-offered = { $name } propose une revanche.
rematch-asked = Vous avez proposé une revanche à { $name }.
rematch-away = { $name } a quitté la table.

## Signals, which are all that friends online can say

signal = Signal
signal-title = Signal à { $name }
signal-cancel = Fermer
signal-hello = Salut !
signal-good-luck = Bon jeu !
signal-well-played = Bien joué !
signal-oops = Oups !
signal-thanks = Merci !
signal-back-soon = Je reviens.
signal-sent = Vous signalez : « { $words } »
signal-heard = { $name } signale : « { $words } »

## After any game

sequel-new-challenge = Nouveau Défi
sequel-new-deal = Autre donne
sequel-new-game = Autre partie
sequel-rematch-for-two = Revanche : { $name } débute
sequel-back-to-review = Retour à l’analyse
sequel-review-try = Analyser l’essai
sequel-shared = Cette partie partagée n’est pas dans votre palmarès.
sequel-shared-practice = Cette partie partagée était un exercice. Elle n’est pas dans votre palmarès.
sequel-practice = Un exercice n’est pas classé, et ne prolonge aucune série.
sequel-next-level = Tenter { $level }

## The sea games

sea-title-battle = Bataille navale
sea-title-challenge = Défi
sea-title-boats = Chasse navale
# The variants are the exact texts of rule-set-classic and rule-set-russian.
sea-title-rules =
    { $name ->
        [Classique] Règle classique
        [Russe] Règle russe
       *[other] Règle { $name }
    }
sea-title-custom-rules = Règles libres
sea-title-daily = Défi du jour · { $day }

## What came of a move at sea

report-missed =
    { $who ->
        [you] Vous tirez en { $square } : à l’eau.
        [computer] L’ordinateur tire en { $square } : à l’eau.
       *[named] { $name } tire en { $square } : à l’eau.
    }
report-hit =
    { $who ->
        [you] Vous tirez en { $square } : touché.
        [computer] L’ordinateur tire en { $square } : touché.
       *[named] { $name } tire en { $square } : touché.
    }
report-sank =
    { $who ->
        [you] Vous coulez le { $ship } en { $square }.
        [computer] L’ordinateur coule votre { $ship } en { $square }.
        [friend] { $name } coule votre { $ship } en { $square }.
       *[named] { $name } coule le { $ship } en { $square }, chez { $owner }.
    }
report-again =
    { $who ->
        [you] Touché : vous rejouez.
        [computer] L’ordinateur rejoue.
       *[named] { $name } rejoue.
    }
report-salvo =
    { $who ->
        [you] Votre salve : { $results }.
        [computer] Salve de l’ordinateur : { $results }.
       *[named] { $name } tire sa salve : { $results }.
    }
salvo-shot-miss = { $square } à l’eau
salvo-shot-hit = { $square } touché
salvo-shot-sank = { $square } coule le { $ship }
salvo-tally =
    { $hits ->
        [one] { $hits } touche, { $misses } à l’eau
       *[other] { $hits } touches, { $misses } à l’eau
    }
salvo-tally-sank = { $tally }, coulant { $ships }
report-missile =
    { $hits ->
        [one] Le missile fait { $hits } nouvelle touche.
       *[other] Le missile fait { $hits } nouvelles touches.
    }
report-missile-sank =
    { $hits ->
        [one] Le missile fait { $hits } nouvelle touche et coule { $ships }.
       *[other] Le missile fait { $hits } nouvelles touches et coule { $ships }.
    }
report-sunk-ship = le { $ship }
report-sunk-ships = { $ships } et { $ship }
report-drone =
    { $count ->
        [one] Le drone compte { $count } case occupée en { $line }.
       *[other] Le drone compte { $count } cases occupées en { $line }.
    }
report-count =
    { $count ->
        [one] { $count } case occupée
       *[other] { $count } cases occupées
    }
report-marked = Un bateau de { $length } cases est repéré, entre { $from } et { $to }. Reste à le toucher.
report-enemy-last-ship = L’ennemi n’a plus qu’un navire.
report-own-last-ship = Vous n’avez plus qu’un navire.
report-named-last-ship = { $name } n’a plus qu’un navire.
report-quote-salvo = L’ordi : { $results }. « { $reason } »
report-quote-miss = L’ordi rate : « { $reason } »
report-quote-hit = L’ordi touche : « { $reason } »
report-quote-sinking = L’ordi coule votre { $ship } : « { $reason } »

## The end of a sea game

sea-headline-unfinished = La partie est inachevée
sea-headline-battle-won =
    { $name ->
        [Ordinateur] L’ordinateur gagne la bataille
       *[other] { $name } gagne la bataille
    }
sea-headline-fleet-sunk = { $name } coule la flotte
sea-headline-out-of-shots = Tirs épuisés
sea-verdict = { $headline }. { $remark }
sea-remark-fleet-lost =
    { $afloat ->
        [one] L’ordinateur a coulé toute la flotte, et garde { $afloat } navire à flot.
       *[other] L’ordinateur a coulé toute la flotte, et garde { $afloat } navires à flot.
    }
sea-remark-fleet-lost-to =
    { $afloat ->
        [one] { $name } a coulé toute votre flotte, et garde { $afloat } navire à flot.
       *[other] { $name } a coulé toute votre flotte, et garde { $afloat } navires à flot.
    }
sea-remark-got-away =
    { $afloat ->
        [one] Cette fois, l’ennemi s’échappe avec { $afloat } navire à flot.
       *[other] Cette fois, l’ennemi s’échappe avec { $afloat } navires à flot.
    }
sea-remark-turns =
    { $turns ->
        [one] Il a fallu { $turns } tour.
       *[other] Il a fallu { $turns } tours.
    }
sea-shots-fired =
    { $shots ->
        [one] { $shots } tir en tout.
       *[other] { $shots } tirs en tout.
    }
sea-remark-shots =
    { $shots ->
        [one] Il a fallu { $shots } tir.
       *[other] Il a fallu { $shots } tirs.
    }
sea-remark-salvos =
    { $salvos ->
        [one] Il a fallu { $salvos } salve.
       *[other] Il a fallu { $salvos } salves.
    }
sea-remark-resigned = { $name } a abandonné.
sea-remark-so-far =
    { $shots ->
        [one] { $shots } tir jusqu’ici.
       *[other] { $shots } tirs jusqu’ici.
    }
sea-margin =
    { $name ->
        [Ordinateur] L’ordinateur
       *[other] { $name }
    } échoue à { $hits ->
        [one] { $hits } touche
       *[other] { $hits } touches
    } près.
sea-margin-close =
    Si près ! { $name ->
        [Ordinateur] L’ordinateur
       *[other] { $name }
    } échoue à { $hits ->
        [one] { $hits } touche
       *[other] { $hits } touches
    } du but.
sea-sunk-none = Aucun navire ennemi coulé.
sea-sunk-ships = Navires ennemis coulés, dans l’ordre : { $ships }.
sea-sunk-none-by = { $name } n’a coulé aucun navire.
sea-sunk-ships-by = { $name } a coulé, dans l’ordre : { $ships }.
sea-sunk-count = { $count } navires ennemis coulés.
sea-sunk-count-by = { $name } a coulé { $count } navires.
sea-sunk-lengths = Longueurs coulées, dans l’ordre : { $lengths }.
sea-boats-sunk =
    { $sunk ->
        [0] { $total } bateaux à trouver.
        [one] { $sunk } bateau coulé sur { $total }.
       *[other] { $sunk } bateaux coulés sur { $total }.
    }
sea-boats-all-sunk = Les { $total } bateaux sont coulés.
chart-play-again = Rejouer
chart-ranking = Classement
sea-hits =
    { $made ->
        [one] { $made } touche sur { $needed }
       *[other] { $made } touches sur { $needed }
    }

## Medals. A measure is a number of shots or of turns, such as "44 shots".

par-gold = Or
par-silver = Argent
par-bronze = Bronze
par-line = { $medal } : { $measure } au plus.
par-line-missed = { $medal } : { $measure } au plus, désormais hors de portée.
par-left = reste { $count }
par-line-within-reach = { $medal } : { $measure } au plus, { $left }.
par-won-gold = C’est la médaille d’or !
par-won-silver = Médaille d’argent. L’or est à { $measure }.
par-won-bronze = Médaille de bronze. L’argent est à { $measure }.
par-won-none = Le bronze est à { $measure }.
par-benchmark = { $level } a mis { $measure } sur cette flotte.
par-benchmark-out-of-shots = { $level } a épuisé ses tirs sur cette flotte.

## How a sea game stands

chart-status-your-turn = À vous
chart-status-fire = Feu à volonté
chart-status-waiting = Tir ennemi…
chart-status-over = Halte au feu
chart-status-enemy-last = Coulez le dernier
chart-status-own-last = Dernier navire : feu !
chart-status-one-each = Un contre un : feu !
chart-status-again = Touché ! Rejouez
chart-status-incoming-again = L’ennemi rejoue…
chart-status-named-turn = À { $name }
chart-status-named-again = { $name } rejoue
chart-status-named-next = Puis à { $name }
chart-salvo-number = Salve { $number }
chart-turn-number = Tour { $number }
chart-shot-number = Tir { $number }
chart-shots-left =
    { $count ->
        [one] Reste { $count } tir
       *[other] Reste { $count } tirs
    }
chart-turns-and-shots =
    { $turns ->
        [one] { $turns } tour
       *[other] { $turns } tours
    }, { $shots ->
        [one] { $shots } tir
       *[other] { $shots } tirs
    }
chart-standing-shared = partagée
chart-standing-ranked = classée
chart-standing-practice = exercice
chart-detail-level = { $level }, { $standing }
chart-detail-wrecks-hidden = { $level }, épaves cachées
chart-detail-pair = { $first } · { $second }
chart-detail-mode = { $mode }, { $standing }
chart-detail-daily = Défi du { $day }, { $standing }

## The chart's boards

chart-enemy-waters = Eaux ennemies
chart-your-waters = Vos eaux
chart-enemy-fleet = Flotte ennemie
chart-your-fleet = Votre flotte
chart-named-fleet = Flotte : { $name }
chart-named-waters = Chez { $name }
chart-mark-wreck = coulé
chart-mark-sank = a coulé le { $ship }
chart-mark-hit = touché
chart-mark-clear = vide, près d’une épave
chart-mark-miss = à l’eau
chart-mark-ship = navire
chart-mark-untried = inexplorée
chart-your-square = { $square } chez vous, { $mark }
chart-named-square = { $square } chez { $name }, { $mark }
chart-aimed-square = { $square }, tir { $number } de la salve
chart-enemy-square = { $square }, { $mark }
chart-scan = Le drone a compté { $count } en { $line }
chart-last-shot =
    { $who ->
        [you] Votre dernier tir : { $square }, { $result }
        [computer] Dernier tir de l’ordi : { $square }, { $result }
        [friend] { $name }, dernier tir : { $square }, { $result }
        [named] { $name }, dernier tir : { $square }, { $result }
       *[nobody] Dernier : { $square }, { $result }
    }
chart-last-salvo =
    { $who ->
        [you] Votre dernière salve : { $tally }
        [computer] Dernière salve de l’ordi : { $tally }
        [friend] { $name }, dernière salve : { $tally }
        [named] { $name }, dernière salve : { $tally }
       *[nobody] Dernière : { $tally }
    }
chart-result-miss = à l’eau
chart-result-hit = touché
chart-result-ship-sunk = coulé
chart-result-boats-sunk =
    { $count ->
        [1] bateau coulé
       *[other] { $count } bateaux coulés
    }
chart-no-shot = Aucun tir
chart-how-to-fire = Clic sur une case, ou flèches et { $key }
chart-how-to-aim = Cliquez pour viser, ou pour annuler
chart-how-to-aim-touch = Touchez pour viser, ou pour annuler
chart-how-to-fire-touch = Touchez deux fois pour tirer
chart-better = mieux

## The chart's panels

chart-owner-enemy = Ennemi
chart-owner-you = Vous
chart-afloat = { $count } à flot
chart-owner-afloat = { $owner } : { $count } à flot
chart-ship-and-length = { $name } ({ $length })
chart-stamp-sunk = COULÉ
chart-class-spoken = { $owner }, { $name } : { $afloat } à flot sur { $total }
chart-tally-shots-left =
    { $count ->
        [one] tir restant
       *[other] tirs restants
    }
chart-tally-turns =
    { $turns ->
        [one] tour joué
       *[other] tours joués
    }
chart-working = Calcul des chances…
chart-first-shot = Les navires ennemis sont cachés. Ouvrez le feu.
chart-own-fleet = C’est votre flotte. Tirez sur la grande grille.
chart-guide-missile-touch = Visez : le missile frappe les 3 × 3 cases indiquées.
chart-guide-missile = Cliquez sur une case : le missile frappe les 3 × 3 cases indiquées.
chart-guide-drone-row = Choisissez une ligne. Le drone y compte les cases occupées.
chart-guide-drone-column = Choisissez une colonne. Le drone y compte les cases occupées.
chart-guide-coordinates = Pour repérer le plus petit bateau caché, faites Activer.
chart-guide-shot-touch = À vous : touchez une case pour viser, puis encore pour tirer.
chart-guide-shot = À vous : cliquez sur une case, ou utilisez les flèches et { $key }.
chart-opening = { $title }. { $progress }. Visez avec les flèches
chart-aim-missile = missile { $square }
chart-aim-drone = Drone en { $line }
chart-aim-coordinates = coordonnées

## Two people at the chart. $name is whoever fires, and $owner the other.

chart-fire-here = Feu sur { $owner }
chart-named-first-shot = { $name } tire en premier, chez { $owner }. Les deux flottes restent cachées : tout le monde peut regarder.
chart-named-turn = { $name }, tirez chez { $owner }.
chart-named-own-waters = { $name }, ce sont vos eaux. Tirez chez { $owner }.
chart-ships-afloat =
    { $count ->
        [one] { $count } navire à flot
       *[other] { $count } navires à flot
    }

## The chart online. $name is the friend.

chart-status-firing = Feu…
chart-shot-sent = Votre tir en { $square } est parti.
chart-salvo-sent = Votre salve est partie.
chart-fire-sent = En route…
chart-fire-awaits-friend = On attend { $name }
chart-friends-turn = C’est à { $name }. Vous pouvez déjà viser, et tirer à votre tour.
chart-friend-fires-first = { $name } tire en premier. Visez en attendant.
chart-you-fire-first = Vous tirez en premier. { $name } a caché ses navires.
chart-rematch-starter =
    { $who ->
        [you] À la revanche, vous tirez en premier.
       *[friend] À la revanche, { $name } tire en premier.
    }
placing-can-sail = Appareiller contre { $name }
placing-friend-busy = { $name } place sa flotte
placing-friend-ready = { $name } a fini
placing-friend-away = { $name } n’est pas là

## Aiming a salvo

salvo-guide =
    { $count ->
        [1] Un seul navire, donc un seul tir. Visez, puis faites feu.
       *[other] Visez { $count } cases, une par navire à flot. Puis faites feu d’un coup.
    }
salvo-aimed = En joue : { $squares }.
salvo-shot-aimed = Le tir { $number } sur { $count } vise { $square }.
salvo-shot-taken-back = Le tir en { $square } est annulé.
salvo-ready = La salve est prête.
salvo-full = Tout est visé. Faites feu, ou choisissez une case numérotée pour l’annuler.
salvo-aim-all =
    { $count ->
        [one] Visez { $count } case
       *[other] Visez { $count } cases
    }
salvo-aim-more =
    { $count ->
        [one] Encore { $count } case
       *[other] Encore { $count } cases
    }
salvo-fire-waiting = Feu. { $task }

## The chart's buttons. The short forms are for a phone.

chart-power = { $power }, { $stock }
chart-drone-row = Drone : ligne
chart-drone-column = Drone : colonne
chart-drone-row-short = Ligne
chart-drone-column-short = Colonne
chart-power-left = reste { $left }
chart-drone-left = reste { $left }, ligne ou colonne
chart-drone-or = ou
chart-aim-first = Visez, puis tirez
chart-fire = Feu
chart-fire-at = Feu sur { $square }
chart-fly-drone = Survol
chart-use-coordinates = Activer

## Placing a fleet

placing-title = Placez votre flotte
placing-title-named = { $name }, placez la flotte
placing-change-rules = Changer la flotte ou une règle…
placing-game = { $title } · { $level }
placing-count =
    { $placed ->
        [one] { $placed } placé sur { $total }
       *[other] { $placed } placés sur { $total }
    }
placing-dock = Le quai
placing-turn-ship = Pivoter le navire
placing-turn = Pivoter
placing-shuffle = Hasard
placing-clear = Vider
placing-start = Paré
placing-can-start = Lancer la bataille
placing-can-pass = Cacher, et passer à { $name }
placing-more-first =
    { $count ->
        [one] Placez encore { $count } navire
       *[other] Placez encore { $count } navires
    }
placing-part-first = Écartez d’abord les navires signalés
placing-guide = Glissez un navire, cliquez pour le tourner. { $next } prend le suivant, les flèches le déplacent.
placing-guide-online = { $rules }. { $guide }
placing-guide-short = Glissez un navire, cliquez pour le tourner.
placing-guide-touch = Glissez un navire, touchez pour le tourner.
placing-no-overlap = Contact permis, mais sans chevaucher.
placing-span = { $from } à { $to }
placing-overlaps = Chevauche le { $name }
placing-touches = Touche le { $name }
placing-keep-clear = Aucun contact, même par un coin.
placing-waiting = { $count } à quai
placing-in-hand = en main
placing-all-placed = en place
placing-mooring = { $name } : { $status }
placing-ship-in-dock = { $name }, à quai
placing-ship-on-board = { $name }, { $berth }
placing-ship-overlapping = { $name }, { $berth }, en chevauche un autre
placing-progress =
    { $placed ->
        [one] { $title } : { $placed } placé sur { $total }.
       *[other] { $title } : { $placed } placés sur { $total }.
    }
placing-ship-touching = { $name }, { $berth }, touche un autre navire
placing-somewhere = sur la grille
placing-discreet = Votre ami pourrait entendre : les cases ne sont énoncées qu’après un appui sur { $key }.
placing-tell-squares = Énoncer les cases de mes navires
placing-keep-quiet = Taire les cases de mes navires
placing-squares-told = Les cases sont désormais énoncées.
placing-squares-quiet = Les cases ne sont plus énoncées.
placing-ready-for-two = { $key } : { $step }.
placing-in-dock = À quai : { $ships }.
placing-keys = { $next } prend le navire suivant, les flèches le déplacent, et { $shuffle } les place tous au hasard.
placing-ready = { $key } lance la bataille.

## The sea games in the terminal

terminal-chart-key = {"."} eau   {"o"} raté   {"x"} touché   {"#"} épave   {"S"} navire
terminal-chart-key-with-clear = {"."} eau   {"o"} raté   {"x"} touché   {"#"} épave   {"S"} navire   {"-"} vide, près d’une épave
terminal-sea-your-afloat = Vos longueurs à flot :
terminal-sea-named-afloat = Longueurs à flot chez { $name } :
terminal-sea-enemy-afloat = Longueurs ennemies à flot :
terminal-sea-uses-left = En réserve : { $stocks }
terminal-sea-missiles-left = {"missile"} { $left }
terminal-sea-drones-left = {"drone"} { $left }
terminal-sea-coordinates-left = {"coordinates"} { $left }
terminal-sea-reason = Ordinateur : « { $reason } »
terminal-sea-move = { $progress }. Une case, {"hint"}, {"print"}, {"help"}, {"menu"} ou {"quit"} :
terminal-sea-move-or-power = { $progress }. x,y, {"missile"}, {"drone"}, {"coordinates"}, {"hint"}, {"print"}, {"help"}, {"menu"} ou {"quit"} :
terminal-sea-salvo =
    { $count ->
        [1] { $progress }. Une case, {"hint"}, {"print"}, {"help"}, {"menu"} ou {"quit"} :
       *[other] { $progress }. { $count } cases, {"hint"}, {"print"}, {"help"}, {"menu"} ou {"quit"} :
    }
terminal-salvo-how = Une salve compte un tir par navire à flot. Tapez toutes ses cases sur une ligne, comme {"B2 E5 H8"}, ou visez-les une à une.
terminal-salvo-more = En joue : { $squares }. Encore { $count }, ou {"undo"}, {"clear"}, {"print"} :
terminal-salvo-ready = En joue : { $squares }. Entrée fait feu, ou {"undo"}, {"clear"}, {"print"} :
terminal-salvo-short =
    { $count ->
        [one] Il manque { $count } case à la salve.
       *[other] Il manque { $count } cases à la salve.
    }
terminal-salvo-nothing = Aucune case n’est visée, et une salve tirée ne peut pas être annulée.
terminal-salvo-not-aimed = Aucun tir ne vise { $square }.
terminal-sea-missile-target = La cible du missile, x,y :
terminal-sea-drone-course = Survoler une ligne ({"r"}) ou une colonne ({"c"}) :
terminal-sea-drone-line = Laquelle, de 0 à { $last } :
terminal-placing-how = Placez chaque navire par ses deux extrémités, comme {"A1-F1"}. Ou tapez {"random"} ({"r"}) pour tout replacer au hasard, {"undo"} ({"u"}) ou {"clear"} ({"c"}).
terminal-placing-apart = Aucun contact, même par un coin. Un {"-"} signale l’eau à laisser vide.
terminal-placing-ship =
    { $length ->
        [one] { $name }, { $length } case [{"random"}] :
       *[other] { $name }, { $length } cases [{"random"}] :
    }
terminal-placing-start = Entrée pour commencer, ou {"r"}, {"u"}, {"c"} :
terminal-placing-complete = La flotte est placée. Appuyez sur Entrée, ou tapez {"random"}, {"undo"} ou {"clear"}.
terminal-placing-wrong-length =
    { $typed ->
        [one] { $berth } fait { $typed } case, et ce navire { $length }.
       *[other] { $berth } fait { $typed } cases, et ce navire { $length }.
    }
