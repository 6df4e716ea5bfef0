### Everything that a player reads or hears, in English.
###
### A word written as {"undo"} is a command that the player types, and is not translated.
### A line break in a message is a line break on the screen.

## Words that many screens use

wardroom = Wardroom
back = Back
close = Close
done = Done
next = Next
menu = Menu
review = Review
hint = Hint
undo = Undo
settings = Settings
shots =
    { $count ->
        [one] { $count } shot
       *[other] { $count } shots
    }
turns =
    { $count ->
        [one] { $count } turn
       *[other] { $count } turns
    }

## Lists, numbers and dates

list-comma = { $first }, { $second }
list-and = { $first } and { $second }
list-or = { $first } or { $second }
list-sentences = { $first } { $second }
percent = { $number }%
decimal = { $whole }.{ $fraction }
# A number of five or more digits, cut before its last three.
thousands = { $high },{ $low }
date = { $day } { $month } { $year }
day = { $day } { $month }
date-and-time = { $date }, { $time }
month =
    { $number ->
        [1] Jan
        [2] Feb
        [3] Mar
        [4] Apr
        [5] May
        [6] Jun
        [7] Jul
        [8] Aug
        [9] Sep
        [10] Oct
        [11] Nov
       *[12] Dec
    }

## Names

level-easy = Easy
level-normal = Normal
level-hard = Hard
level-impossible = Impossible
kind-primes = 21 With Primes
kind-dealt = Dealt hands
kind-daily-deal = Daily deal
kind-officers = The Officers
kind-primes-for-two = Primes for two
kind-sea-battle = Sea Battle
kind-battle-for-two = Sea Battle for two
kind-challenge = Challenge
kind-daily = Daily challenge
kind-boats-standard = Standard Battleboats
kind-boats-expert = Expert Battleboats
game-against = { $game }, { $level }
game-against-friend = { $game } against { $friend }
rule-set-wardroom = Wardroom
rule-set-classic = Classic
rule-set-russian = Russian
rule-set-salvo = Salvo
boats-standard = Standard
boats-expert = Expert
power-missile = Missile
power-drone = Drone
power-coordinates = Coordinates
name-player = Player
name-player-numbered = Player { $number }
name-computer = Computer
# The computer, when the player has taken its name.
name-house = The house
ship-carrier = Aircraft Carrier
# The boxed game's, which is a square shorter.
ship-boxed-carrier = Carrier
ship-battleship = Battleship
ship-cruiser = Cruiser
ship-destroyer = Destroyer
ship-submarine = Submarine
ship-launch = Launch
ship-boat = { $length }-square boat
line-row = row { $number }
line-column = column { $number }

## The marks

mark-rising = Rising
mark-falling = Falling
mark-echo = Echo
mark-prime = Prime
mark-anchor = Anchor
mark-lifebuoy = Lifebuoy
mark-rising-explained = Rising adds { $bonus } when it is higher than the tile just played.
mark-falling-explained = Falling adds { $bonus } when it is lower than the tile just played.
mark-echo-explained = Echo adds { $bonus } when it matches the tile just played.
mark-prime-explained = Prime adds { $bonus } when it makes the total a prime.
mark-anchor-explained = Anchor adds { $bonus } when it lands on the target, or 1 or 2 short.
mark-lifebuoy-explained = Lifebuoy scores its points even when it busts.
tile-plain = { $value } ({ $points ->
    [one] { $points } point
   *[other] { $points } points
})
tile-marked = { $value } ({ $points ->
    [one] { $points } point
   *[other] { $points } points
}, { $mark })

## The officers, and the habit on each one's card

officer-cook = Cook
officer-bosun = Bosun
officer-purser = Purser
officer-gunner = Gunner
officer-surgeon = Surgeon
officer-navigator = Navigator
officer-captain = Captain
officer-admiral = Admiral
officer-habit-most-points = Always grabs the most points.
officer-habit-biggest = Always plays the biggest tile.
officer-habit-five-first = Pays the 5 first, then the lowest tile.
officer-habit-higher = Plays the next tile up from yours, or else the lowest.
officer-habit-copies = Copies your tile, or else plays the lowest.
officer-habit-makes-prime = Makes the total a prime, or else plays the biggest.
officer-habit-looks-ahead = Looks four tiles ahead.
officer-habit-perfect = Plays perfectly.

## The officers' voices. $line is an occasion, and which of its three lines is wanted.
## "own" is the officer's and "your" the player's. "won" and "lost" are the officer's, of a table.
## A line on a mark, a bust or being outwitted shares a bubble with a reason, so it is short.

# The Cook is motherly, and thinks of food.
voice-cook = { $line ->
   *[greeting-1] Sit down, { $name }, ducks. It's all still warm.
    [greeting-2] Wipe your hands, { $name }. Cards before pudding!
    [greeting-3] Come in, my love! I always take the biggest slice.
    [own-mark-1] Ooh, extra gravy!
    [own-mark-2] A little something on top!
    [own-mark-3] Seconds for me, ducks!
    [your-mark-1] Ooh, you've seasoned that nicely.
    [your-mark-2] Who gave you the recipe?
    [your-mark-3] That's a generous helping!
    [own-bust-1] Oh, it's boiled over!
    [own-bust-2] Lawks, all over the stove!
    [own-bust-3] One ladle too many!
    [your-bust-1] Mind the pot, ducks!
    [your-bust-2] There goes the lid!
    [your-bust-3] Over the brim, my love!
    [outwitted-1] Eyes bigger than my belly!
    [outwitted-2] You left that out for me, didn't you?
    [outwitted-3] I never could resist a big slice.
    [won-1] Never mind, ducks. Have a bun, and go again.
    [won-2] That one's mine, my love. There's more in the pot.
    [won-3] Nearly cooked, { $name }. Five more minutes.
    [lost-1] Licked the plate clean! Take something for the road.
    [lost-2] Done to a turn, { $name }. Help yourself.
    [lost-3] Well, I'm stewed! Off you go to the Bosun.
    [tied-1] Half each! That won't feed anybody. Again?
    [tied-2] Cut right down the middle, ducks.
    [tied-3] Even portions. I'll put the kettle back on.
}
# The Bosun bellows, and means well.
voice-bosun = { $line ->
   *[greeting-1] Look lively, { $name }! Heaviest first, say I!
    [greeting-2] All hands! That means you, { $name }!
    [greeting-3] No slack at my table! Sit!
    [own-mark-1] Heave! And more with it!
    [own-mark-2] That's how it's hauled!
    [own-mark-3] Made fast!
    [your-mark-1] Smartly done, sailor!
    [your-mark-2] Who taught you that knot?
    [your-mark-3] Now that's a proper pull!
    [own-bust-1] Blast! The line's parted!
    [own-bust-2] Overboard, the lot!
    [own-bust-3] Stand from under!
    [your-bust-1] Avast! Too far!
    [your-bust-2] Over the side it goes!
    [your-bust-3] Belay that!
    [outwitted-1] Tied with my own rope!
    [outwitted-2] Fouled my own line, have I?
    [outwitted-3] You rigged that, you rascal!
    [won-1] Up you get, { $name }! Again, with a will!
    [won-2] Slack work! You have better in you!
    [won-3] My table! Coil down and come again!
    [lost-1] Shipshape, { $name }! Take your pick!
    [lost-2] Ha! We'll make a sailor of you yet!
    [lost-3] Out-hauled! I'll pipe you aft myself!
    [tied-1] Dead level! Nobody goes below yet!
    [tied-2] Neither gave an inch! Again!
    [tied-3] A tug of war, is it? Take the strain!
}
# The Purser is prim, and counts everything.
voice-purser = { $line ->
   *[greeting-1] Good evening, { $name }. I have opened your account.
    [greeting-2] Do sit. The chair is fourpence.
    [greeting-3] I settle my debts promptly, { $name }. Do you?
    [own-mark-1] With interest, naturally.
    [own-mark-2] A modest dividend.
    [own-mark-3] I shall enter that as profit.
    [your-mark-1] I trust you have a receipt.
    [your-mark-2] An unbudgeted expense.
    [your-mark-3] That will have to be audited.
    [own-bust-1] Overdrawn. How vulgar.
    [own-bust-2] I shall write that off.
    [own-bust-3] A regrettable overspend.
    [your-bust-1] You have exceeded your limit.
    [your-bust-2] That account is now closed.
    [your-bust-3] Overdrawn, I see.
    [outwitted-1] Prudence has its price, it seems.
    [outwitted-2] You have been reading my books.
    [outwitted-3] Correct procedure, at a loss.
    [won-1] The balance is in my favour. Credit is available.
    [won-2] A small deficit, { $name }. Shall we refinance?
    [won-3] Paid in full, thank you. Do call again.
    [lost-1] I have counted twice. Sign here for your tile.
    [lost-2] The books do not lie, { $name }. Alas.
    [lost-3] I am in your debt, and I dislike it. Choose.
    [tied-1] The books balance. Beautiful, but inconclusive.
    [tied-2] Not a farthing in it. Once more.
    [tied-3] Nothing owed on either side. We reopen.
}
# The Gunner is delighted, and rather deaf.
voice-gunner = { $line ->
   *[greeting-1] Elevation, { $name }! Every shot goes higher!
    [greeting-2] Speak up, { $name }! Cards, is it? Splendid!
    [greeting-3] Run out the tiles! Fingers in your ears!
    [own-mark-1] Boom! Direct hit!
    [own-mark-2] Double-shotted!
    [own-mark-3] Hear that one land?
    [your-mark-1] Ho! Return fire!
    [your-mark-2] That one parted my hair!
    [your-mark-3] Fine shooting, there!
    [own-bust-1] Overshot, by thunder!
    [own-bust-2] Too much powder!
    [own-bust-3] Clean over the mast!
    [your-bust-1] Long! Into the sea!
    [your-bust-2] Splash! Well over!
    [your-bust-3] You've burst the barrel!
    [outwitted-1] Drew my fire, did you?
    [outwitted-2] Under my guns, by thunder!
    [outwitted-3] Hoist with my own powder!
    [won-1] Cease fire! Sponge out and reload, { $name }!
    [won-2] My table! But you're finding the range!
    [won-3] Dismasted! Patch her up and come about!
    [lost-1] I strike my colours! Take your prize!
    [lost-2] Right in the magazine! Bravo, { $name }!
    [lost-3] Outgunned! My ears are ringing!
    [tied-1] Shot for shot! Reload!
    [tied-2] All smoke and no sinking! Again!
    [tied-3] A draw? A DRAW? More powder!
}
# The Surgeon is dry and clinical.
voice-surgeon = { $line ->
   *[greeting-1] Do sit, { $name }. This will hardly hurt.
    [greeting-2] Ah, the next patient. Show me your hand.
    [greeting-3] I treat like with like, { $name }. Breathe normally.
    [own-mark-1] A small incision.
    [own-mark-2] You may feel a pinch.
    [own-mark-3] Just as prescribed.
    [your-mark-1] Hm. Healthy reflexes.
    [your-mark-2] That stung. Interesting.
    [your-mark-3] An unexpected symptom.
    [own-bust-1] The dose was excessive.
    [own-bust-2] Ah. A complication.
    [own-bust-3] We shall not write that one up.
    [your-bust-1] A clear case of excess.
    [your-bust-2] That will leave a bruise.
    [your-bust-3] Over the stated dose.
    [outwitted-1] You have diagnosed me.
    [outwitted-2] A chronic habit, I fear.
    [outwitted-3] Right treatment, wrong patient.
    [won-1] Not fatal, { $name }. Rest, then try again.
    [won-2] The prognosis is good. The result was not.
    [won-3] Take two tiles and see me directly.
    [lost-1] A clean cut, { $name }. I hardly felt it.
    [lost-2] I pronounce myself beaten. Take a specimen.
    [lost-3] Remarkable. You are discharged.
    [tied-1] No change in the patient. We repeat the dose.
    [tied-2] Condition stable. How dull.
    [tied-3] Inconclusive. I should like a second opinion.
}
# The Navigator is dreamy.
voice-navigator = { $line ->
   *[greeting-1] Hm? Oh, { $name }. I was counting the stars.
    [greeting-2] Every total is a place, { $name }. Shall we go?
    [greeting-3] I steer by the primes, { $name }. They never move.
    [own-mark-1] Just where the stars said.
    [own-mark-2] A fair wind, that.
    [own-mark-3] Right on my reckoning.
    [your-mark-1] Oh, a lovely bearing.
    [your-mark-2] That was not on my chart.
    [your-mark-3] You have found a current.
    [own-bust-1] Ah. That would be land.
    [own-bust-2] Off the edge of the chart.
    [own-bust-3] Who put that reef there?
    [your-bust-1] You have sailed past the port.
    [your-bust-2] Here be dragons.
    [your-bust-3] Hard aground, I think.
    [outwitted-1] You moved my lighthouse.
    [outwitted-2] A true course, to the wrong port.
    [outwitted-3] I followed my star onto the rocks.
    [won-1] A degree off, { $name }. Take another sight.
    [won-2] I made port first. The tide will turn.
    [won-3] Only a detour. The stars will wait.
    [lost-1] You found a passage that I never charted.
    [lost-2] Landfall, { $name }. I shall name a cape for you.
    [lost-3] Lost, and by such a pretty route.
    [tied-1] The same latitude exactly. How rare.
    [tied-2] We have sailed in a circle. Once more?
    [tied-3] Slack water. Let us wait for the tide.
}
# The Captain is brief and fair.
voice-captain = { $line ->
   *[greeting-1] At ease, { $name }. I hear good reports.
    [greeting-2] Six of my officers beaten, { $name }. Show me how.
    [greeting-3] I look ahead, { $name }. I suggest that you do.
    [own-mark-1] According to plan.
    [own-mark-2] As ordered.
    [own-mark-3] Duty done, and a little more.
    [your-mark-1] Noted in the log.
    [your-mark-2] Good. Carry on.
    [your-mark-3] That shows initiative.
    [own-bust-1] I take full responsibility.
    [own-bust-2] My decision. Log it.
    [own-bust-3] We end it here.
    [your-bust-1] I trust that was deliberate.
    [your-bust-2] Past the line, sailor.
    [your-bust-3] A bold order.
    [outwitted-1] You saw further than I did.
    [outwitted-2] That was over my horizon.
    [outwitted-3] Outmanoeuvred. Hm.
    [won-1] Not yet, { $name }. Regroup and report back.
    [won-2] A sound plan, one tile short.
    [won-3] I have lost ships too. Again.
    [lost-1] My sword, { $name }. The Admiral will see you.
    [lost-2] Well fought. You will be named in dispatches.
    [lost-3] The ship is yours. Choose your prize.
    [tied-1] Honours even. That settles nothing.
    [tied-2] Neither yields. Resume your station.
    [tied-3] A stand-off. We engage again.
}
# The Admiral is old, grand and hard to surprise.
voice-admiral = { $line ->
   *[greeting-1] So you are { $name }. I have been expecting you.
    [greeting-2] Fifty years at this table, child. Begin.
    [greeting-3] I make no mistakes, { $name }. Bring a better hand.
    [own-mark-1] Naturally.
    [own-mark-2] As I taught the Captain.
    [own-mark-3] Rank has its privileges.
    [your-mark-1] Ah. There is the spark.
    [your-mark-2] I should have done the same.
    [your-mark-3] You chose that tile well.
    [own-bust-1] One scuttles with purpose.
    [own-bust-2] That will do.
    [own-bust-3] I have seen enough.
    [your-bust-1] Burning your boats?
    [your-bust-2] I did that once, in my youth.
    [your-bust-3] So. You end it.
    [outwitted-1] Even the best has its price.
    [outwitted-2] You leave me little, child.
    [outwitted-3] So that is your design.
    [won-1] Close, { $name }. It took me eleven tries.
    [won-2] The fleet stays mine tonight. Come again.
    [won-3] No shame in it. Look to your chest.
    [lost-1] At last. Take my chair, { $name }. It is yours.
    [lost-2] Fifty years I have waited for that. Thank you.
    [lost-3] I haul down my flag, and gladly.
    [tied-1] Level with me? Few can say so. Again.
    [tied-2] A tie. I begin to enjoy myself.
    [tied-3] Neither flag comes down. Once more.
}

## Steps of a campaign that the rules refuse

misstep-no-campaign = Only a campaign has tables and rewards.
misstep-no-table = No officer has sat down to the next table.
misstep-choosing = The table has a round still to be dealt.
misstep-playing = A round is being played.
misstep-reward = A reward has to be chosen first.
misstep-over = The campaign is over.
misstep-not-in-chest = The chest holds no { $tile }.
misstep-other-table = The target and the officer's hand must be those of the table.
misstep-no-such-reward = A reward is one of the officer's tiles, or one of their marks on an unmarked tile in the chest.

## Moves that the rules refuse

illegal-other-game = That move belongs to another game.
illegal-resigning = Only a game of two sides that is still being played can be resigned, and not a campaign.
illegal-not-your-turn = It is the other side's turn.
illegal-round-over = The round is over.
illegal-played = The { $tile } has already been played. Choose { $hand }.
illegal-no-tile = There is no tile { $value }. Choose { $hand }.
illegal-round-unfinished = The round before it is unfinished: its total is only { $total }.
illegal-extra-round = The game ended with round { $last }.
illegal-starter = The sides take turns to start.
illegal-game-over = The game is over.
illegal-used-up = { $power } has no uses left.
illegal-off-board = { $square } is off the board.
illegal-tried = { $square } has already been fired on. Choose another square.
illegal-clear = { $square } lies beside a wreck, so no ship can be there. Choose another square.
illegal-aimed-twice = The salvo is aimed at { $square } twice. Each shot needs its own square.
illegal-salvo-size =
    { $due ->
        [one] This salvo has 1 shot, not { $aimed }.
       *[other] This salvo has { $due } shots, not { $aimed }.
    }
illegal-no-salvos = These rules have no salvos.
illegal-salvos-only = Under these rules every turn is a salvo.
illegal-no-line = There is no { $line }.
illegal-nothing-to-show = Every boat afloat is already shown.
no-undo-nothing = You have nothing to take back in this round.
no-undo-at-sea = The sea games have no undo.
no-undo-in-campaign = There is no undo at an officer's table.
no-undo-game-over = The game is over, and its result stands. Its review lets you try a move again.

## Entries that are refused

bad-level = The levels are {"easy"}, {"normal"}, {"hard"} and {"impossible"}.
bad-seed = A seed is a whole number from 0 to { $most }.
bad-length = A game has { $least } to { $most } rounds.
bad-rank = Choose a rank from { $least } to { $most }.
bad-hand-value = No tile has the value { $value }. A value is { $values }.
bad-hand-points = A tile is worth { $least } to { $most } points, not { $points }.
bad-hand-count = A hand has { $size } tiles, not { $count }.
bad-hand-repeated = A hand has five different values, and this one has the { $value } twice.
bad-hand-no-five = A hand must hold a 5.
bad-target = The target is a number from { $least } to { $most }.
bad-name-length = A name has 3 to 10 characters; that one has { $count }.
bad-name-huge = A name has 3 to 10 characters; that one is far too long.
bad-name-control = A name has 3 to 10 characters, and no control or invisible ones.
bad-square = A square is a column letter and a row number, such as {"E5"}.
bad-pair = A square is two numbers from 0 to { $last }, such as (2,3).
bad-pair-off-board = ({ $x },{ $y }) is off the board: {"x"} and {"y"} run from 0 to { $last }.
bad-salvo = No salvo has more than { $most } shots.
bad-ship = A ship is its two end squares, such as {"A1-C1"}.
bad-ship-diagonal = { $ship } lies neither across nor down.
bad-move = A move is a square such as (2,3), or {"missile"} (2,3), {"drone r"} 2, {"drone c"} 2 or {"coordinates"}.
bad-drone-direction = The drone takes {"r"} for a row or {"c"} for a column, and a number from 0 to { $last }.
bad-drone-line = The drone's line is a number from 0 to { $last }.
bad-fleet-no-such-class = A ship is from 1 to 6 squares long, and not { $length }.
bad-fleet-empty = A fleet needs at least one ship, of length 1 to 6.
bad-fleet-no-room = This fleet cannot be laid out with its ships apart. Take a ship away, or let them touch.
bad-fleet-too-many = A fleet has 0 to { $most } of the { $ship }.
bad-lengths-player = The player's ships must have the lengths { $lengths }.
bad-lengths-computer = The opponent's ships must have the lengths { $lengths }.
bad-layout-off-board = { $ship } leaves the board.
bad-layout-touch = { $ship } touches { $other }, and under these rules ships may not touch.
bad-layout-overlap = { $ship } overlaps { $other }.

## What is wrong with a file. Each follows a colon or "because", and a $detail is a library's own.

illegal-setup = the set-up is illegal. { $rule }
illegal-round = round { $round } is illegal. { $rule }
illegal-round-move = round { $round }, move { $number } is illegal. { $rule }
illegal-table = table { $table } is illegal. { $rule }
illegal-resignation = the resignation is illegal. { $rule }
illegal-move = move { $number } is illegal. { $rule }
document-too-large = it is larger than the limit of 1 MiB
document-newer = it is in format { $format }, from a newer version of Wardroom
document-empty = it is empty
document-damaged = it is cut short or damaged
document-is-export = it is an export of many games, which Import takes, and not one game
document-no-such-seat = a seat is 0 or 1
document-solo-in-format-2 = a Challenge or a game of Battleboats is written in format 1, not 2
document-launch-in-format-1 = it has a ship of one square, which needs format 2
document-cut-short = it is cut short ({ $detail })
document-not-json = it is not valid JSON ({ $detail })
document-bad-field = in `{ $path }`: { $detail }
document-missing-field = missing field `{ $field }`
document-no-format = it is not a JSON object with "{"format"}": { $expected }

## Requests that the game refuses

refusal-no-such-entry = Choose 1, 2, 3 or 4. {"P"} is puzzles, {"R"} records.
refusal-no-layout = No way to fit that fleet was found.
refusal-ships-touch = Two ships touch. Leave a square between them, at the corners too.
refusal-same-name = That is your own name. Your friend needs another.
refusal-not-for-two = Two people can play Classic, dealt hands or Sea Battle.
refusal-no-hints-for-two = There are no hints between two people.
refusal-not-connected = There is no connection to the server.
refusal-move-on-its-way = Your last move is still on its way.
refusal-no-undo-online = A move cannot be taken back online.
refusal-no-randomness = This system gave no random numbers, so a seat cannot be kept safe.
address-no-code = A room's code is six letters.
address-no-server = That is no server's address. One looks like https://example.org or 192.168.1.20:2121.
address-not-http = A server's address begins with http:// or https://.
address-no-link = That is no link to a room. One looks like https://example.org/room/KRTBHE.
address-too-long = An address can have at most { $most } characters.
message-other-protocol = The message is in protocol { $other }, and this release speaks protocol { $version }.
message-malformed = The message cannot be read: { $detail }
view-bad-setup = The server described a game that Wardroom does not have.
view-bad-seats = The server described the seats wrongly.
view-bad-moves = The server sent a move that breaks the rules.
view-bad-results = The server sent results that no fleet could give.
view-bad-fleet = The server sent a fleet that breaks the rules.
view-bad-phase = The server sent a turn that does not follow from the moves.
socket-unreachable = The server cannot be reached.
socket-unreachable-because = The server cannot be reached: { $detail }.
socket-too-many = The server has had too many calls from your address. It will take more in a while.
socket-server-down = The server is out of service (status { $status }).
socket-declined = What answers at that address is no Wardroom server (status { $status }).
socket-insecure = This page is on https, so the browser keeps it from a server on plain http. Open that server's own page instead.
socket-silent = The server does not answer.
socket-dropped = The connection was lost.
socket-frame-too-long = The server sent a message that is far too long.
code-room-taken = Another room has that code.
code-no-such-room = There is no room with that code. Check the letters, or ask your friend for a new link.
code-room-full = That room has two players already.
code-bad-token = The server does not know this seat.
code-not-your-turn = It is not your turn.
code-stale = The game has moved on since that move was made.
code-protocol = The server runs a release of Wardroom that this one cannot talk to.
code-too-fast = The server has had too many requests from you. Wait a little, and try again.
code-server-full = The server has no space for another room. Try again later.
code-storage = The server could not save that, so nothing has changed. Try again later.
code-replaced = This game has been opened somewhere else.
code-room-closed = The room has been closed.
code-other = The server refused that.
server-refused = The server refused that: { $message }
server-unreadable = The server sent something that is not Wardroom's. { $cause }
refusal-ships-overlap = Ships may touch, but not overlap. Move the marked ones.
refusal-ships-unplaced =
    { $count ->
        [one] { $count } ship is still to be placed.
       *[other] { $count } ships are still to be placed.
    }
refusal-moved-on = This game has gone on in another window. Here is how it stands.
refusal-try-taken = Today's try has been taken, so this one is practice.
refusal-try-under-way = { $name } is in the middle of today's try. Nobody else may see it until that is over.
refusal-no-such-puzzle = Choose a puzzle from 1 to { $count }.
refusal-no-retry-for-two = A game between two people cannot be tried again from its review.
refusal-no-retry-in-campaign = An officer's table cannot be tried again from its review.
refusal-puzzle-solved = This one is solved.
refusal-wrong-answer = { $refutation } Try another.
refusal-off-script = In a game you may choose. For this lesson, play the { $tile }.
refusal-no-help-in-lesson = The guided round and the puzzles have no hints and no undo.
refusal-no-hints-left = This campaign has no hints left.
refusal-rank-closed = Rank { $rank } opens when you beat the Admiral at rank { $below }.
refusal-not-own-move = Go to one of the player's moves first.
refusal-no-review-open = There is no review to go back to.
no-review-illegal = That game cannot be reviewed, because { $cause }
no-review-unfinished = A sea game can be reviewed only when it is finished.
no-review-no-shot = There is no shot to review.
no-review-no-round = There is no finished round to review.
no-review-moves-dropped = The moves of that game are no longer kept.

## Notices from the game

notice-resumes-early = The game resumes early, because { $cause }
notice-review-stops-early = The review stops early, because { $cause }
notice-shows-daily-fleet = That game has today's daily fleet in it. It is kept, and opens once you have had your own try.
notice-shows-daily-deal = That game is today's daily deal. It is kept, and opens once you have had your own try.
notice-save-spoiled = That record gives away a saved game, which is now practice.
notice-waiting-game-opens = Here is the shared game that was waiting for your own try.

## Why a tile was chosen
## $voice is "computer" when it explains its own tile, and "advice" in a hint.

reason-last-tile = { $voice ->
    [advice] Play { $tile }: it is your last tile.
   *[computer] I played { $tile }: it is my last tile.
}
reason-all-bust = { $voice ->
    [advice] Play { $tile }: all your tiles bust, and nobody may pass.
   *[computer] I played { $tile }: all my tiles bust, and nobody may pass.
}
reason-bust-wins = { $voice ->
    [advice] Play { $tile }: a bust ends the round, and you win it { $own } to { $other }.
   *[computer] I played { $tile }: a bust ends the round, and I win it { $own } to { $other }.
}
reason-bust-ties = { $voice ->
    [advice] Play { $tile }: a bust ends the round in a tie, { $own } to { $other }.
   *[computer] I played { $tile }: a bust ends the round in a tie, { $own } to { $other }.
}
reason-bust-loses = { $voice ->
    [advice] Play { $tile }: a bust ends the round, though you lose it { $own } to { $other }.
   *[computer] I played { $tile }: a bust ends the round, though I lose it { $own } to { $other }.
}
reason-target-wins = { $voice ->
    [advice] Play { $tile }: it hits the target and ends the round, and you win it { $own } to { $other }.
   *[computer] I played { $tile }: it hits the target and ends the round, and I win it { $own } to { $other }.
}
reason-target-ties = { $voice ->
    [advice] Play { $tile }: it hits the target and ends the round in a tie, { $own } to { $other }.
   *[computer] I played { $tile }: it hits the target and ends the round in a tie, { $own } to { $other }.
}
reason-target-loses = { $voice ->
    [advice] Play { $tile }: it hits the target and ends the round, though you lose it { $own } to { $other }.
   *[computer] I played { $tile }: it hits the target and ends the round, though I lose it { $own } to { $other }.
}
reason-most-points = { $voice ->
    [advice] { $points ->
        [one] Play { $tile }: it scores { $points } point, the most of any tile in your hand.
       *[other] Play { $tile }: it scores { $points } points, the most of any tile in your hand.
    }
   *[computer] { $points ->
        [one] I played { $tile }: it scores { $points } point, the most of any tile in my hand.
       *[other] I played { $tile }: it scores { $points } points, the most of any tile in my hand.
    }
}
reason-most-points-that-fit = { $voice ->
    [advice] { $points ->
        [one] Play { $tile }: it scores { $points } point, the most of any tile that still fits.
       *[other] Play { $tile }: it scores { $points } points, the most of any tile that still fits.
    }
   *[computer] { $points ->
        [one] I played { $tile }: it scores { $points } point, the most of any tile that still fits.
       *[other] I played { $tile }: it scores { $points } points, the most of any tile that still fits.
    }
}
reason-biggest = { $voice ->
    [advice] Play { $tile }: it is your biggest tile that still fits.
   *[computer] I played { $tile }: it is my biggest tile that still fits.
}
reason-clears-penalty = { $voice ->
    [advice] { $points ->
        [one] Play { $tile }: it scores { $points } point and saves the 3-point penalty.
       *[other] Play { $tile }: it scores { $points } points and saves the 3-point penalty.
    }
   *[computer] { $points ->
        [one] I played { $tile }: it scores { $points } point and saves the 3-point penalty.
       *[other] I played { $tile }: it scores { $points } points and saves the 3-point penalty.
    }
}
reason-shuts-out-five = { $voice ->
    [advice] { $points ->
        [one] Play { $tile }: it scores { $points } point, and my 5 would now bust.
       *[other] Play { $tile }: it scores { $points } points, and my 5 would now bust.
    }
   *[computer] { $points ->
        [one] I played { $tile }: it scores { $points } point, and your 5 would now bust.
       *[other] I played { $tile }: it scores { $points } points, and your 5 would now bust.
    }
}
reason-avoids = { $voice ->
    [advice] Play { $tile }: the { $tempting } scores more, but I could then force a win.
   *[computer] I played { $tile }: the { $tempting } scores more, but I can already see how you would beat it.
}
reason-leaves = { $voice ->
    [advice] Play { $tile }: with { $room } still to go, you can keep a higher-scoring tile for later.
   *[computer] I played { $tile }: with { $room } still to go, I can keep a higher-scoring tile for later.
}
reason-denies = { $voice ->
    [advice] Play { $tile }: the { $tempting } scores more, but would let my { $mark } fire.
   *[computer] I played { $tile }: the { $tempting } scores more, but would let your { $mark } fire.
}
reason-forgoes = { $voice ->
    [advice] Play { $tile }: the { $tempting } would fire its mark now, but you can keep it in hand.
   *[computer] I played { $tile }: the { $tempting } would fire its mark now, but I am keeping it in hand.
}
# One of these follows the reason when the tile's own mark fires. The first two are for a reason that gives its points.
reason-mark-counted = That includes { $bonus } for { $mark }.
reason-lifebuoy-counted = Its Lifebuoy saves those points.
reason-mark-fires = With { $mark }, it scores { $points }.
reason-lifebuoy-fires = Its Lifebuoy still scores { $points }.
reason-only-win = { $voice ->
    [advice] Play { $tile }: it is the only tile that wins whatever I play.
   *[computer] I played { $tile }: it is the only tile that wins whatever you play.
}
reason-wins = { $voice ->
    [advice] Play { $tile }: from here you can win whatever I play.
   *[computer] I played { $tile }: from here I can win whatever you play.
}
reason-holds-tie = { $voice ->
    [advice] Play { $tile }: it makes sure of at least a tie.
   *[computer] I played { $tile }: it makes sure of at least a tie.
}
reason-holds-tie-with-traps = { $voice ->
    [advice] { $losing ->
        [one] Play { $tile }: it makes sure of a tie, and { $losing } of my { $replies } replies loses.
       *[other] Play { $tile }: it makes sure of a tie, and { $losing } of my { $replies } replies lose.
    }
   *[computer] { $losing ->
        [one] I played { $tile }: it makes sure of a tie, and { $losing } of your { $replies } replies loses.
       *[other] I played { $tile }: it makes sure of a tie, and { $losing } of your { $replies } replies lose.
    }
}
reason-resists = { $voice ->
    [advice] { $winning ->
        [one] Play { $tile }: I can still win, but only { $winning } of my { $replies } replies keeps that chance.
       *[other] Play { $tile }: I can still win, but only { $winning } of my { $replies } replies keep that chance.
    }
   *[computer] { $winning ->
        [one] I played { $tile }: you can still win, but only { $winning } of your { $replies } replies keeps that chance.
       *[other] I played { $tile }: you can still win, but only { $winning } of your { $replies } replies keep that chance.
    }
}
reason-lost = { $voice ->
    [advice] Play { $tile }: I can win whatever you play, and no tile sets more traps.
   *[computer] I played { $tile }: you can win whatever I play, and no tile sets more traps.
}

## An officer's plain reason, and a hint against an officer
## $result is "win", "tie" or "loss", and $by is its margin.

reason-habit-most-points = I played { $tile }: nothing scores more than its { $points }.
reason-habit-biggest = I played { $tile }: it is my biggest tile.
reason-habit-five-first = I played { $tile }: I pay the 5 first.
reason-habit-five-paid = I played { $tile }: the 5 is paid, and this is my lowest.
reason-habit-higher = I played { $tile }: it is my next tile up from yours.
reason-habit-none-higher = I played { $tile }: with no way to go higher, I play my lowest.
reason-habit-copies = I played { $tile }: it copies yours.
reason-habit-no-copy = I played { $tile }: with no way to copy, I play my lowest.
reason-habit-prime = I played { $tile }: it makes the total a prime.
reason-habit-no-prime = I played { $tile }: no prime is in reach, so I play my biggest.
reason-habit-looks-ahead = I played { $tile }: nothing looks better four tiles on.
reason-habit-perfect = I played { $tile }: nothing ends the round better for me.
reason-foresees = { $result ->
    [win] Play { $tile }: the reply will be { $reply }, and you can end the round { $by } ahead.
    [tie] Play { $tile }: the reply will be { $reply }, and you can end the round level.
   *[loss] Play { $tile }: the reply will be { $reply }, and you can end the round only { $by } behind.
}
reason-decides = { $result ->
    [win] Play { $tile }: the reply will be { $reply }, and you can take the table by { $by }.
    [tie] Play { $tile }: the reply will be { $reply }, and you can still tie the table.
   *[loss] Play { $tile }: the reply will be { $reply }. The table is lost, but only by { $by }.
}
reason-decides-end = { $result ->
    [win] Play { $tile }: it ends the round, and you take the table by { $by }.
    [tie] Play { $tile }: it ends the round and ties the table, and nothing does better.
   *[loss] Play { $tile }: it loses the table by { $by }, and nothing does better.
}
reason-foresees-end = { $result ->
    [win] Play { $tile }: it ends the round with you { $by } ahead, and nothing does better.
    [tie] Play { $tile }: it ends the round level, and nothing does better.
   *[loss] Play { $tile }: it ends the round with you { $by } behind, and nothing does better.
}

## Why the computer fired where it did

aim-untried = I fired at { $square }: I had not tried there yet.
aim-near-hit = I fired at { $square }: I hit something close by.
aim-next-to-hit = I fired at { $square }: it is next to a hit that I have not finished.
aim-in-line = I fired at { $square }: my hits are in a line, so the ship most likely runs on.
aim-chequerboard = I fired at { $square }: I am searching every other square, as on a chequerboard.
aim-fills-gaps = I fired at { $square }: my chequerboard is used up, so I am filling its gaps.
aim-could-lie = { $ways ->
    [one] I fired at { $square }: your ships could lie over it in { $ways } way.
   *[other] I fired at { $square }: your ships could lie over it in { $ways } ways.
}
aim-could-run-on = { $ways ->
    [one] I fired at { $square }: a ship that I have hit could run on to it in { $ways } way.
   *[other] I fired at { $square }: a ship that I have hit could run on to it in { $ways } ways.
}
aim-likeliest = { $basis ->
    [habits] I fired at { $square }: given your habits it is the likeliest square, at about { $chance }.
   *[chance] I fired at { $square }: it is the likeliest square, at about { $chance }.
}
aim-wastes-fewest = { $basis ->
    [habits] I fired at { $square }: given your habits it has about { $chance }, and looking ahead, it wastes the fewest shots.
   *[chance] I fired at { $square }: it has about { $chance }, and looking ahead, it wastes the fewest shots.
}
aim-crowds-small-ships = { $basis ->
    [habits] I fired at { $square }: given your habits it has about { $chance }, and it leaves your small ships less room.
   *[chance] I fired at { $square }: it has about { $chance }, and it leaves your small ships less room.
}
aim-salvo-searches = I spread my salvo over water that I had not tried.
aim-salvo-follows-up = { $shots ->
    [one] I aimed { $shots } shot of my salvo close to a hit that I have not finished.
   *[other] I aimed { $shots } shots of my salvo close to what I have hit and not finished.
}
aim-salvo-weighed = { $basis ->
    [habits] I aimed my salvo as a whole: given your habits it could expect about { $hits } hits.
   *[chance] I aimed my salvo as a whole: it could expect about { $hits } hits.
}

## A hint at sea

aim-hint = Try { $square }: a ship lies there in about { $chance } of the layouts that fit.
aim-hint-salvo = Try { $squares }: together they can expect about { $hits } hits.
aim-hint-rough = Try { $square }. In so crowded a sea the chances are only rough.

## The habits that Impossible finds

habit-favourite-direction = Some ships have a favourite direction.
habit-across = Your ships tend to lie across.
habit-down = Your ships tend to lie down.
habit-same-berths = You use the same berths again.
habit-alternate = Your ships keep to alternate rows, columns or squares.
habit-favourite-squares = You have favourite squares.
habit-right = You favour the right.
habit-left = You favour the left.
habit-bottom = You favour the bottom.
habit-top = You favour the top.
habit-edges = You favour the edges.
habit-away-from-edges = You keep away from the edges.
habit-avoids-squares = You avoid some squares.
habit-close = You keep your ships close together.
habit-apart = You keep your ships apart.
habit-gathered = Your ships tend to share one part of the board.
habit-scattered = You spread your ships about the board.
habit-lined-up = Your ships tend to line up.
habit-seldom-lined-up = Your ships seldom line up.

## The arena's ways to place a fleet

style-uniform = Every layout is equally likely
style-rim = Every ship lies along the rim
style-apart = No ships touch, even at a corner
style-across = Every ship lies across
style-parallel = All across in one game, all down in another
style-huddled = Each ship touches an earlier one
style-corner = All within the bottom right two thirds of each side
style-repeat = One layout for a whole match
style-rota = Three layouts in turn
style-change = Fifteen games on the rim, then fifteen off it
style-fickle = On the rim and off it, in turn

## The coach

coach-grade-best = Best
coach-grade-fine = Fine
coach-grade-mistake = Mistake

## The coach on a tile
## $result and $best are "win", "tie" or "loss", and $by and $best_by are their margins.

coach-you-played = You played { $tile }
coach-player-played = { $name } played { $tile }
coach-computer-played = Computer played { $tile }
coach-forced = It was the last tile in the hand.
coach-upshot = { $result ->
    [win] Wins by { $by }
    [tie] Ties
   *[loss] Loses by { $by }
}
coach-best = { $result ->
    [win] With perfect play it wins by { $by }, and no other tile does better.
    [tie] With perfect play it ties, and no other tile does better.
   *[loss] With perfect play it loses by { $by }, and no other tile does better.
}
coach-trap = { $result ->
    [win] With perfect play it wins by { $by }, and it gives me the most chances to go wrong.
    [tie] With perfect play it ties, and it gives me the most chances to go wrong.
   *[loss] With perfect play it loses by { $by }, and it gives me the most chances to go wrong.
}
coach-fine = { $result ->
    [win] With perfect play it wins by { $by }.
    [tie] With perfect play it ties.
   *[loss] With perfect play it loses by { $by }.
}
coach-a-little-better = { $result ->
    [win] The { $tile } is a little better: it wins by { $by }.
    [tie] The { $tile } is a little better: it ties.
   *[loss] The { $tile } is a little better: it loses by { $by }.
}
coach-better-tile = { $result ->
    [win] Better was the { $tile }, which wins by { $by }.
    [tie] Better was the { $tile }, which ties.
   *[loss] Better was the { $tile }, which loses by { $by }.
}
coach-refuted = { $result ->
    [win] The { $tile } wins by { $by } if I answer with my { $reply }.
    [tie] The { $tile } ties if I answer with my { $reply }.
   *[loss] The { $tile } loses by { $by } if I answer with my { $reply }.
}
coach-trap-for = { $result ->
    [win] With perfect play it wins by { $by }, and it gives { $name } the most chances to go wrong.
    [tie] With perfect play it ties, and it gives { $name } the most chances to go wrong.
   *[loss] With perfect play it loses by { $by }, and it gives { $name } the most chances to go wrong.
}
coach-refuted-by = { $result ->
    [win] The { $tile } wins by { $by } if { $name } answers with the { $reply }.
    [tie] The { $tile } ties if { $name } answers with the { $reply }.
   *[loss] The { $tile } loses by { $by } if { $name } answers with the { $reply }.
}
coach-ends-round = { $result ->
    [win] The { $tile } ends the round, and wins by { $by }.
    [tie] The { $tile } ends the round, and ties.
   *[loss] The { $tile } ends the round, and loses by { $by }.
}
coach-reply = { $result ->
    [win] With perfect play from here, it wins by { $by }.
    [tie] With perfect play from here, it ties.
   *[loss] With perfect play from here, it loses by { $by }.
}
coach-slip = { $best ->
    [win] { $result ->
        [tie] That was a slip: its { $better } wins by { $best_by }, but the { $tile } ties.
       *[loss] That was a slip: its { $better } wins by { $best_by }, but the { $tile } loses by { $by }.
    }
    [tie] That was a slip: its { $better } ties, but the { $tile } loses by { $by }.
   *[loss] That was a slip: its { $better } loses by { $best_by }, but the { $tile } loses by { $by }.
}
coach-mark-adds = The { $tile }'s { $mark } adds { $bonus }.
coach-lifebuoy-saves = The { $tile }'s Lifebuoy still scores { $points }.
coach-mark-missed = The { $tile }'s { $mark } would have added { $bonus }.
coach-lifebuoy-missed = The { $tile }'s Lifebuoy would still have scored { $points }.
coach-answer-mark-adds = That answer's { $mark } adds { $bonus }.
coach-answer-lifebuoy-saves = That answer's Lifebuoy still scores { $points }.

## The coach at an officer's table, where $by is the margin over both rounds

coach-table-best = { $result ->
    [win] With best play it takes the table by { $by }, and no other tile does better.
    [tie] With best play it ties the table, and no other tile does better.
   *[loss] With best play it loses the table by { $by }, and no other tile does better.
}
coach-table-fine = { $result ->
    [win] With best play it takes the table by { $by }.
    [tie] With best play it ties the table.
   *[loss] With best play it loses the table by { $by }.
}
coach-table-better = { $result ->
    [win] Better was the { $tile }, which takes it by { $by }.
    [tie] Better was the { $tile }, which ties it.
   *[loss] Better was the { $tile }, which loses it by { $by }.
}
coach-table-refuted = { $result ->
    [tie] The { $tile } draws the { $officer }'s { $reply }, and at best ties the table.
   *[loss] The { $tile } draws the { $officer }'s { $reply }, and at best loses the table by { $by }.
}
coach-table-ends-round = { $result ->
    [tie] The { $tile } ends the round, and at best ties the table.
   *[loss] The { $tile } ends the round, and at best loses the table by { $by }.
}
# $habit is the sentence on the officer's card.
coach-table-habit = The { $officer }'s habit: { $habit }
coach-table-reply = { $result ->
    [win] From here the table can be taken by { $by }.
    [tie] From here the table can at best be tied.
   *[loss] From here the table is lost, by at least { $by }.
}

## The coach on a shot or a power

coach-you-hit = You hit at { $square }
coach-you-missed = You missed at { $square }
coach-player-hit = { $name } hit at { $square }
coach-player-missed = { $name } missed at { $square }
coach-missile = Missile at { $square }
coach-drone = Drone on { $line }
coach-coordinates = Coordinates
coach-shot-chance = It had a chance of { $chance }.
coach-shot-shade-likelier = { $square } was a shade likelier.
coach-shot-better = Better was { $square }, at { $chance }.
coach-shot-likeliest = No square was likelier.
coach-shot-as-good = That is as good as the likeliest, { $square } at { $chance }.
coach-shot-lucky = The hit was lucky.
coach-shot-unlucky = The miss was unlucky.
coach-your-salvo = Your salvo hit { $hits } of { $shots }
coach-player-salvo = { $name }'s salvo hit { $hits } of { $shots }
coach-salvo-expected = It could expect { $expected } hits.
coach-salvo-better = As a set it was worth { $share } of a better one: { $squares }.
coach-salvo-better-begins = As a set it was worth { $share } of a better one, which has { $squares }.
coach-salvo-best = As a set, no salvo promised much more.
coach-missile-scored = It could expect { $expected } new hits, and scored { $hits }.
coach-missile-shade-more = { $square } promised a shade more.
coach-missile-better = Better was { $square }, with { $expected }.
coach-missile-best = No target promised much more.
coach-drone-counted = It counted { $count }.
coach-drone-better = A scan is worth most where there is most doubt. Better was { $line }: this line had only { $share } as much.
coach-drone-best = A scan is worth most where there is most doubt, and no line had much more.
coach-coordinates-worth = It finds the shortest boat, which is the hardest to find by firing.

## The store. A $cause is a whole clause, such as one of those in the next group.

store-cannot-save = Wardroom cannot save in { $place }: { $cause }. You can still play.
store-cannot-lock = Wardroom cannot lock { $place }: { $cause }. Run only one copy of the game at a time.
store-moves-dropped = The storage of { $place } is full, so your oldest games can no longer be reviewed. Their results, the rankings and your statistics are kept.
store-left-alone = { $name } cannot be read, and is left as it is: { $cause }.
store-set-aside = { $name } could not be read, and is kept as { $spare }: { $cause }.
store-not-exported = { $name } is left out of the export: { $cause }.
store-place-browser = this browser
store-place-memory = memory
store-line-is-no-win = Line { $number } of { $file } ({ $start }) is not shots, a date and a name. { $others ->
        [0] It is kept but not ranked.
        [one] It is kept but not ranked, as is { $others } more.
       *[other] It is kept but not ranked, as are { $others } more.
    }
store-line-is-not-utf8 = Line { $number } of { $file } is not UTF-8, so its name may look wrong. { $others ->
        [0] It is kept and ranked.
        [one] It is kept and ranked, as is { $others } more.
       *[other] It is kept and ranked, as are { $others } more.
    }
store-imported-nothing = Imported. It had no game that was not here already.
store-imported = Imported { $games ->
        [one] { $games } past game
       *[other] { $games } past games
    } and { $saves ->
        [one] { $saves } saved game
       *[other] { $saves } saved games
    }.
store-imported-players = Each player sees their own when they register: { $names }.

## Why something cannot be stored, read or imported. Each follows a colon.

store-blocked = its storage is blocked
store-full-or-blocked = its storage is full or blocked
store-oversized = { $name } would pass the limit of 1 MiB
store-illegal-game = its game breaks the rules
store-unknown-name = a data folder has no such file
store-export-too-large = it is larger than the limit of { $mebibytes } MiB
store-not-an-export = it is not an export, which has a list of "{"files"}"
store-export-has-bad-file = its { $name } cannot be read: { $cause }

## The command line's help

usage-about = 21 With Primes, Sea Battle and Battleboats. With no command, opens the window
usage-heading = Usage:
usage-commands = Commands:
usage-arguments = Arguments:
usage-options = Options:
usage-help = Print help
usage-help-command = Print this help, or a command's
usage-version = Print version
usage-default = { $help } [default: { $value }]
usage-values = { $help } [possible values: { $values }]
usage-unknown = { $word } is no command or option here.
usage-missing = This is missing: { $word }.
usage-bad-value = { $word } cannot be "{ $value }".
usage-conflict = { $word } cannot be used with { $other }.
usage-see-help = {"--help"} tells more.
usage-seed = Make all chance repeatable
usage-data-dir = Keep the name and saved games here [env: {"WARDROOM_DATA_DIR"}]
usage-json = Print one JSON object ({"solve"}, {"replay"}, {"records"} and {"arena"})
usage-level = The level for {"solve"}, {"engine"} and {"arena"}: {"easy"}, {"normal"}, {"hard"} or {"impossible"}
usage-target = The total that ends the round for {"solve"} and {"arena"}, from 15 to 30
usage-language = The language: { $tags }
usage-open = Open the window on a game record or a link to one: play on, or review it
usage-text = Play in the terminal
usage-join = Take the free seat of an online game, or go back to your own
usage-join-link = The room's link, or its code if you have named a server
usage-join-text = Play in the terminal, and not in the window
usage-solve = Analyse the round of 21 With Primes that began with these tiles
usage-solve-record = Analyse the last round of this record, or of - for standard input
usage-target-and-record = A record has its own target, so {"--target"} cannot go with {"--record"}.
usage-replay = Play a record through the game's systems and print the result
usage-replay-file = A game record, or - for standard input
usage-records = Print the rankings and each player's statistics
usage-export = Write everything in the data folder as one file
usage-export-file = The file to write, or - for standard output
usage-import = Add the games and records of an export to the data folder
usage-import-file = An export, or - for standard input
usage-engine = Be a naval opponent on standard input and output
usage-engine-hide = Let Impossible hide its fleets even with a seed, which otherwise gives random ones
usage-arena = Measure a level, or a program that speaks the engine protocol
usage-games = How many games to play, or with {"--primes"} how many rounds for each pair of levels
usage-rules = The rule set, whose parts the options below can change
usage-fleet = The ships' lengths [default: those of the rule set]
usage-side = The side of the board
usage-layout = How the fleets are placed
usage-hide-wrecks = Let a sinking name only the ship's length
usage-apart = Let no two ships touch, even at a corner
usage-turn = What a turn is, and so whether shots, misses or salvos are counted
usage-counting = Measure plain berth counting in place of a level
usage-hiding = Measure berth counting and every level against each level's own fleets
usage-match = The games in a match. Each match starts a new shooter, which has learned nothing
usage-threads = How many matches to play at once [default: one for each core]
usage-timeout = How long a program may take over a reply
usage-campaign = Play whole campaigns of The Officers with stand-in players
usage-rank = The rank of those campaigns, from 1 to 5
usage-deals = Time the screening of dealt hands
usage-primes = Play the levels of 21 With Primes against each other
usage-program = A program and its arguments, to measure in place of a level
usage-bad-length = A side or a length is a number from 1 to { $most }.
usage-unknown-language = The languages are { $tags }.

## The commands. A failure follows "wardroom: ", and so starts in lower case.

command-standard-input = standard input
command-link = the link
command-no-home = there is no home folder to keep games in. {"--data-dir"} names another place.
command-cannot-join = cannot join "{ $link }". { $cause }
command-no-server = no server is named, so the code { $code } is not enough. Give the room's whole link.
command-cannot-play = cannot play at { $link }. { $cause }
command-cannot-read = cannot read { $input }: { $cause }
command-cannot-use = cannot use { $input }: { $cause }
command-illegal-record = in { $input }, { $cause }
command-solve-at-sea = cannot solve { $input }: it is a sea game, and only 21 With Primes can be solved
command-solve-no-round = cannot solve { $input }: no round has been dealt in it
command-cannot-write = cannot write { $file }: { $cause }
command-own-file = cannot write { $file }: it is one of the data folder's own files
command-cannot-export = cannot make an export: { $cause }
command-cannot-import = cannot import { $input }: { $cause }
command-partly-imported = not all of { $input } could be saved. Importing it again adds the rest.
command-illegal-move = move { $number } is illegal. { $rule }
command-not-a-tile = move { $number } is illegal. { $word } is not a tile. The tiles are { $tiles }.
command-line-too-long = That line is longer than the limit of { $limit } bytes.
command-window-failed = { $cause } The window cannot be used, so here is the terminal game.
command-no-window = This build has no window, so here is the terminal game.
command-exported = Exported to { $file }.
replay-unfinished = The game is unfinished
replay-verdict = { $headline }. { $rounds }
replay-resigned = { $name } resigned.
replay-table = { $round }, against the { $name }
replay-campaign-won = The campaign is won
replay-campaign-lost = The campaign is lost
replay-campaign-unfinished = The campaign is unfinished
replay-voyage = { $headline }. Rank { $rank }. Officers beaten: { $beaten }. Lanterns lit: { $lit }.
solve-total = Total { $total }: { $distance }.
solve-first-to-play = The first mover is to play. With perfect play, before the bonus:
solve-second-to-play = The second mover is to play. With perfect play, before the bonus:
solve-ties = { $tile } ties
solve-wins = { $tile } wins by { $margin }
solve-loses = { $tile } loses by { $margin }
solve-says = { $level } says: { $reason }
solve-over = The round is over. Before the bonus, the first mover has { $first } and the second has { $second }.

## The server's help

usage-serve = Referee online games, and serve the web page
usage-listen = The address and port to listen on. Port 0 takes a free one
usage-site = Serve the web page from this folder
usage-trust-proxy = Take each client's address from the last entry of {"X-Forwarded-For"}
usage-max-rooms = The most rooms in all
usage-max-connections = The most connections in all
usage-max-database = The largest that the database may grow, in mebibytes
usage-connections-per-address = The most connections from one address
usage-rooms-per-address = The most rooms that one address may open in a day
usage-wrong-codes-per-address = The most wrong codes that one address may try in an hour
usage-messages-per-second = The most messages a second from one connection
usage-idle-days = The days for which an idle room is kept
usage-unjoined-hours = The hours for which a room that nobody joined is kept
usage-bad-address = An address has a port, as in 127.0.0.1:2121.

## The server. Scripts read the address from the end of its first line, so that must stay there.

serve-listening = Listening on { $address }
serve-cannot-listen = cannot listen on { $address }: { $cause }
serve-cannot-start = cannot start the server: { $cause }
serve-cannot-open = cannot open { $file }: { $cause }
serve-database-in-use = another server is using { $file }
serve-database-newer = { $file } is from a newer release of Wardroom
serve-database-failed = moves are being refused, because the database failed: { $cause }
serve-room-damaged = room { $code } is damaged in the database
serve-few-files = the system's limit on open files allows only { $most } connections

## What the server refuses

denial-protocol = This server speaks protocol { $spoken }, not { $asked }.
denial-malformed = That is not a message: { $detail }
denial-not-text = A message is a frame of text, in UTF-8.
denial-frame-too-long = That frame is longer than the limit of { $limit } bytes.
denial-not-seated = Take a seat first, with {"create"}, {"join"} or {"resume"}.
denial-already-seated = This connection has a seat already.
denial-not-a-tile = A move in this game is a tile's value.
denial-no-fleets = This game has no fleets.
denial-already-placed = Your fleet is placed already.
denial-not-begun = The game has not begun.
denial-not-over = A rematch has to wait for the end of the game.
denial-stale = That move is out of step with the game, whose next is number { $due }.
denial-too-many-messages = Messages are coming too fast. Wait a moment.
denial-too-many-signals = That is too many signals. Wait a moment.
denial-too-many-connections = Your address has too many connections to this server.
denial-too-many-rooms = Your address has opened too many rooms. Try again in a few minutes.
denial-too-many-wrong-codes = Your address has tried too many wrong codes. Try again in a few minutes.
denial-crowded = The server has all the connections that it can take. Try again later.
denial-fault = The server's system failed, so nothing has changed. Try again.

## A server's own pages, and hosting from the game

site-no-page = there is no web page to serve at { $file }: { $cause }. {"--site"} takes the folder {"page"} of a release, or {"dist"} of a build.
site-welcome-title = A Wardroom server
site-welcome = To play a friend here, open Wardroom and name this server in Settings:
site-invitation-title = You are invited to Wardroom
site-invitation-window = In Wardroom, paste this link under “Have a code?”
site-invitation-command = Or run:
site-invitation-no-page = You need your own copy of the game, because this server has no web page to play on.
site-this-address = the address of this page
site-bad-code-title = That link is not right
site-bad-code = A room's link ends in a code of six letters. Ask your friend to send it again.
hosting-no-network = This device is not on a local network. Join the same Wi-Fi as your friend, or name a server.
hosting-moved = Your friend looks for this game at { $server }, which is no longer this device's address. Go back to that network, or start a new game.
hosting-no-folder = Hosting needs a data folder, and there is none.
hosting-bad-address = { $variable } must be one of this device's IP addresses, not { $text }.
hosting-cannot-start = This device cannot host: { $cause }

## The arena

arena-progress = { $done }/{ $all }, { $time } left
arena-primes-heading = 21 With Primes to { $target }: { $rounds } rounds a pair, seed { $seed }
arena-pairing = { $level } against { $against } won { $won }% ± { $error }, tied { $tied }%, lost { $lost }%
arena-campaign-heading = The Officers at rank { $rank }: { $games } campaigns a player, seed { $seed }
arena-looks-ahead = { $depth } ahead
arena-careless = careless
arena-cleared = { $player } cleared { $share }% ± { $error }, and beat { $beaten } officers on average
arena-deals-heading = Screening { $games } deals of each sort, seed { $seed }
arena-deals-starting = { $level }, starting
arena-deals-second = { $level }, second
arena-deals-equals = Two people
arena-deals = { $sort } { $fair }% of draws are fair; mean { $mean } ms, 99th percentile { $high }, worst slice { $slice }
arena-sea-heading = { $wrecks ->
        [hidden] { $shooter }: { $games } × fleet { $fleet } on { $side } × { $side }, { $layout }, wrecks hidden, seed { $seed }
       *[shown] { $shooter }: { $games } × fleet { $fleet } on { $side } × { $side }, { $layout }, wrecks shown, seed { $seed }
    }
arena-hiding-heading = { $measure ->
        [misses] Mean misses: { $games } × fleet { $fleet } on { $side } × { $side }, in matches of { $bout }, seed { $seed }
        [salvos] Mean salvos: { $games } × fleet { $fleet } on { $side } × { $side }, in matches of { $bout }, seed { $seed }
       *[shots] Mean shots: { $games } × fleet { $fleet } on { $side } × { $side }, in matches of { $bout }, seed { $seed }
    }
arena-hider = Against the fleets of { $level }, laid out in { $time } ms each:
arena-counting = Berth counting
arena-apart = No two ships touch.
arena-scores = { $measure ->
        [misses] Misses: mean { $mean }, median { $median }, best { $best }, worst { $worst }
        [salvos] Salvos of { $size }: mean { $mean }, median { $median }, best { $best }, worst { $worst }
       *[shots] Shots: mean { $mean }, median { $median }, best { $best }, worst { $worst }
    }
arena-time = Time: { $game } ms a game; a move { $mean } ms, 99th percentile { $high }, worst { $worst }
arena-fleet-too-large = that fleet does not fit the board
arena-ship-too-long = a ship of { $length } does not fit a side of { $side }
arena-no-layout = no { $layout } layout of that fleet was found
arena-cannot-start = cannot start { $program }: { $cause }
# $foul is one of the clauses below.
arena-foul = in game { $game }, move { $shot }, { $foul }. The seed was { $seed }.
arena-refused = the shooter answered { $request } with { $reply }
arena-long-reply = the shooter answered { $request } with a line over 4 KiB
arena-not-reading = the shooter did not read { $request } within { $seconds }s: it answers without reading
arena-no-answer = the shooter did not answer { $request } within { $seconds }s
arena-stopped = the shooter stopped without answering { $request }
arena-exited = the shooter stopped without answering { $request } ({ $status })
arena-no-square = the shooter fired at { $reply }, which is no square of the board
arena-same-square = the shooter fired at { $square } a second time
arena-clear-square = the shooter fired at { $square }, which is clear because it touches a wreck
arena-salvo-size = the shooter fired at { $reply }, when a salvo of { $due } was due

## The window: names of keys

key-enter = Enter
key-escape = Esc
key-space = Space
key-delete = Delete
key-backspace = Backspace
key-home = Home
key-end = End
key-page-up = Page Up
key-page-down = Page Down

## The window: controls

field-less = { $label }, { $value }: less
field-more = { $label }, { $value }: more
field-off = Off
field-on = On
field-named = { $label }: { $value }
button-with-detail = { $label }. { $detail }
bar-status = { $status } · { $detail }

## The window: the list of keys

keys-title = Keys
keys-here = Here
keys-everywhere = Everywhere
keys-tabs = Tab, Shift+Tab
keys-page-up-and-down = Page Up, Down
keys-arrows = Arrows
keys-digits = 1 to 9
keys-mac-full-screen = Control+Command+F
keys-move-focus = Choose a button
keys-confirm = Press it, or the main one
keys-back = Go back, or pause
keys-scroll = Scroll
keys-full-screen = Full screen
keys-this-list = This list
keys-step = Step through the moves
keys-jump = The whole game, the last move
keys-next-mistake = Next mistake
keys-try-again = Try again
keys-share = Share
keys-play-tile = Play that tile
keys-choose-tile = Choose a tile, and play it
keys-explain-tile = With marks: read any tile
keys-signal = Signal to your friend
keys-lay-out = With marks: lay it out
keys-review-round = Review a finished round
keys-next-ship = The next ship
keys-move-ship = Move it
keys-turn-ship = Turn it
keys-tell-squares = Two people: speak the squares
keys-remove-ship = Return it to the tray
keys-shuffle-or-clear = Shuffle or clear the fleet
keys-aim = Aim, and fire
keys-aim-salvo = Aim a shot of a salvo
keys-take-back-shot = Take the last one back
keys-powers = The powers, in Battleboats
keys-review-game = Review a finished game
keys-menu-entries = Register, play, help, exit
keys-menu-saves = Continue, all saved games
keys-menu-extras = Puzzles, records, settings
keys-menu-daily = Today's challenge
keys-ways = Choose a way to play
keys-options = More choices
keys-rounds-or-rules = Set the rounds, or the rules at sea
keys-digits-up-to = 1 to { $last }
keys-open-tab = Open that tab
keys-turn-page = Turn the page
keys-guide = The guided round
keys-continue = Continue that game
keys-other-player = Another player
keys-open-game = Open a shared game
keys-forget = Forget me

## The window: pause

pause-title = Paused
pause-saved = Your game is saved. Continue it from the menu.
pause-unsaved = Saving does not work here, so this game lasts only until you exit.
pause-resume = Resume
pause-back-to-review = Back to the review
pause-how-to-play = How to play
pause-resign = { $name } resigns
pause-main-menu = Main menu
pause-room = Room { $code }
pause-online = If you leave, the game waits.
    Continue it from the menu.
pause-hosted = This device is the host. If you leave, { $name } cannot play until you continue the game from the menu.
pause-resign-own = Resign
pause-leave = Leave

## The window: settings

settings-sound = Sound
settings-motion = Motion
settings-display = Display
settings-backup = Backup
settings-volume = Volume
settings-volume-note = From 1 to 10
settings-mute = Mute
settings-mute-note = No sound at all
settings-speed = Animation speed
settings-speed-note = In percent
settings-reduced-motion = Reduced motion
settings-reduced-motion-note = Nothing flies or shakes
settings-size = Interface size
settings-size-note = In percent, if it fits
settings-high-contrast = High contrast
settings-high-contrast-note = White on black
settings-games = Your games
settings-games-note = All in one file
settings-export = Export
settings-import = Import
settings-about = About
settings-language = Language
# For a player who cannot read this language. A translation has the English word here.
settings-language-note = Sprache · Idioma · Язык
# The choice that follows the system's or the browser's language.
settings-language-automatic = Automatic
settings-language-no-font = { $language } needs a font that this computer lacks. Install one, such as Noto Sans CJK.
settings-online = Online
settings-server = Server
settings-no-server = None named

## The window: about

about-title = Wardroom { $version }
about-licence = The code, the art and the sounds are under the MIT licence.
about-typefaces = Typefaces
about-typeface-credits = Inter, by the Inter Project Authors, Libertinus Serif, by the Libertinus Project Authors, and on the web Noto Sans SC, by Adobe and Google. All are under the SIL Open Font License 1.1.
about-built-with = Built with
about-others = These bring others with them, egui and wgpu among them. The file {"licences.txt"}, in each release and beside the web page, names them all and has their licences.

## The window: notices

notice-title = Please note
notice-dismiss = OK

## The window: what a screen reader hears

# Words that do not end as a sentence does, made into one.
narration-sentence = { $words }.
narration-button = { $label }: button
narration-button-selected = { $label }: button, selected
narration-button-disabled = { $label }: button: disabled
narration-button-disabled-selected = { $label }: button: disabled, selected

## The window: files

file-dialog-open = Open a game
file-dialog-import = Import games
file-dialog-export = Export games
file-dialog-our-files = Wardroom files
file-dialog-all-files = All files
file-dialog-missing = No file dialog could be opened. On Linux it needs a desktop portal or zenity. The commands {"wardroom open"}, {"export"} and {"import"} do the same with no dialog.
file-not-read = { $name } cannot be read: { $cause }.
file-not-opened = { $name } cannot be opened: { $cause }.
file-not-imported = { $name } cannot be imported: { $cause }. Nothing has changed.
file-not-written = { $name } cannot be written: { $cause }.
file-no-export = The export cannot be made: { $cause }.
file-exported = Exported to { $name }.

## The window: failures

window-no-display = There is no display.
window-dead-display = There is no display that answers.
window-no-driver = There is no graphics driver that can draw the window. { $advice }
window-cannot-open = The window cannot open ({ $cause }).
window-graphics-stopped = The graphics stopped working ({ $cause }). Your game is saved: start Wardroom again. If it happens again: { $advice }
window-fault = Wardroom hit a fault and stopped ({ $cause }). Your game is saved: start Wardroom again.
window-closed-with-error = Wardroom hit a fault and stopped (the window closed with an error). Your game is saved: start Wardroom again.
window-driver-advice = Update the graphics driver, or the system.
window-driver-advice-linux = Install or update a Vulkan driver: on Debian or Ubuntu, mesa-vulkan-drivers works with any graphics card.

## The web page

web-seed-ignored = The seed in the address is ignored. { $rule }
web-language-ignored = The language in the address is ignored. Choose { $tags }.
web-link-not-opened = The game in that link cannot be opened: { $cause }.
web-room-not-opened = The room in that link cannot be joined: { $cause }.
web-file-not-read = { $name } cannot be read: the browser could not read it.
web-downloading = The export is being downloaded as { $name }.
web-erasure-title = Keep a copy of your games
web-erasure-warning = This browser may erase your games when it is short of room, and Safari does so after 7 days without a visit. Export saves them all as one file, and Import brings them back. Both are in Settings.
web-erasure-not-now = Not now
web-farewell-title = Fair winds!
web-farewell-saved = Everything is saved. You can close this tab.
web-farewell-unsaved = Saving does not work here, so closing this tab ends any game in progress.
web-farewell-back = Back to the wardroom
web-name-field = Your name
web-friend-field = Your friend's name
web-copy-by-hand = This browser would not copy it. Here it is, to copy by hand.
web-text-to-copy = The text to copy
web-graphics-lost = The browser stopped the game's graphics. The game comes back as soon as they do.
web-fault = Wardroom hit a fault and stopped. Sorry. Saved games are safe.
web-try-again = Try again
web-language-not-fetched = { $language } could not be downloaded. Check your connection.
web-loading = Laying the table…
web-starting = Shuffling…
web-download = Download
web-download-failed = The download failed. Check your connection.
web-no-webgl = Wardroom needs WebGL2, which this browser lacks or has turned off.
web-no-javascript = Wardroom needs JavaScript, which is turned off.
web-not-started = Wardroom could not start: { $cause }

## The menu

menu-greeting = Welcome aboard
menu-greeting-by-name = Welcome aboard, { $name }
menu-continue = Continue: { $game }
menu-register = Register a player
menu-play = Play
menu-help = Help
menu-exit = Exit
menu-puzzles = Puzzles
menu-records = Records
# $count is of the saved games other than the one that Continue leads to.
menu-other-saves = { $count ->
    [0] Saves
   *[other] { $count } more
}

## The daily challenge's ticket

menu-daily = Daily challenge
menu-daily-date = Today · { $day }
menu-daily-terms = Sink a fleet in 60 shots
menu-daily-deal-terms = Three rounds, each harder
menu-daily-again = Play it again as practice
menu-daily-unplayed = Not yet played
menu-daily-under-way = Under way
menu-daily-won = Won in { $shots } shots
menu-daily-lost = Out of shots today
menu-daily-abandoned = Given up today
menu-daily-practice = Played as practice

## A finished daily. $days is how many days in a row the player has finished one.

daily-occasion = { $daily } · { $day }
daily-occasion-streak = { $daily } · { $day } · { $days }-day streak
# These two are pasted into a message. $symbols is a row of emoji.
daily-paste =
    Wardroom · { $occasion }
    { $symbols } { $score }
daily-paste-practice =
    Wardroom · { $occasion }
    { $symbols } { $score }, as practice
daily-copy = Copy result
daily-copied = Copied
daily-not-copied = Not copied
daily-copied-spoken = The result is on the clipboard. It gives nothing away.
daily-not-copied-spoken = The result could not be copied.
terminal-daily-paste = To pass on, as it gives nothing away:

## Registration

register-title = Register a player
register-first = Play needs a registered player. What is your name?
register-invitation = What shall we call you at the table?
register-another = { $name } is playing now. Another name switches player.
register-rule = A name has { $least } to { $most } characters.
register-typed = You have typed { $count }.
# A rank, of 3 to 10 characters, to serve as a name.
register-suggestion = Cadet
register-keep-or-type = Keep this name, or type your own.
register-confirm = Register
register-joining-title = Join your friend
register-joining = What shall we call you at their table?
register-joining-first = You are joining a friend's game. What is your name?

## Saved games

saves-title = Saved games
saves-note = Each way to play keeps a game of its own, and so does each online room. Choose one to continue.
saves-numbered = { $number }. { $title }
saves-give-up = Give up
saves-give-up-spoken = Give up { $title }
saves-placing = placing ships
saves-placing-named = { $name } is placing ships
saves-between = { $game }, { $one } and { $other }
saves-room-with = { $game }, online with { $friend }
saves-room-code = { $game }, room { $code }
saves-room-unseen = Room { $code }
saves-room-brief = { $game } with { $friend }
saves-room-waiting = waiting for a friend
saves-room-own-fleet = your fleet to place
saves-room-friends-fleet = { $friend } was placing ships
saves-room-own-turn = { $position }, your move
saves-room-friends-turn = { $position }, last seen at { $friend }'s move
saves-room-result-owed = over, and { $friend } has yet to see the result
saves-room-rematch = you asked for a rematch
saves-room-hosted = { $progress }, hosted here
saves-room-forget = This gives up your seat in room { $code }.
saves-room-closing = This closes room { $code } for both of you. Nobody wins, and its link stops working.
saves-room-resigning = This resigns your game with { $friend }, who wins. It cannot be taken back.
saves-room-ending = This ends the game with { $friend } that you were hosting. Neither of you wins it.
saves-under = { $rules }, { $position }
saves-last-result = your last result
saves-over = over, with its result to see
saves-round = round { $round } of { $rounds }
saves-table = table { $table } of { $tables }
saves-game-at-rank = { $game }, rank { $rank }
saves-turn = turn { $turn }
saves-practice = { $position }, practice
saves-begun = { $progress } · begun { $time }
saves-game-of-day = { $game } of { $day }
saves-daily = Daily
saves-daily-of-day = Daily of { $day }
saves-brief = { $game }, { $position }
saves-replacing = This replaces your saved game: { $title }, { $progress }.
saves-giving-up = This ends your saved game: { $title }, { $progress }.
saves-cost-unbegun = That game has no move of yours, and leaves no trace.
saves-cost-practice = That game is practice, so no streak ends.
saves-cost-for-two = That game is then abandoned, and neither of you wins it.
saves-cost-daily = That game is then abandoned, which spends its day's try and ends a streak.
saves-cost-campaign = Its chest is then lost.
saves-cost-streak = That game is then abandoned, which ends a streak.

## Questions

practice-rule = A hint or an undo makes a game practice: it is not ranked, and cannot add to a streak.
question-play-on = Play on
question-keep = Keep it
question-hint = Take a hint?
question-hint-daily = A hint uses up the day's one try, and makes it practice, which is not ranked.
question-hint-yes = Take the hint
question-undo = Take your tile back?
question-undo-yes = Take it back
question-replace = Replace your saved game?
question-replace-yes = Replace it
question-host = Host this game again?
question-host-text = Wardroom will listen on your local network, on port { $port }, until you leave the game.
question-host-no = Not now
question-host-yes = Host it
question-resign = Resign the game?
question-resign-text = { $loser } resigns, and { $winner } wins. This cannot be taken back.
question-resign-yes = Resign
question-give-up = Give this game up?
question-give-up-placement = This clears the ships that you have placed so far.
question-give-up-placement-for-two = This clears the ships placed so far for your battle with a friend.
question-give-up-yes = Give it up
question-start = Start a new game?
question-start-same = This starts a new game of your own, with the same set-up: { $game }.
question-start-counts = It counts in your records.
question-start-practice = With a chosen seed it is practice.
question-start-no = Not now
question-start-yes = Start it

## The list of puzzles

puzzles-title = Puzzles
puzzles-rule = Each position can be won. Play the win out, with no slip, to earn a star.
puzzles-tally = { $solved } of { $count } solved
puzzles-stars = { $stars ->
    [one] { $stars } star
   *[other] { $stars } stars
}
puzzles-play = Play puzzle { $number }
puzzles-length = Win in { $length }
puzzles-target = Target { $target }
puzzles-lower-target = Lower target
puzzles-higher-target = Higher target
puzzles-set = Set { $set }
puzzles-previous-set = Previous set
puzzles-next-set = Next set
puzzles-classic = Classic
puzzles-dealt = Dealt hands
puzzles-dealing = Dealing the puzzles…
puzzles-spoken-group = { $topic }, { $tally }
puzzles-spoken-open = Puzzle { $number }, a win in { $length }
puzzles-spoken-solved = Puzzle { $number }, solved
puzzles-spoken-starred = Puzzle { $number }, solved at the first try
puzzles-printed-group = { $topic }, { $tally }:
puzzles-printed-key = A + marks a puzzle solved, and a * one solved at the first try.

## The idea behind a puzzle

idea-land = Land on the target
idea-land-lesson = End the round on the target, with a tile whose points leave you ahead.
idea-pay = Pay the 5 in time
idea-pay-lesson = Play your 5 while it still fits, and it cannot cost you 3.
idea-bust = The winning bust
idea-bust-lesson = A bust scores nothing, but it can end the round with you ahead.
idea-shut-out = Shut out the 5
idea-shut-out-lesson = Raise the total until the other side's 5 no longer fits.
idea-squeeze = Leave no good reply
idea-squeeze-lesson = Play a quiet tile, after which every answer loses.
idea-long-win = See it through
idea-long-win-lesson = The win is a long way off. Keep it, turn after turn.

## The grade of a puzzle from dealt hands. $depth counts the tiles of both sides.

depth = Look { $depth } ahead
depth-lesson = { $depth ->
    [1] One tile ends the round with you ahead. Count the marks, and the 5s still owed.
    [2] After the right tile, every answer ends the round with you ahead.
    [3] Your tile, the answer, and a tile of yours to finish it.
    [4] Two tiles of yours and two answers, and the round is won.
    [5] Three tiles of yours, each ready for any answer.
   *[other] The win is { $depth } tiles away, and the first of them decides it.
}

## The set-up

setup-level-prompt = Level
setup-mode = Mode
setup-back = ‹ Back
setup-start = Start
setup-continue = Continue
setup-options = Options
setup-ranking = Ranking
setup-ranking-empty = Nobody is on this list yet. The first place is there to be taken.
# $position is "round 2 of 3" or "turn 7".
setup-saved = Saved · { $position }
setup-saved-short = Saved
setup-chosen-seed = With a chosen seed this is a practice game, which is not ranked.

## The set-up of 21 With Primes

setup-primes-tagline = A duel of five tiles
setup-classic = Classic
setup-classic-tagline = The same five tiles for both sides
setup-summary-target = Target { $target }
setup-summary-rounds = { $count ->
    [one] { $count } round
   *[other] { $count } rounds
}
setup-rounds = Rounds
setup-rounds-note = From { $least } to { $most }
setup-rounds-prompt = Rounds, { $least } to { $most }
setup-primes-easy = Plays by rules of thumb, and never thinks about your reply.
setup-primes-normal = Thinks about your reply, but is careless with points.
setup-primes-hard = Looks four tiles ahead, and punishes most slips.
setup-primes-impossible = Has solved the game, and sets traps even when it is losing.
setup-house-rules = House rules
setup-house-rules-remark = With perfect play whoever starts a round wins it. Either rule evens that out.
setup-alternate = Take turns to start
setup-alternate-note = Toss only for round 1
setup-alternate-prompt = House rule: take turns to start?
setup-target = Target
setup-target-note = 22 to 28 are the fairest
setup-target-prompt = House rule: target, { $least } to { $most }
setup-guide = Guided round
setup-guide-tagline = Learn the game in one short round
setup-guide-terms = Most points wins; 21 only ends the round. A guide talks you through each tile.
setup-skip-guide = Skip to Classic
setup-puzzles-tagline = Find the tile that wins the round
setup-puzzles-terms = Each puzzle is a round that can still be won. Take as many tries as you like.

## The set-up of dealt hands, the daily deal and The Officers

setup-dealt-tagline = New tiles and marks every round
setup-daily-deal-tagline = Three rounds, the same for everyone
setup-daily-deal-terms = Three dealt rounds, against Easy, Normal and Impossible. One try a day counts.
setup-officers-tagline = Eight tables, from Cook to Admiral
setup-officers-terms = Win a tile from each officer, with { $lanterns } lanterns to lose.
setup-officers-opens = Beat the Admiral for rank { $rank }.
setup-officers-continue = Continue saved game
setup-rank = Rank { $rank }
setup-rank-prompt = Rank
setup-rank-first = Three lanterns, and the first three officers show their replies.
setup-rank-no-replies = No officer shows a reply.
setup-rank-steep = The officers hold stronger hands, and show no replies.
setup-rank-two-lanterns = Only two lanterns, against stronger hands and with no replies shown.
setup-rank-perfect = Every officer plays perfectly, on top of all the other hardships.

## The set-up of Sea Battle

setup-sea-tagline = Fleet against fleet
setup-battle = Battle
setup-battle-tagline = Place your ships, then trade shots
setup-battle-description = Your fleet against the computer's.
setup-sea-easy = Fires loosely, and follows up a hit clumsily.
setup-sea-normal = Hunts on a chequerboard, and finishes what it finds.
setup-sea-hard = Counts the ways that each ship could lie.
setup-sea-impossible = Looks ahead, and learns your habits from finished battles.
setup-fleet = Each side's fleet
setup-ships-note = { $length ->
    [one] { $length } square, 0 to { $most }
   *[other] { $length } squares, 0 to { $most }
}
setup-ships-prompt = { $length ->
    [6] Aircraft Carriers of 6 squares, 0 to { $most }
    [5] Battleships of 5 squares, 0 to { $most }
    [4] Cruisers of 4 squares, 0 to { $most }
    [3] Destroyers of 3 squares, 0 to { $most }
    [2] Submarines of 2 squares, 0 to { $most }
    [1] Launches of 1 square, 0 to { $most }
   *[other] Ships of { $length } squares, 0 to { $most }
}
setup-ships-limits = Choose a number from 0 to { $most }.
setup-hide-wrecks = Hide wrecks
setup-hide-wrecks-note = A sinking only names the ship
setup-hide-wrecks-prompt = House rule: hide wrecks?
setup-rules = Rules
setup-rules-fixed = A challenge has rules of its own, the same for everyone.
setup-custom-description = Choose the fleet and each rule yourself.
setup-fighting = The battle
setup-touching-note = Off keeps even corners apart
setup-touching-prompt = May ships touch?
setup-turn = A turn
setup-turn-one = One shot
setup-turn-again = Again
setup-turn-salvo = Salvo
setup-habits = What it has learned
setup-habits-short = Habits
setup-place-ships = Place ships
setup-challenge = Challenge
setup-challenge-tagline = Sink a hidden fleet in 60 shots
setup-challenge-description = Sink a hidden fleet within 60 shots.
setup-challenge-remark = Sink a hidden fleet of five ships within 60 shots. Nobody fires back, and a win joins the ranking.
setup-daily = Daily
setup-daily-tagline = One fleet a day, the same for everyone
setup-daily-description = Today's Challenge, the same for everyone.
setup-daily-terms = Everyone gets the same Challenge today. One try counts, from its first shot or hint. The day turns at midnight UTC.
setup-daily-under-way = Your try is under way. This goes back to it.
setup-daily-begun = { $name } has begun today's try.
setup-daily-practice-under-way = Today's try has been taken. This goes back to your practice game.

## The rules of a battle, each part in a few words

rules-custom = Custom
rules-line = { $name }: { $turn } · { $other }
rules-fleet = Fleet { $lengths }
rules-no-ships = of no ships
rules-turn-one = One shot a turn
rules-turn-again = Fire until you miss
rules-turn-salvo = A shot for each ship
rules-touching = Ships may touch
rules-apart = Ships never touch
rules-wrecks-shown = Wrecks shown
rules-wrecks-hidden = Wrecks hidden

## Two people: the set-up, the invitation and the curtain

setup-two = A friend
setup-two-tagline = On this device, or online
setup-hands = Hands
setup-sea-two-description = Your fleet against a friend's, on this device or online.
setup-sea-two-remark = At one screen a curtain hides each fleet while it is placed. Online, each has their own.
invite-question = Who is playing with { $name }?
invite-vacant = A friend
invite-toss = A coin decides who starts
invite-title = Play with a friend
invite-device = On this device
invite-device-at-sea = Take turns at one screen. A curtain hides each fleet.
invite-device-at-cards = Take turns at one screen, across the same table.
invite-online = Online
invite-online-tagline = Send a link or a code. Each plays on their own screen.
invite-their-game = Your friend's game
invite-their-choice = Whoever opens the room chooses the game.
invite-network = On your network
invite-network-listens = This computer will listen on your local network, at { $address }, until you leave the game.
invite-network-any-browser = Your friend needs only a browser.
invite-network-no-page = Your friend needs Wardroom too.
invite-host = Host here
invite-server = On a server
invite-server-named = The room will be on { $server }, where you can play from anywhere, and over days.
invite-server-unnamed = To play from anywhere, and over days, name a Wardroom server that you or your friend run.
invite-server-unknown = Asking whether this page's site has a game server…
invite-server-absent = This page's site has no game server, so it cannot open a room. Play on this device, or name a server.
invite-open = Open a room
invite-use-device = Play on this device

## Joining a friend's room, and naming a server

menu-join = Join a friend
join-title = Have a code?
join-heading = Join your friend's room
join-how = Type its six letters, or paste the link.
join-looks-on = A code is looked for on { $server }.
join-no-server = Paste your friend's link. To join by the room's six letters alone, name their server first.
join-connects = This joins room { $code }, on { $server }.
join-field = The room's code or link
join-server = Server…
join-confirm = Join
server-title = Your server
server-field = The server's address
server-example = Such as https://wardroom.example
server-about = Rooms are opened there, and codes looked for. It is contacted only when you open or join one. Leave it empty for none.
server-about-on-page = Rooms are opened there, and codes looked for. Leave it empty to use the server that this page came from, if there is one.
server-name = Name a server
server-change = Change server
server-save = Save

## An online room, before its game

room-connecting = Connecting…
room-connecting-text = Calling { $server }.
room-open = Your room is open
room-share = Tell your friend this code, or send the link.
room-share-hosted = Send the link to a friend on your network.
room-code-spelt = The room's code is { $letters }.
room-copy = Copy
room-copied = Copied
room-copy-spoken = Copy the room's link
room-not-copied = The link could not be copied. You can still read it out.
room-scan = Or scan it with a phone
room-scan-no-page = Scan it to see how to join
room-fleet = Waiting for { $name }'s fleet
room-fleet-text = Your fleet is placed. The battle begins as soon as theirs is.
room-rules = { $title }: { $turn } · { $wrecks }
room-unreachable = No connection
room-retrying = Wardroom keeps trying { $server }.
room-missing = No such room
room-gone = { $server } no longer has this room. It may have been left idle for too long.
room-full = The room is full
room-closed = The room is closed
room-closed-text = It was closed before the game began, so nobody has won or lost.
room-elsewhere = Open somewhere else
room-ended = The room cannot be used
room-play-here = Play here instead
room-other-code = Another code
room-try-again = Try again
room-close = Close the room
room-leave = Leave
room-menu = Main menu
room-seat-own = You · { $state }
room-seat-free = Yet to join
room-where = Where it is
room-where-server = On the server at { $server }.
room-where-hosted = On this computer, which listens at { $server } until you leave.
room-who = Who gets in
room-who-text = The first to use the link or the code takes the free seat. Nobody needs an account.
room-leaving = If you leave
room-leaving-server = Once you have a seat, it is kept for you. Come back by Continue, on the menu.
room-leaving-hosted = The game stops, and is saved. Continue, on the menu, hosts it again.
curtain-heading = { $name } takes the device
curtain-first = { $other }, look away while { $name } places a fleet.
curtain-second = { $other }'s fleet is hidden. { $other }, look away while { $name } places the other.
curtain-tossed = The coin says { $name } fires first
curtain-swapped = This time { $name } fires first
# The three parts of the curtain's notice, read as one.
curtain-whole = { $heading }. { $text } { $start }.
curtain-open = I am { $name }: open the curtain
curtain-key = { $key } opens the curtain.
curtain-menu = Menu

## The set-up of Battleboats

setup-battleboats = Battleboats
setup-battleboats-tagline = A solo hunt, with powers
setup-boats-tagline = { $boats } boats on { $side } × { $side } squares
setup-boats-remark = Sink a hidden fleet in as few turns as you can.
setup-boats-mode = { $uses ->
    [one] { $boats } boats on { $side } × { $side } squares, with { $uses } use each of the missile, the drone and coordinates.
   *[other] { $boats } boats on { $side } × { $side } squares, with { $uses } uses each of the missile, the drone and coordinates.
}

## The help

help-title = How to play
help-page = Page { $page } of { $pages }
help-page-spoken = Page { $page }: { $title }
help-previous = Previous
help-guide = Learn by playing a guided round

## The help's pictures

help-adds = adds { $value }
help-scores = scores { $points }
help-you = You
help-computer = CPU
help-total = Total { $total }
help-total-bust = { $total } bust
help-most-points = Most points wins
help-only-ends = { $target } only ends the round
help-penalty = Keep your 5, and lose 3
help-bonus = Win the round, and gain 5
help-target = A target of { $target }
help-take-tile = Take their tile
help-move-mark = Or just its mark
help-medal-shots = Within { $count } shots
help-medal-turns = { $mode }: { $count } turns

## The help's pages. Each has a title, its gist in one sentence, and a text.

help-goal = The goal
help-example = A worked example
help-primes-goal = Most points wins; 21 only ends the round.
help-primes-goal-text = You and the computer take turns to play a tile. Each one scores points for whoever played it, and raises a total that you share. Reaching 21 earns nothing: be ahead when the round ends.
help-tiles = The tiles
help-tiles-gist = Small tiles score the most.
help-tiles-text = You and the computer each hold these five tiles, face up, in every round. A coin toss decides who starts. You then take turns to play one tile, and nobody may pass. Its value joins the total, and its points go to whoever played it.
help-winning = Winning
help-winning-gist = The round ends when the total reaches 21 or more.
help-winning-text = A side that still holds its 5 then loses 3 points. The higher score wins the round and gains 5 more; equal scores win nothing. All the rounds are played, and the side that won more takes the game. Equal wins are a draw.
help-round-gist = You start, and win 19 to 7.
help-round-text = Your 3, 5, 1 and 2 score 14. The computer's 1, 7 and 2 score 10, less 3 for keeping its 5. Yours is the higher score, so you gain the bonus of 5.
help-bust = The bust
help-bust-gist = A tile that takes the total past 21 ends the round, and scores nothing.
help-bust-text = A bust is always legal, and a 5 that busts still counts as played. Here you bust on purpose, and win 4 to 3 before the bonus, because the computer is left holding its 5.
help-house-rules = House rules
help-house-rules-gist = With perfect play, whoever starts wins.
help-house-rules-text = To even that out, take turns to start, so that only the first round is tossed for, or choose another target from 15 to 30. Targets 22 to 28 are a tie with perfect play.
help-dealt = Dealt hands
help-dealt-gist = Each side is dealt its own five tiles, face up.
help-dealt-text = The rest is as in Classic, with a target from 23 to 30. Against the computer, every deal can be won. Each coin shows what its tile is worth now, and Lay it out lets you try both sides' tiles first. The daily deal is three such rounds, the same for everyone.
help-marks = Marks
help-marks-gist = A mark pays when its tile is played at the right moment.
help-marks-text = A bust earns no bonus, and the first tile of a round has no tile before it.
help-officers = The Officers
help-officers-gist = Beat eight officers in turn, by turning their habits against them.
help-officers-text = A table is two rounds, and the greater sum takes it, with no 5 for winning a round. A loss puts out one of your three lanterns, a tie costs nothing, and either is played again. You have three hints and no undo. Beating the Admiral opens the next rank.
help-chest = The sea chest
help-chest-gist = Each table that you win makes your chest stronger.
help-chest-text = Take one of the officer's tiles, or move its mark onto an unmarked tile of yours. Before each round, choose a hand from the chest: five different values, of which one is the 5. The later officers are too strong for the tiles that you begin with.
help-sea-goal = Sink the enemy's whole fleet before yours is sunk.
help-sea-goal-text = You and the computer hide the same fleet on 10 × 10 squares, and take turns to fire at a square. A ship sinks when all its squares are hit. The computer never sees your ships.
help-battle = The battle
help-battle-gist = You fire first, and then take one shot each, hit or miss.
help-battle-text = Ships lie across or down, and may touch but not overlap. A square already fired on is refused, and costs nothing. The battle goes on until a fleet is sunk.
help-battle-caption = Two ships that touch, two misses, a hit and a wreck.
help-line-gist = Two hits side by side show how a ship lies.
help-line-text = You hit at D2, miss above it at D1, and hit at E2, so C2 and F2 are the squares to try. When its last square is hit the ship sinks, and is named and shown. Where wrecks are hidden it is only named, as on paper.
help-line-caption = Try either end of the line.
help-rule-sets = Other rules
help-rule-sets-gist = Play by the rules you grew up with, or mix your own.
help-rule-sets-text = The pages before this give the Wardroom rules. Classic has the boxed game's fleet of 5, 4, 3, 3 and 2, and hides wrecks. Russian and Salvo are on the next pages. The set-up can also change one part alone: the fleet, whether ships touch, the turn or the wrecks.
help-russian = Russian rules
help-russian-gist = Ships never touch, and you fire until you miss.
help-russian-text = The fleet has one ship of 4 squares, two of 3, three of 2 and four launches of 1. They may not touch even at a corner, so the squares round a wreck are marked clear, and a shot at one is refused. A hit or a sinking earns another shot.
help-russian-caption = The dots mark clear water round the wreck.
help-salvo = Salvo rules
help-salvo-gist = You fire a shot for each of your ships afloat, all at once.
help-salvo-text = The fleet is Classic's, so you begin with five shots, and lose one with each ship. Aim them all at different squares, and take any back, before you fire. The results are then told in the order aimed. Wrecks are hidden.
help-salvo-caption = Five shots: two follow the hit, and three search.
help-two-people = With a friend
help-two-at-sea-gist = Play a friend on this device or online, under any rules.
help-two-at-sea-text = On one device a curtain hides each fleet while it is placed, and then both boards show only shots and wrecks. Online, send your friend the room's link or code; the game is saved, so it can last for days. A coin decides who fires first, and a rematch swaps the start. There are no hints, and either of you may resign.
help-two-at-cards-gist = Play a friend on this device or online, with dealt hands or Classic.
help-two-at-cards-text = A coin decides who starts, and then you take turns to start. Every deal is a tie with perfect play. There are no hints, and either of you may resign. On one device an undo takes back one tile. Online, send your friend the room's link or code; the game is saved, so it can last for days. Records keeps your head-to-head tally.
help-challenge = The Challenge
help-challenge-gist = You have no fleet, and 60 shots to sink five ships.
help-challenge-text = They have 6, 5, 4, 3 and 2 squares, and the 60th shot can still win. A win joins the ranking: fewest shots first, and the earlier date on a tie. A game with a hint, or from a seed or a file that you chose, is practice and is not ranked. There is no undo.
help-boats-goal = Sink a hidden fleet in as few turns as you can.
help-boats-goal-text = Standard has 5 boats on 8 × 8 squares, and Expert has 10 on 12 × 12. Nobody fires back. Three powers help you, each with one use in Standard and two in Expert.
help-hunt = The hunt
help-hunt-gist = A shot costs a turn and a shot, and a power only a turn.
help-hunt-text = Boats lie across or down, and may touch. A square is (x,y): the column, then the row, from (0,0) at the top left. A game with a hint is practice, and is not ranked.
help-hunt-caption = A miss at (2,0) and a hit at (3,2).
help-missile = The missile
help-missile-gist = It strikes the 3 × 3 squares around its target.
help-missile-text = Any that are off the board are left out. It may cover squares already fired on, and may sink several boats at once.
help-missile-caption = A missile at (2,2) covers (1,1) to (3,3), and hits twice.
help-drone = The drone and coordinates
help-drone-gist = They find boats, and you still have to hit them.
help-drone-text = The drone counts the squares of one row or column that hold a boat, hit and sunk ones too. Coordinates marks the shortest boat still afloat and not yet marked.
help-drone-caption = If row 1 counts 3, the rest of it is water. Below it, a marked boat.
help-medals = Medals
help-medals-gist = The sooner you sink the fleet, the better the medal.
help-medals-text = The Challenge and Battleboats have lines for gold, silver and bronze, measured from the computer's own levels. When the game is over, you also learn what Hard took on the same fleet.
help-at-table = At the table
help-at-table-gist = Click a tile, drag it to the table, or press its number.
help-at-table-text = By touch, tap once to lift it and again to play it. The arrow keys and Enter work too. A tile that would bust is marked. Hint shows the best tile and why, Undo takes back your last tile of the round, and Menu pauses. Every move is saved.
help-at-chart = At the chart
help-at-chart-gist = Click a square to fire, or use the arrow keys and Enter.
help-at-chart-text = By touch, tap once to aim and again to fire. Hint shows the chance of a ship on every square, and Menu pauses. Every move is saved.
help-at-chart-powers = To use a power, choose it first with its button or its number. The drone has one for a row and one for a column.

## The terminal, outside a game. What stands in {"quotes"} is typed, and is the same in any language.

terminal-banner = WARDROOM
terminal-farewell = Fair winds!
terminal-prompt-with-usual = { $prompt } [{ $usual }]:
terminal-yes-or-no = Answer {"yes"} or {"no"}.
# The answers that are taken besides the English ones, with spaces between them.
terminal-yes-words = yes y
terminal-no-words = no n
terminal-after-game = { $offer }? Or type {"review"}
terminal-aside = { $offer }: type { $keyword }.
terminal-yes-no-or-review = Answer {"yes"} or {"no"}, or type {"review"}.
terminal-undone = Your last tile, and any reply, is taken back.
terminal-undone-for-two = The last tile is taken back.
terminal-menu-prompt = Your choice:
terminal-menu-saves = { $count ->
    [0] Other choices for the saved game
   *[other] Other saved games: { $count }
}
terminal-menu-habits = Learned: what Impossible knows of you at sea
terminal-menu-daily = { $title } ({ $state })
terminal-menu-open-room = Friend: open a room, to play a friend online
terminal-menu-join-room = Join: take your seat in a friend's room, by its link or code
terminal-menu-guide = Guided round: learn 21 With Primes by playing
terminal-register = { $rule } Type {"m"} to go back to the menu.
terminal-register-prompt = Your name:
terminal-register-prompt-suggesting = Your name [{ $suggestion }]:
terminal-register-help = { $rule } Type yours, or {"menu"} or {"quit"}.
terminal-saves = Your saved games, newest first:
terminal-saves-line = { $title }: { $detail }
terminal-saves-prompt = Type a number to continue that game, or "{"give up"} 1", or {"menu"}:
terminal-saves-limits = Choose 1 to { $count }, or give one up, as in: {"give up"} 1
terminal-saves-over = That game is over already.
terminal-puzzles-tally = { $name }: { $tally }, { $stars }.
terminal-puzzles-prompt = A puzzle's number, {"target"} N, or {"dealt"} for dealt hands
terminal-puzzles-dealt-prompt = A puzzle's number, {"set"} N, or {"classic"}
terminal-puzzles-no-such-set = A set is a number from 1 to { $most }, as in: {"set"} 2
terminal-puzzles-limits = Choose a puzzle from 1 to { $count }, or another list, as in {"target"} 24 or {"set"} 2.
terminal-setup = Enter keeps the answer in brackets, and {"m"} goes back to the menu.
terminal-setup-newcomer = Most points wins; 21 only ends the round. To learn by playing a guided round, type {"m"} and then {"g"}.
terminal-setup-newcomer-dealt = Most points wins; the target only ends the round. To learn by playing a guided round, type {"m"} and then {"g"}.
terminal-setup-free-hints = A campaign has no undo, and its { $hints } hints do not make it practice.
terminal-setup-game = Game
terminal-setup-limits = Choose 1 to { $count }, or type the name.
terminal-setup-other-rules = Other rules
terminal-setup-other-rules-description = Classic, Russian, Salvo or your own, against the computer.
terminal-help-guide = For a guided round of 21 With Primes, type {"g"} at the menu.
terminal-help-value = Value
terminal-help-points = Points
terminal-help-side = Side
terminal-help-tile = Tile
terminal-help-total = Total
terminal-help-you = you
terminal-help-computer = cpu

## Two people at the terminal

terminal-friend-prompt = Your friend's name:
terminal-friend-prompt-suggesting = Your friend's name [{ $suggestion }]:
terminal-friend-online = This game is on one device. To play online, type {"m"} and then {"f"}.
terminal-friend-help = Type the second person's name, or {"menu"} or {"quit"}.
terminal-curtain-prompt = { $name }, type {"ready"} when only you can see the screen:
terminal-curtain-again = Type {"ready"} to place your fleet, or {"menu"} or {"quit"}.
terminal-who-resigns = Say who resigns: {"resign"} { $one }, or {"resign"} { $other }.
# $tally is such as "Ada leads Ben 3–1".
terminal-head-to-head = { $tally }.
terminal-named-tile = { $name }'s tile ({ $tiles }), or {"u"}, {"resign"}, {"?"}, {"m"}, {"q"}:
terminal-named-tile-again = Type a tile's value, or {"undo"} ({"u"}), {"resign"}, {"help"} ({"?"}), {"menu"} ({"m"}) or {"quit"} ({"q"}).
terminal-named-dealt-tile = { $name }'s tile ({ $tiles }), or {"lay"}, {"marks"}, {"u"}, {"resign"}, {"?"}, {"m"}, {"q"}:
terminal-named-dealt-tile-again = Type a tile's value, {"lay"} ({"l"}) to try tiles out, {"marks"} to have them explained, or {"undo"} ({"u"}), {"resign"}, {"help"} ({"?"}), {"menu"} ({"m"}) or {"quit"} ({"q"}).
terminal-named-bust = { $name }'s { $tile } busts: { $total }.
terminal-named-tile-ends = { $name }'s { $tile } ends the round. { $outcome }.
# $title is such as "Ben's waters".
terminal-sea-target = { $title } (fire here)
terminal-sea-named-move = { $progress } for { $name }. A square, {"print"}, {"resign"}, {"help"}, {"menu"} or {"quit"}:
terminal-sea-named-salvo =
    { $count ->
        [one] { $progress } for { $name }. A square, {"print"}, {"resign"}, {"help"}, {"menu"} or {"quit"}:
       *[other] { $progress } for { $name }. { $count } squares, {"print"}, {"resign"}, {"help"}, {"menu"} or {"quit"}:
    }
terminal-placing-hide = Press Enter to hide the fleet, or {"r"}, {"u"}, {"c"}:

## Online, at the terminal

terminal-join-prompt = The room's link or code:
terminal-server-none = A room is on a server that both of you can reach. To run one yourself, see {"wardroom serve --help"}.
terminal-server-prompt = The server's address:
terminal-server-prompt-suggesting = The server's address [{ $server }]:
terminal-online-calling = Calling { $server }
terminal-online-invitation = The room is open, and its code is { $code }. Send your friend this link:
terminal-online-game = You are playing { $title } with { $name }, in room { $code }.
terminal-online-tile = Your tile ({ $tiles }), or {"signal"}, {"resign"}, {"?"}, {"m"}, {"q"}:
terminal-online-tile-again = Type a tile's value, or {"signal"}, {"resign"}, {"help"} ({"?"}), {"menu"} ({"m"}) or {"quit"} ({"q"}).
terminal-online-dealt-tile = Your tile ({ $tiles }), or {"lay"}, {"marks"}, {"signal"}, {"resign"}, {"?"}, {"m"}, {"q"}:
terminal-online-dealt-tile-again = Type a tile's value, {"lay"} ({"l"}) to try tiles out, {"marks"} to have them explained, or {"signal"}, {"resign"}, {"help"} ({"?"}), {"menu"} ({"m"}) or {"quit"} ({"q"}).
terminal-online-move = { $progress }. A square, {"print"}, {"signal"}, {"resign"}, {"help"}, {"menu"} or {"quit"}:
terminal-online-salvo =
    { $count ->
        [one] { $progress }. A square, {"print"}, {"signal"}, {"resign"}, {"help"}, {"menu"} or {"quit"}:
       *[other] { $progress }. { $count } squares, {"print"}, {"signal"}, {"resign"}, {"help"}, {"menu"} or {"quit"}:
    }
terminal-placing-send = Press Enter when you are ready, or {"r"}, {"u"}, {"c"}:
terminal-online-signals = Type {"signal"} and then { $names }.
terminal-online-nobody-hears = Your friend is not here to see a signal.
terminal-online-in-review = Type {"done"} to close the review first.
terminal-online-unconfirmed = The server has not confirmed your last step, so you may have to take it again.
terminal-online-saved = The game is saved. To go back to it, type {"c"} at the menu.
terminal-waiting-guest = Waiting for a friend to join.
terminal-waiting-fleet = Waiting for { $name }'s fleet.
terminal-waiting-move = Waiting for { $name }'s move.
terminal-waiting-rematch = Waiting for { $name } to accept the rematch.
terminal-waiting-how = While you wait you can type {"signal"}, {"resign"}, {"menu"} or {"quit"}.
terminal-waiting-held = That is kept for your turn. Type {"clear"} to take it back.
terminal-waiting-cleared = Nothing is kept for your turn now.

## Two people's fleets, where the output cannot be wiped. None of these names a square.

terminal-blind = This output cannot be wiped, so the fleet is not shown.
terminal-blind-echo = What you type stays on the screen. Press Enter for a random fleet, which nobody sees.
# $title is such as "Ben's fleet".
terminal-blind-count = { $title }: { $placed } of { $total } placed.
terminal-blind-diagonal = That ship lies neither across nor down.
terminal-blind-off-board = That ship leaves the board.
terminal-blind-length = That ship's length is { $typed }, and this one's is { $length }.
terminal-blind-touch = That ship touches another.
terminal-blind-overlap = That ship overlaps another.

## Records

records-title = Records of { $name }
records-title-everyone = Records of everyone
# The name of whoever played before registering.
records-guest = Guest
records-open = Open a game
records-show-player = Show { $name }
records-tab-games = Games
records-tab-results = Results
records-tab-progress = Progress
records-tab-rankings = Rankings
records-tab-awards = Awards
records-tab-games-note = Every game, with its review
records-tab-results-note = Wins and streaks
records-tab-progress-note = How your play improves
records-tab-rankings-note = The best of everyone
records-tab-awards-note = Your commendations
records-log = The ship's log
records-blank = The log is still blank
records-no-games = No games yet. Each one that you finish is kept here, with a review.
records-no-results = No games yet. Your wins and streaks at each level will be counted here.
records-no-progress = No games yet. Play a few, and your course will be charted here.
records-play = Play a game
records-page = { $first } to { $last } of { $count }
records-previous-games = Previous games
records-next-games = Next games

## Records: a past game's details, which are listed with dots between them

records-won-in-turns =
    { $turns ->
        [one] Won in { $turns } turn
       *[other] Won in { $turns } turns
    }
records-won-in-shots =
    { $shots ->
        [one] Won in { $shots } shot
       *[other] Won in { $shots } shots
    }
records-won = Won
records-drawn = Drawn
records-lost = Lost
records-abandoned = Abandoned
records-rounds-won = Won { $won }–{ $lost }
records-rounds-drawn = Drawn { $won }–{ $lost }
records-rounds-lost = Lost { $won }–{ $lost }
records-rank = rank { $rank }
records-officers-beaten =
    { $count ->
        [0] no officer beaten
        [one] { $count } officer beaten
       *[other] { $count } officers beaten
    }
records-lanterns =
    { $count ->
        [one] { $count } lantern lit
       *[other] { $count } lanterns lit
    }
records-accuracy = accuracy { $accuracy }%
records-practice = practice
records-no-review = no review
records-review = Review →

## Records: how many games ended each way

results-won = { $count } won
results-drawn = { $count } drawn
results-lost = { $count } lost
results-abandoned = { $count } abandoned
results-practice = { $count } practice
results-streak = Winning streak { $streak }, best { $best }
head-to-head-leads =
    { $drawn ->
        [0] { $leader } leads { $other } { $won }–{ $lost }
       *[other] { $leader } leads { $other } { $won }–{ $lost }, with { $drawn } drawn
    }
head-to-head-level =
    { $drawn ->
        [0] { $one } and { $other } are level at { $won }–{ $won }
       *[other] { $one } and { $other } are level at { $won }–{ $won }, with { $drawn } drawn
    }
results-title = By game and level
results-total-played = Games played
results-total-won = Ranked wins
results-total-streak = Best streak
results-total-spoken = { $label }: { $figure }
results-share-won = { $share } won
results-previous = Previous results
results-next = Next results
results-spoken = { $counts }. { $form }
results-streak-rule = A streak is wins in a row. Abandoning a game ends it, as does losing after a hint. Leaving one saved does not.

## Records: graphs of progress

progress-previous-game = Previous game
progress-next-game = Next game
progress-accuracy = Accuracy in %; a ring is practice
progress-accuracy-since = Accuracy in % since { $date }; a ring is practice
progress-officers = Officers beaten; a ring is practice
progress-officers-since = Officers beaten since { $date }; a ring is practice
progress-shots = Shots to win; a ring is practice
progress-shots-since = Shots to win since { $date }; a ring is practice

## Rankings

ranking-title-challenge = Challenge ranking
ranking-title-daily = Daily challenges
ranking-title-daily-deal = Daily deals
ranking-title-bests = Best at { $game }
ranking-places = Roll of honour
ranking-tries = Day by day
ranking-free = Vacant
ranking-practice = Practice
ranking-begun = Begun
ranking-out-of-shots = Out of shots
ranking-place = Place { $place }: { $score }, by { $name }, on { $date }.
ranking-try = { $score }, by { $name }, on { $date }.
# $line is one of the two messages above.
ranking-latest = { $title }. { $line }
ranking-no-tries = No tries yet.
ranking-no-wins = No ranked wins yet. The first place is free.
ranking-more-in-records = Records has all { $count }.
ranking-previous = Previous ranking
ranking-next = Next ranking
ranking-previous-places = Previous places
ranking-next-places = Next places

## Records in the terminal

terminal-ranking-empty = No wins yet.
terminal-ranking-latest = this game
terminal-ranking-more = and { $count } more
terminal-results-title = Results of { $name }
terminal-records-no-games = No games yet.
terminal-records-prompt = A game's number to review it, or Enter to go on:
terminal-records-prompt-all = A game's number to review it, {"all"} for the whole rankings, or Enter to go on:
terminal-records-answers = Type a number from the list, or press Enter.
terminal-records-no-review = That game has no review.

## Honours, which a win earns. Each is written on a small ribbon.

honour-first-win = Your first win
honour-first-challenge = First Challenge won
honour-first-daily = First daily won
honour-first-daily-deal = First daily deal won
honour-first-campaign = First campaign won
honour-first-standard = First win on Standard
honour-first-expert = First win on Expert
honour-first-win-at = First win on { $level }
honour-fewest-turns =
    { $turns ->
        [one] New best: { $turns } turn
       *[other] New best: { $turns } turns
    }
honour-fewest-shots =
    { $shots ->
        [one] New best: { $shots } shot
       *[other] New best: { $shots } shots
    }
honour-streak = { $wins } wins in a row
honour-first-place = Top of the ranking
honour-place = No. { $place } in the ranking

## Commendations

commendations-title = Commendations
commendations-count = { $earned } of { $all } earned
# $count is the message above.
commendations-rule = { $count }. Practice earns none.
commendations-previous = Previous commendations
commendations-next = Next commendations
commendations-earned = { $title }: { $deed } Earned on { $date }.
commendations-unearned = { $title }: { $deed } Not yet earned.
commendations-fresh = New commendation
commendations-fresh-of = New commendation, { $number } of { $count }
commendations-news = New commendation: { $title }. { $deed }
terminal-commendations-title = Commendations of { $name }: { $count }

## Each commendation's title, and the deed that earns it

award-exact-finish = On the Nose
deed-exact-finish = Win a round by making the target exactly.
award-deliberate-bust = Scuttled
deed-deliberate-bust = Win a round by a deliberate bust.
award-clean-sweep = Clean Sweep
deed-clean-sweep = Win every round of a game of three or more.
award-three-marks = Full Colours
deed-three-marks = Fire three marks in one round.
award-card-sharp = Card Sharp
deed-card-sharp = Beat Impossible with dealt hands.
award-four-officers = Amidships
deed-four-officers = Finish a campaign with four officers beaten.
award-admiral = Top Table
deed-admiral = Beat the Admiral.
award-every-lantern = All Lights Burning
deed-every-lantern = Beat the Admiral with every lantern lit.
award-top-rank = First Sea Lord
deed-top-rank = Beat the Admiral at the fifth rank.
award-forty-shots = Roaring Forties
deed-forty-shots = Win a Challenge in 40 shots or fewer.
award-eight-hits = Eight Bells
deed-eight-hits = Hit with eight shots in a row.
award-last-ship = Last Afloat
deed-last-ship = Win a battle with one ship left, of five or more.
award-no-ship-lost = All Hands Home
deed-no-ship-lost = Win a battle losing no ship, of five or more.
award-giant-killer = Giant Killer
deed-giant-killer = Beat Impossible at Sea Battle.
award-four-hits = Two Birds
deed-four-hits = Make four hits with one missile at Battleboats.
award-no-powers = Iron Sights
deed-no-powers = Win a Battleboats medal with no powers.
award-gold-at-boats = Harbour Master
deed-gold-at-boats = Win the gold medal at Battleboats.
award-every-game = Old Salt
deed-every-game = Win at each of the three games.
award-both-dailies = Double Watch
deed-both-dailies = Win both of one day's dailies.
award-seven-days = A Week at Sea
deed-seven-days = Finish a daily on seven days in a row.

## A review

review-whole-game = The whole game
review-place-tile = Round { $round }, tile { $tile }
review-place-table = { $officer }, round { $round }, tile { $tile }
review-place-move = Move { $number } of { $total }
review-place-turning = The turning point. { $place }
review-turning-point = Turning point
review-see-whole-game = Whole game
review-toss-decided = The toss decided it
review-start-decided = The start decided it
review-hands-decided = The hands decided it
review-win-kept = The win was kept
review-deal-won = This deal held a forced win, and no tile let it go. Well played.
review-deal-not-won = These hands could not have won the round against best play. No mistake was made.
review-table-won = These hands could take the table, and no tile let it go. Well played.
review-table-not-won = No tile was a mistake, but the hands chosen could not have taken this table.
# $starter is "player" or "computer".
review-start-won = { $starter ->
    [player] Going first gave a forced win, and no tile let it go. Well played.
   *[computer] Going second gave a forced win, and no tile let it go. Well played.
}
review-start-tied = This round could not have been won: with best play it is a tie, and the tie was held.
review-start-lost = { $starter ->
    [player] This round could not have been won. I went second, and never left a winning tile. No mistake was made.
   *[computer] This round could not have been won. I went first, and never left a winning tile. No mistake was made.
}
review-turned-mistake = This mistake mattered most.
review-turned-aim = This was where better aim had most to gain.
review-turned-unwinnable = Even so, this round could not have been won.
review-turned-table-unwinnable = Even so, the hands chosen could not have taken this table.
review-turned-slip = It decided the round.
review-turned-good-luck = With no mistakes, it came down to luck, and this was the best of it.
review-turned-bad-luck = With no mistakes, it came down to luck, and this was the worst of it.
review-unwinnable = { $count ->
    [one] Round { $rounds } could not have been won against my play.
   *[other] Rounds { $rounds } could not have been won against my play.
}
review-tables-unwinnable = { $count ->
    [one] { $count } table could not have been taken with the hands chosen.
   *[other] { $count } tables could not have been taken with the hands chosen.
}
review-accuracy = Accuracy { $accuracy }%
review-marking = Marking…
review-marked-so-far = { $marked } of { $total } moves so far.
review-won =
    { $mistakes ->
        [one] { $player } won the game: { $best } best, { $fine } fine and { $mistakes } mistake.
       *[other] { $player } won the game: { $best } best, { $fine } fine and { $mistakes } mistakes.
    }
review-drew =
    { $mistakes ->
        [one] { $player } drew the game: { $best } best, { $fine } fine and { $mistakes } mistake.
       *[other] { $player } drew the game: { $best } best, { $fine } fine and { $mistakes } mistakes.
    }
review-lost =
    { $mistakes ->
        [one] { $player } lost the game: { $best } best, { $fine } fine and { $mistakes } mistake.
       *[other] { $player } lost the game: { $best } best, { $fine } fine and { $mistakes } mistakes.
    }
review-unfinished =
    { $mistakes ->
        [one] So far: { $best } best, { $fine } fine and { $mistakes } mistake.
       *[other] So far: { $best } best, { $fine } fine and { $mistakes } mistakes.
    }
review-accuracy-of-two = Accuracy: { $name } { $accuracy }%, { $other } { $others }%
review-two-won = { $name } won the game.
review-two-drew = The game was drawn.
review-grades-of =
    { $mistakes ->
        [one] { $name }: { $best } best, { $fine } fine and { $mistakes } mistake.
       *[other] { $name }: { $best } best, { $fine } fine and { $mistakes } mistakes.
    }
review-two-win-kept = { $name } had a forced win from the start of this round, and no tile let it go.
review-two-tie-held = With best play this round is a tie, and it ended as one.
review-skill = Skill: aim gave away { $hits } expected hits.
review-good-luck = Luck gave { $hits } hits.
review-bad-luck = Luck cost { $hits } hits.
review-paragraph = { $place }. { $heading }. { $comment }
review-paragraph-graded = { $place }. { $heading }. { $grade }. { $comment }
review-spoken = Review. { $paragraph }
review-spoken-marking = Review. The coach is marking the game.
review-share = Share
review-previous-move = Previous move
review-next-move = Next move
review-next-mistake = Next mistake
review-try-again = Try again
review-as-practice = as practice
review-try-again-spoken = Try again, as practice
review-tile-played = Played
review-tile-computers = Computer
review-tile-better = Better
review-total-best = { $count } best
review-total-fine = { $count } fine
review-total-mistakes = { $count ->
    [one] { $count } mistake
   *[other] { $count } mistakes
}
review-graph-your-lead = Your lead in the round, with perfect play
review-graph-lead-of = { $name }'s lead in the round, with perfect play
review-graph-your-table-lead = Your lead at each table, with best play
review-graph-table-lead-of = { $name }'s lead at each table, with best play
review-graph-your-hits = Your hits, and the computer's (dashed)
review-graph-hits-of = { $name }'s hits, and the computer's (dashed)
review-graph-hits-lead = { $name }'s lead in hits
review-graph-hits-expected = Hits scored, and hits expected (dashed)
review-graph-chances = Each shot's chance in %, and the best (dashed)

## A review in the terminal

terminal-review-prompt = Review: Enter, {"back"}, {"mistake"}, {"turn"}, a number, {"list"}, {"try"}, {"share"} or {"done"}:
terminal-review-commands = Press Enter for the next move, or type {"back"}, {"mistake"}, {"turn"} (the turning point), a move's number, {"list"}, {"try"} (as practice), {"share"} or {"done"}.
terminal-review-prompt-for-two = Review: Enter, {"back"}, {"mistake"}, {"turn"}, a number, {"list"}, {"share"} or {"done"}:
terminal-review-commands-for-two = Press Enter for the next move, or type {"back"}, {"mistake"}, {"turn"} (the turning point), a move's number, {"list"}, {"share"} or {"done"}.
terminal-review-no-mistake = There is no other mistake.
terminal-review-retry = This try is practice. Type {"back"} to return to the review.
terminal-review-unfinished = A game can be shared once it is finished.

## Sharing a game

share-title = Share this game
share-about = A friend can replay this game from its link, or with Open a game in Records. It includes the player's name and the date.
share-about-daily = It shows the day's game. A friend who has yet to try that sees yours only afterwards.
share-copy-link = Copy a link
share-copy-record = Copy the record
share-save-file = Save it as a file
share-link-copied = The link is on the clipboard.
share-record-copied = The record is on the clipboard.
share-link-not-copied = The link could not be copied. You can still save the game.
share-record-not-copied = The record could not be copied. You can still save the game.
share-saved = Saved as { $file }
share-not-saved = It could not be saved. You can still copy it.

## What Impossible has learned

habits-title = What it has learned
habits-rule = Impossible sees your fleet only when a battle is over. It aims by your habits, and hides where you look last.
habits-nothing = It remembers nothing of you.
habits-fleets =
    { $fleets ->
        [one] It remembers { $fleets } fleet.
       *[other] It remembers { $fleets } fleets.
    }
habits-none-seen =
    { $fleets ->
        [one] It remembers { $fleets } fleet, and sees no habit yet.
       *[other] It remembers { $fleets } fleets, and sees no habit yet.
    }
habits-ships = Your ships
habits-shots = Your shots
habits-map-ships = Where it expects your ships, in %
habits-map-shots = Where you look first, from 0 to 100
habits-forget = Forget me
habits-forget-warning = Forgetting cannot be undone.
habits-forget-yes = Yes, forget me
habits-forget-no = Keep it
terminal-habits-forget = Make it forget you?

## The card table. "Near" is the player who is looking, and "far" their opponent.

table-practice = { $level }, practice

## The card table: what has just happened

table-who-starts = Who starts?
table-near-wins-toss = You win the toss and start.
table-far-wins-toss = The computer wins the toss and starts.
table-near-starts = It is your turn to start.
# $officer is "none", or the title of the officer on the far side.
table-far-starts = { $officer ->
    [none] It is the computer's turn to start.
   *[other] It is the { $officer }'s turn to start.
}
table-dealt = { $round }. { $opening }
table-rewarded = Your chest gains the { $tile }.
table-explained = Computer: "{ $reason }"
table-near-played = { $name } plays { $tile } and scores { $points }.
table-far-played = The { $tile } scores { $points }.

## The card table: how a round stands

table-round-of = Round { $round } of { $length }
table-distance-short = { $room } to go
table-distance-exact = exactly { $total }
table-distance-bust = bust
table-total-short = Total { $total }: { $room } to go.
table-total-exact = Total { $total }: exactly { $total }.
table-total-bust = Total { $total }: bust.
table-five-owed = { $penalty } unless the 5 is played
table-five-played = 5 played
table-rounds-won = Rounds won: { $near } { $near_won }, { $far } { $far_won }.

## The card table: on a nameplate, where there is little room

table-plate-points =
    { $points ->
        [one] point
       *[other] points
    }
table-plate-rounds = Rounds
table-plate-last = Last
table-plate-five-owed = Owes the 5
table-plate-five-missed = 5 missed
table-last-tile = Last tile: { $tile }

## The card table: who would win if the round ended now, and what a tile would do

table-goal = Most points wins. { $target } only ends the round.
table-if-ended = If it ended now
table-both-rounds = Both rounds together
table-working = { $points } − { $loss } =
table-preview-total = Total
table-preview-bust = Bust
table-preview-score = Score
table-preview-cleared = Clears your { $penalty }
table-preview-owed = { $penalty } for your 5
table-lead-tag = Leads by { $margin }
table-lead-tag-final = Wins by { $margin }
table-lead-near = You lead by { $margin }
table-lead-far = You trail by { $margin }
table-lead-level = You are level
table-outcome-won = You win { $near } to { $far }
table-outcome-lost = You lose { $near } to { $far }
table-outcome-tied = You tie at { $near }
table-outcome-hidden = The round ends
table-would-win = If the round ended now, { $name } would win by { $margin }.
table-would-tie = If the round ended now, it would be tied.
table-tile-makes = Your { $tile }: scores { $points }, makes { $total }. { $verdict }.
table-tile-busts = Your { $tile }: busts at { $total }. { $verdict }.

## The card table: marks, and an officer's reply

table-new-mark = A new mark
table-no-mark = No mark: it scores { $points }, unless it busts.
table-preview-fires = { $points } + { $bonus } { $mark }
table-preview-unfired = No bonus now
table-preview-saved = Still scores { $points }
table-preview-far-cleared = Clears their { $penalty }
table-preview-far-owed = { $penalty } for their 5
table-tile-fires = Your { $tile }: scores { $points } with { $mark }, makes { $total }. { $verdict }.
table-tile-saved = Your { $tile }: busts at { $total }, and still scores { $points }. { $verdict }.
table-far-tile-makes = Their { $tile }: scores { $points }, makes { $total }. { $verdict }.
# $then is one of the three messages after these two.
table-reply = The { $name } would reply with the { $tile }, for +{ $points }, making { $total }. { $then }
table-reply-busts = The { $name } would bust with the { $tile }, for +{ $points }. { $then }
table-then-lead = Then you lead by { $margin }.
table-then-trail = Then you trail by { $margin }.
table-then-level = Then you are level.
table-typing = Type the second digit of 11 or 13, or press Enter to play the lifted tile.
table-badge-reply = reply
table-badge-new = new

## The card table: laying it out, when the player moves both sides' tiles as ghosts

laying = Lay it out
laying-take-back = Take back
laying-done = Done
laying-near-next = Laying it out: nothing is played. Try one of your tiles.
laying-far-next = Laying it out: nothing is played. Now try a tile for { $name }.
laying-over = The round would end here. Take back to try another way.
laying-taken-back = Taken back. The total is { $total }.
laying-ended = Back to the round as it stands.
laying-if-ended = If it ended here
laying-ends-here = It would end here
# These two are written on two lines, broken at their first space.
laying-near-slot = Your tile
laying-far-slot = Their tile

## The card table: on the cards and the felt, where there is little room

table-card-points = +{ $points }
table-bust = BUST
table-bust-at = BUST { $total }
table-badge-best = best tile
table-badge-better = better
table-badge-play = play this
# For a small card.
table-badge-best-short = best
table-badge-play-short = play
table-badge-wins = wins
table-badge-wins-by = wins by { $margin }
table-badge-ties = ties
table-badge-ends = ends
table-badge-ends-round = ends round
table-badge-loses = loses
table-badge-loses-by = loses by { $margin }
# It is written on two lines, broken at its first space.
table-play-here = Play here
table-played-by = { $name } +{ $points }
table-gauge-total = Total
table-gauge-target = Target { $target }
table-preview-makes = +{ $tile } makes { $total }
table-preview-busts = +{ $tile } busts: { $total }
table-title-status = { $status } · { $detail }

## The card table: what to do next

table-hints-left = Hint ({ $left } left)
table-near-turn = Your turn
table-thinking = Thinking…
table-well-found = Well found
table-round-over = Round over
table-how-to-play = Click a tile, drag it to the table, or press its number.
table-how-to-play-small = Choose a tile, or drag it to the table.
table-how-to-skip = Click or press a key to skip.
table-how-to-skip-small = A tap, a click or a key skips this.
table-far-tile-pressed = Those are the computer's tiles. Yours are at the bottom.

## The card table: the end of a round

table-round-won = { $name } wins the round
table-round-tied = The round is tied
table-ended-bust = { $name } went bust at { $total }
table-ended-exact = The total reached exactly { $target }
table-round-verdict = { $headline }. { $ending }.
table-ending = { $ending }.
table-decision = { $ending }. It is { $won } to { $lost } before the bonus.
table-decision-tied = { $ending }. There is no bonus.
table-round-no-chance = That round could not have been won against best play.
table-round-tie-missed = Against best play a tie was the most to be had. The review shows how.
table-round-win-missed = That round could have been won. The review shows the turning point.
table-tally-tiles = Tile points
table-tally-penalty = Missing 5
table-tally-bonus = Winner's bonus
table-tally-sum = Round score
table-scored = { $name } has { $tiles } from tiles, and scores { $sum }.
table-scored-penalty = { $name } has { $tiles } from tiles, loses { $loss } for the missing 5, and scores { $sum }.
table-scored-bonus = { $name } has { $tiles } from tiles, gains the bonus of { $bonus }, and scores { $sum }.
table-scored-both = { $name } has { $tiles } from tiles, loses { $loss } for the missing 5, gains the bonus of { $bonus }, and scores { $sum }.
table-next-round = Next round
table-see-result = See the result
table-play-a-game = Play a game

## The card table: the end of a game

table-game-won = { $name } wins the game
table-game-drawn = The game is drawn
table-game-verdict = { $headline }. { $rounds_won }
table-remark-won = Well played: you beat { $level }.
table-game-no-chance = Well fought. No round that you lost could have been won against best play.
table-game-tie-missed = Well fought. A lost round could have been tied: the review shows how.
table-game-win-missed = A good fight. A lost round could have been won: the review shows how.
table-remark-drawn = Honours even with { $level }.
table-remark-shared = It was played against { $level }.
table-round = Round { $round }
table-round-scores = Round { $round }: { $near } to { $far }.
table-rematch = Rematch

## The card table: marks, and the daily deal

table-mark-added = { $mark } gave { $bonus } of that.
table-mark-saved = { $mark } saved its points.
table-tally-marks = Marks
table-scored-marks = Marks gave { $marks } of that.
table-remark-daily-won = Well played. There is a new deal tomorrow.
table-remark-daily-drawn = Honours even. There is a new deal tomorrow.
table-remark-daily-shared = It was played against Easy, Normal and Impossible in turn.

## The card table between two people, who are each called by name

table-two-people = Two people
table-named-wins-toss = { $name } wins the toss and starts.
table-named-starts = It is { $name }'s turn to start.
table-named-turn = { $name }'s turn
table-named-tiles-pressed = Those are { $owner }'s tiles. It is { $name }'s turn.
table-lead-named = { $name } leads by { $margin }
table-lead-named-level = The scores are level
table-outcome-named = { $name } wins { $won } to { $lost }
table-outcome-named-tied = A tie at { $score }
table-preview-named-cleared = Clears the { $penalty }
table-preview-named-owed = { $penalty } for the 5
table-named-tile-makes = { $name }'s { $tile }: scores { $points }, makes { $total }. { $verdict }.
table-named-tile-busts = { $name }'s { $tile }: busts at { $total }, and scores { $points }. { $verdict }.
laying-named-next = Laying it out: nothing is played. Try a tile for { $name }.
laying-next-slot = Next tile
table-head-to-head = In games, { $tally }
table-by-resignation = By resignation
table-remark-resigned = { $name } resigned.
table-remark-two-decided = Well played, both.
table-remark-two-drawn = Honours even.
table-spoken-named-turn = { $name }'s turn: { $tiles }
table-spoken-named-points = { $near_name } has { $near } and { $far_name } { $far }.
table-spoken-named-held = { $name }'s { $tile }, in hand
table-spoken-named-played = { $name }'s { $tile }, played as tile { $order }

## The card table online. $name is the friend's.

table-online = Online
table-waiting-for = Waiting for { $name }…
table-friend-tile-pressed = Those are { $name }'s tiles. Yours are at the bottom.

## The card table, against an officer

table-meet-cook = Meet the Cook
table-meet-cook-detail = First of eight officers
table-plate-officer = The { $officer }
table-officer-says = { $officer }: "{ $words }"
table-table-of = Table { $table } of { $tables }
table-lanterns = { $lit } of { $count } lanterns lit
table-plate-sum = Table sum
table-plate-sum-short = Sum
table-spoken-sum = Table sum: { $sum }
table-tally-table = Table sum
table-sums = Table sum: { $near } { $near_sum }, { $far } { $far_sum }.
table-half-led = { $name } leads by { $margin }
table-half-level = Level at half-way
table-taken = { $name } takes the table
table-tied = The table is tied
table-decision-half = { $ending }. These scores carry into round 2.
table-decision-table = { $ending }. The margin is { $margin }.
table-cost-nothing = A tie costs nothing. The table is played again.
table-cost-lantern = A lantern goes out, which leaves { $lit }.
table-cost-last-lantern = The last lantern goes out.
table-to-reward = Your reward
table-to-coach = Ask the coach

## The card table, for a screen reader

table-spoken-turn = Your turn: { $tiles }
# $officer is "none", or the title of the officer on the far side.
table-spoken-points = { $officer ->
    [none] You have { $near } and the computer { $far }.
   *[other] You have { $near } and the { $officer } { $far }.
}
table-spoken-near-played = Your { $tile }, played as tile { $order }
table-spoken-rounds = Rounds won: { $won }
table-spoken-near-held = Your { $tile }, in hand
table-spoken-far-held = { $officer ->
    [none] The computer's { $tile }, in hand
   *[other] The { $officer }'s { $tile }, in hand
}
table-spoken-far-played = { $officer ->
    [none] The computer's { $tile }, played as tile { $order }
   *[other] The { $officer }'s { $tile }, played as tile { $order }
}
# $card is one of the messages above that say where a tile is.
table-spoken-worth = { $card }, is worth { $points } now.
table-spoken-scored = { $card }, scored { $points }.
table-spoken-ghost = { $card }, is only laid out, and would score { $points }.
table-spoken-new-mark = A new mark. { $explanation }
table-spoken-tally-line = { $label }: { $near } { $near_figure }, { $far } { $far_figure }.

## Dealt hands in the terminal

terminal-target = The target is { $target }.
terminal-dealt-terms = { $way } ({ $level }). The target is { $target }.
terminal-column-mark = Mark
# What a tile scores if it is played next, and the total that it makes.
terminal-column-now = Now
terminal-column-makes = Makes
terminal-mark-and-bonus = { $mark } +{ $bonus }
# It follows a star.
terminal-lit-key = The mark fires if that tile is the next one played.
terminal-new-mark = A new mark: { $explanation }
terminal-no-marks = No tile here has a mark.
terminal-ask-dealt-tile = Your tile ({ $tiles }), or {"lay"}, {"marks"}, {"h"}, {"u"}, {"?"}, {"m"}, {"q"}:
terminal-ask-dealt-tile-again = Type a tile's value, {"lay"} ({"l"}) to try tiles out, {"marks"} to have them explained, or {"hint"} ({"h"}), {"undo"} ({"u"}), {"help"} ({"?"}), {"menu"} ({"m"}) or {"quit"} ({"q"}).
terminal-ask-puzzle-tile = Your tile ({ $tiles }), or {"lay"}, {"marks"}, {"?"}, {"m"}, {"q"}:
terminal-ask-puzzle-tile-again = Type a tile's value, {"lay"} ({"l"}) to try tiles out, {"marks"} to have them explained, or {"help"} ({"?"}), {"menu"} ({"m"}) or {"quit"} ({"q"}).
terminal-laying-prompt = A tile to lay out, {"back"}, or {"done"}:
terminal-laying-again = Type the values of tiles to lay out. Then {"back"} takes one back, and {"done"} returns to the round.
terminal-laying-nothing = No tile is laid out.
terminal-laid-tile = { $name } { $tile } ({ $worth })
terminal-laid-out = Laid out: { $tiles }.
# $lead is such as "You lead by 2".
terminal-laid-lead = { $lead }.

## A campaign in the terminal. $name is an officer's title, such as "Gunner".

terminal-officer-terms = The { $name }, target { $target }.
terminal-reply = If you play { $tile }: { $reply }
terminal-ask-campaign-tile = Your tile ({ $tiles }), or {"lay"}, {"marks"}, {"h"} ({ $hints } left), {"?"}, {"m"}, {"q"}:
terminal-ask-campaign-tile-again = Type a tile's value, {"lay"} ({"l"}) to try tiles out, {"marks"} to have them explained, or {"hint"} ({"h"}), {"help"} ({"?"}), {"menu"} ({"m"}) or {"quit"} ({"q"}).
terminal-enter-or-review = Press Enter, or type {"review"}, {"menu"} or {"quit"}.
terminal-officers-to-come = Still to come: { $officers }.
terminal-officer-holds = The { $name } holds:
terminal-chest = Your sea chest holds:
terminal-in-hand = in hand
terminal-in-hand-idle = in hand; its mark cannot fire at this table
terminal-spare-idle = spare; its mark cannot fire at this table
terminal-spare = spare
terminal-chest-letters = The tiles in the chest go by the letters {"a"} to { $last }.
terminal-begin-prompt = Press Enter to begin, or type {"marks"}:
terminal-begin-again = Your hand is the whole chest, until you win a tile. Press Enter to begin.
terminal-hand-prompt = Press Enter to begin, or type a spare tile's letter to swap it in, or {"marks"}:
terminal-hand-again = Type a spare tile's letter, with that of the tile that it replaces, or the five letters of a whole hand.
terminal-already-in-hand = That tile is in your hand already.
terminal-swap-for-which = Your hand has no { $value } for it to replace. Type its letter again, and then that of the tile to put back.
terminal-reward-take = Type the value of the tile that you want.
terminal-reward-take-or-move = Type the value of a tile to take it. To move only its mark, add the letter of an unmarked tile in your chest, as in: { $example }
terminal-reward-prompt = Your reward, or {"marks"}:
terminal-reward-no-tile = The officer has no such tile. Choose { $tiles }.
terminal-reward-unmarked = The officer's { $value } has no mark to move.
terminal-reward-marked = That { $value } of yours has a mark already.
terminal-setback-prompt = Press Enter to play the table again, or type {"review"}:

## The card table in the terminal

table-round-and-total = { $round }. { $total }
table-column-score = Score
table-column-won = Won
# The score of the first round at an officer's table.
table-column-carried = Carried
table-column-last = Last
table-column-tiles = Tiles
table-bust-warning = Your { $tile } busts: { $total }.
table-tile-ends = Your { $tile } ends the round. { $outcome }.
table-ask-tile = Your tile ({ $tiles }), or {"h"}, {"u"}, {"?"}, {"m"}, {"q"}:
table-ask-tile-again = Type a tile's value, or {"hint"} ({"h"}), {"undo"} ({"u"}), {"help"} ({"?"}), {"menu"} ({"m"}) or {"quit"} ({"q"}).
table-ask-go-on = Press Enter to go on, or type {"review"}:
table-ask-again-round-over = The round is over. Press Enter, or type {"review"}, {"undo"}, {"menu"} or {"quit"}.
table-ask-again-game-over = The game is over. Press Enter, or type {"review"}.

## A campaign between its rounds. $name is an officer's title, such as "Gunner".

campaign-place = Rank { $rank } · table { $table } of { $tables }
campaign-lanterns = { $lit } of { $all } lanterns lit
campaign-hints = { $hints ->
    [0] No hints left
    [one] { $hints } hint left
   *[other] { $hints } hints left
}
campaign-brief = Rank { $rank } · { $hints ->
    [one] { $hints } hint
   *[other] { $hints } hints
}
campaign-in-prose = Rank { $rank }, table { $table } of { $tables }. Lanterns lit: { $lit } of { $all }. Hints left: { $hints }.
campaign-stop-beaten = The { $name } is beaten.
campaign-stop-next = The { $name } is next, with a target of { $target }.
campaign-stop-last = The { $name } put out your last lantern.
campaign-stop-ahead = The { $name } is still to come.
campaign-officer = The { $name }
campaign-facing = You face the { $name }, and the target is { $target }.
campaign-says = The { $name } says: “{ $words }”
campaign-plaque-target = Target { $target }
campaign-plaque-won = Won { $near } to { $far }
campaign-plaque-lost = Lost { $near } to { $far }
campaign-plaque-tied = Tied { $near } to { $far }

## A campaign: choosing a hand, and a reward

campaign-cannot-fire = It cannot fire at this table.
campaign-you-start = Round { $round } of { $rounds }: you start.
campaign-officer-starts = Round { $round } of { $rounds }: the { $name } starts.
campaign-sum-ahead = You lead { $near } to { $far }.
campaign-sum-behind = You trail { $near } to { $far }.
campaign-sum-level = Level at { $near } each.
campaign-begin = Play round { $round }
campaign-table-won = You take the table, { $near } to { $far }.
campaign-take = Take the { $value }
campaign-move-mark = Put { $mark } on your { $value }
campaign-rewarded = Your chest now holds the { $tile }.

## A campaign: a table that is lost or tied

campaign-table-lost = The { $name } takes the table, { $far } to { $near }. A lantern goes out, and { $lit ->
    [one] one still burns.
   *[other] { $lit } still burn.
}
campaign-table-tied = The table is tied at { $near } each, which costs you nothing.
campaign-again = Play the table again
campaign-coach-tile-title = The turning point, in round { $round }
campaign-coach-opening = You opened with the { $played }.
campaign-coach-moment = With the total at { $total }, you played the { $played }.
campaign-coach-reply = Had you played the { $better }, the { $name } would have answered with the { $reply }, and you could have taken the table by { $lead }.
campaign-coach-ending = The { $better } would have ended the round, and you could have taken the table by { $lead }.
campaign-coach-hand-title = The turning point was your hand for round { $round }
campaign-coach-hand = With another hand from your chest, you could have taken the table by { $lead }.
campaign-coach-hand-listed = That hand is { $tiles }.
campaign-coach-hopeless-title = It was not your play
campaign-coach-hopeless = No hand from your chest could have taken this table.
campaign-coach-eased = So the { $name } changes to a hand that you can beat.
# Each of these four is under a card.
campaign-exhibit-before = Their tile
campaign-exhibit-played = You played
campaign-exhibit-better = Better
campaign-exhibit-reply = The reply

## A campaign: its end

campaign-won = The wardroom is yours, { $name }
campaign-lost = The last lantern is out
# A headline or a title, as a sentence.
campaign-headline = { $headline }.
campaign-tale-won = Eight officers rise, and the Admiral offers you the head of the table.
campaign-tale-flawless = Eight officers beaten, and not one lantern lost. The fleet will talk of this for years.
campaign-tale-highest = Eight perfect players, and you beat them all. There is no higher rank to win.
campaign-tale-first = Every officer once lost to the Cook. Your chair will be here when you want it.
campaign-tale-lost = You came as far as the { $name }, and the wardroom drinks your health.
campaign-figure = { $count } { $caption }.
# Each of these three is under its number.
campaign-figure-beaten = { $count ->
    [one] officer beaten
   *[other] officers beaten
}
campaign-figure-points = { $count ->
    [one] point scored
   *[other] points scored
}
campaign-figure-marks = { $count ->
    [one] mark fired
   *[other] marks fired
}
campaign-rank-open = Rank { $rank } is open.
campaign-hardship-replies = No officer shows a reply there.
campaign-hardship-ladder = The officers hold stronger hands there.
campaign-hardship-lanterns = You have only two lanterns there.
campaign-hardship-perfect = Every officer plays perfectly there.
campaign-anew = New campaign
campaign-next-rank = Begin rank { $rank }

## A campaign in the window

campaign-hand = Your hand
campaign-reward = Your reward
campaign-reward-detail = A tile of the { $name }'s, or its mark.
campaign-chest = Your sea chest
campaign-chest-count = { $tiles } tiles in all
campaign-chest-empty = The tiles that you win are kept here.
# On a card.
campaign-idle = Cannot fire
campaign-arriving = The { $name } is sitting down.
campaign-two-rounds = The better sum of two rounds takes the table.
campaign-swap = Pick a chest tile to swap it in.
campaign-swap-with = Pick a lit tile to swap with the { $value }.
campaign-choose-reward = Pick one of their tiles for your reward.
campaign-take-or-move = Take it, or pick a lit tile to get just its mark.
campaign-take-tile = It will go into your chest, for any later hand.
campaign-take-twin = Your chest already holds a tile just like it.
campaign-keeps-mark = Your { $value } will keep it for good.
campaign-up-next = Next is the { $name }, with a target of { $target }.
campaign-no-reward = Pick a reward to go on
campaign-wait = One moment
campaign-coach-thinks = The coach is going over the table.
campaign-card-theirs = Their { $tile }.
campaign-card-held = Your { $tile }, in the hand.
campaign-card-spare = Your { $tile }, in the chest.
campaign-card-shown = { $caption }: { $tile }.
campaign-their-hand = Their tiles are { $tiles }.
campaign-own-hand = Your hand is { $tiles }.
campaign-keys-reach = Reach a tile, and read its mark
campaign-keys-pick = Pick the tile, to swap it or as your reward

## The guided round and the puzzles, in which the computer speaks
## Each speech must fit a bubble, which holds about 150 characters.

lesson-guide = Guided round
lesson-goal = Most points wins
lesson-guide-goal = Most points wins; 21 only ends the round. Play your 3: it adds 3 to the total, and scores you 3 points.
lesson-guide-scored = 3 points to you. My turn.
lesson-guide-five = My 7 scored only 1: small tiles score most. A 5 left unplayed costs 3 points. Play your 7, so that my 5 no longer fits.
lesson-guide-crowded = Now neither 5 fits. My turn.
lesson-guide-search = I lead by 2. Going past 21 is a bust: the tile is played, scores nothing and ends the round. One of your tiles wins. Which?
lesson-guide-moral = Well found! Your bust got rid of your 5, and left me with mine. That is the whole game: now take me on at Easy.
lesson-puzzle = Puzzle { $number }
lesson-puzzle-task = The target is { $target }. Only one tile wins, whatever I play. Find it, and play the win out.
lesson-puzzle-long-task = The target is { $target }. You can force a win, but it is a long way off. See it through.
lesson-puzzle-depth-task = { $depth ->
    [one] The target is { $target }. One of your tiles wins at once. Mind the marks, and find it.
   *[other] The target is { $target }. Only one tile wins, and you must look { $depth } tiles ahead to be sure of it.
}
lesson-puzzle-on-course = Good. Let me see what I can do.
lesson-puzzle-play-on = My best answer is the { $reply }. The win is still there: play it out.
lesson-solved = Solved!
lesson-prize-star = First try!
lesson-solved-first-try = A star for your first try!
lesson-ended-on-target = Your { $tile } lands on the target, and wins by { $margin }.
lesson-ended-on-target-five = Your { $tile } lands on the target, and wins by { $margin }, as I keep my 5.
lesson-ended-by-bust = Your { $tile } busts, and wins by { $margin }.
lesson-ended-by-bust-five = Your { $tile } busts, and wins by { $margin }, as I keep my 5.
lesson-ended-by-reply = I had no way out: my { $tile } ends the round, and you win by { $margin }.
lesson-slip = { $result ->
    [tie] Not quite: after your { $tile }, my { $reply } would hold a tie.
   *[loss] Not quite: after your { $tile }, my { $reply } would win by { $by }.
}
lesson-slip-ends-round = { $result ->
    [tie] Not quite: your { $tile } would end the round in a tie.
   *[loss] Not quite: your { $tile } would end the round with me ahead by { $by }.
}
lesson-tile-back = Here is your tile back.
lesson-leave = Leave
lesson-press-next = Press Next.
lesson-spoken = { $title }. { $words }
lesson-printed = { $title }: { $words }
lesson-answer = The tile that wins is the { $tile }.
lesson-ask-tile = Your tile ({ $tiles }), or {"?"}, {"m"}, {"q"}:
lesson-ask-tile-again = Type a tile's value, or {"help"} ({"?"}), {"menu"} ({"m"}) or {"quit"} ({"q"}).
lesson-ask-go-on = Press Enter to go on:
lesson-ask-play = Press Enter to play a game:

## Either game online. $name is the friend's.

online-title-your-turn = Your turn · Wardroom
online-friend = Your friend
online-friend-joined = { $name } has joined.
online-friend-away = { $name } is away. The game waits.
online-friend-back = { $name } is back.
online-connecting = Connecting…
online-connected = You are connected.
online-retrying = No connection. Trying again…
online-reconnect = Reconnect
presence-connected = Connected
presence-connecting = Connecting
presence-lost = Not connected
presence-away = Away
presence-unknown = Not known
# $state is one of the five messages above.
presence-own = Your connection: { $state }
presence-friend = { $name }'s connection: { $state }
rematch-accept = Accept rematch
rematch-waiting = Waiting…
rematch-offered = { $name } offers a rematch.
rematch-asked = You have offered { $name } a rematch.
rematch-away = { $name } has left the table.

## Signals, which are all that friends online can say

signal = Signal
signal-title = Signal to { $name }
signal-cancel = Cancel
signal-hello = Hello!
signal-good-luck = Good luck!
signal-well-played = Well played!
signal-oops = Oops!
signal-thanks = Thanks!
signal-back-soon = Back soon.
signal-sent = You signal: "{ $words }"
signal-heard = { $name } signals: "{ $words }"

## After any game

sequel-new-challenge = New Challenge
sequel-new-deal = New deal
sequel-new-game = New game
sequel-rematch-for-two = Rematch: { $name } starts
sequel-back-to-review = Back to review
sequel-review-try = Review this try
sequel-shared = This is a shared game. It is not in your records.
sequel-shared-practice = This shared game was played as practice. It is not in your records.
sequel-practice = A practice game is not ranked, and adds to no streak.
sequel-next-level = Try { $level }

## The sea games

sea-title-battle = Sea Battle
sea-title-challenge = Challenge
sea-title-boats = Battleboats
sea-title-rules = { $name } rules
sea-title-custom-rules = Custom rules
sea-title-daily = Daily challenge · { $day }

## What came of a move at sea
## $who is "you" or "computer", or "named" between two people, who are each called by their $name.
## Online it is "you" or "friend", which reads as "named" unless it has a variant of its own.

report-missed =
    { $who ->
        [you] You missed at { $square }.
        [computer] The computer missed at { $square }.
       *[named] { $name } missed at { $square }.
    }
report-hit =
    { $who ->
        [you] You hit at { $square }.
        [computer] The computer hit at { $square }.
       *[named] { $name } hit at { $square }.
    }
report-sank =
    { $who ->
        [you] You sank the { $ship } at { $square }.
        [computer] The computer sank your { $ship } at { $square }.
        [friend] { $name } sank your { $ship } at { $square }.
       *[named] { $name } sank { $owner }'s { $ship } at { $square }.
    }
report-again =
    { $who ->
        [you] A hit earns you another shot.
        [computer] The computer fires again.
       *[named] { $name } fires again.
    }
# $results is a list of salvo-shot messages, or a salvo-tally.
report-salvo =
    { $who ->
        [you] Your salvo: { $results }.
        [computer] The computer's salvo: { $results }.
       *[named] { $name }'s salvo: { $results }.
    }
salvo-shot-miss = { $square } missed
salvo-shot-hit = { $square } hit
salvo-shot-sank = { $square } sank the { $ship }
salvo-tally =
    { $hits ->
        [one] { $hits } hit
       *[other] { $hits } hits
    }, { $misses ->
        [one] { $misses } miss
       *[other] { $misses } misses
    }
salvo-tally-sank = { $tally }, sinking { $ships }
report-missile =
    { $hits ->
        [one] The missile scored { $hits } new hit.
       *[other] The missile scored { $hits } new hits.
    }
report-missile-sank =
    { $hits ->
        [one] The missile scored { $hits } new hit and sank { $ships }.
       *[other] The missile scored { $hits } new hits and sank { $ships }.
    }
# The list of what a missile or a salvo sank: each ship, and how one more is added to those before it.
report-sunk-ship = the { $ship }
report-sunk-ships = { $ships } and { $ship }
report-drone =
    { $count ->
        [one] The drone counts { $count } boat square in { $line }.
       *[other] The drone counts { $count } boat squares in { $line }.
    }
report-count =
    { $count ->
        [one] { $count } boat square
       *[other] { $count } boat squares
    }
report-marked = A boat of { $length } squares is marked, from { $from } to { $to }. It still has to be hit.
report-enemy-last-ship = The enemy has one ship left.
report-own-last-ship = You have one ship left.
report-named-last-ship = { $name } has one ship left.
report-quote-salvo = Computer: { $results }. “{ $reason }”
report-quote-miss = Computer misses: “{ $reason }”
report-quote-hit = Computer hits: “{ $reason }”
report-quote-sinking = Computer sinks your { $ship }: “{ $reason }”

## The end of a sea game

sea-headline-unfinished = The game is unfinished
sea-headline-battle-won = { $name } wins the battle
sea-headline-fleet-sunk = { $name } sinks the fleet
sea-headline-out-of-shots = Out of shots
sea-verdict = { $headline }. { $remark }
sea-remark-fleet-lost =
    { $afloat ->
        [one] The computer sank the whole fleet, with { $afloat } ship of its own afloat.
       *[other] The computer sank the whole fleet, with { $afloat } ships of its own afloat.
    }
sea-remark-fleet-lost-to =
    { $afloat ->
        [one] { $name } sank your whole fleet, and has { $afloat } ship afloat.
       *[other] { $name } sank your whole fleet, and has { $afloat } ships afloat.
    }
sea-remark-got-away =
    { $afloat ->
        [one] The enemy gets away this time, with { $afloat } ship afloat.
       *[other] The enemy gets away this time, with { $afloat } ships afloat.
    }
sea-remark-turns =
    { $turns ->
        [one] It took { $turns } turn.
       *[other] It took { $turns } turns.
    }
sea-shots-fired =
    { $shots ->
        [one] { $shots } shot was fired.
       *[other] { $shots } shots were fired.
    }
sea-remark-shots =
    { $shots ->
        [one] It took { $shots } shot.
       *[other] It took { $shots } shots.
    }
sea-remark-salvos =
    { $salvos ->
        [one] It took { $salvos } salvo.
       *[other] It took { $salvos } salvos.
    }
sea-remark-resigned = { $name } resigned.
sea-remark-so-far =
    { $shots ->
        [one] { $shots } shot so far.
       *[other] { $shots } shots so far.
    }
sea-margin =
    { $hits ->
        [one] { $name } needed { $hits } more hit.
       *[other] { $name } needed { $hits } more hits.
    }
sea-margin-close =
    { $hits ->
        [one] So close: { $name } needed just { $hits } more hit.
       *[other] So close: { $name } needed just { $hits } more hits.
    }
sea-sunk-none = No enemy ship sunk.
sea-sunk-ships = Enemy ships sunk, in order: { $ships }.
sea-sunk-none-by = { $name } sank no ship.
sea-sunk-ships-by = { $name } sank, in order: { $ships }.
# These two are only for more than six.
sea-sunk-count = { $count } enemy ships sunk.
sea-sunk-count-by = { $name } sank { $count } ships.
sea-sunk-lengths = Lengths sunk, in order: { $lengths }.
sea-boats-sunk =
    { $sunk ->
        [0] { $total } boats to find.
       *[other] { $sunk } of { $total } boats sunk.
    }
sea-boats-all-sunk = All { $total } boats sunk.
chart-play-again = Play again
chart-ranking = Ranking
sea-hits = { $made } of { $needed } hits

## Medals. A measure is a number of shots or of turns, such as "44 shots".

par-gold = Gold
par-silver = Silver
par-bronze = Bronze
par-line = { $medal }: { $measure } or fewer.
par-line-missed = { $medal }: { $measure } or fewer, now out of reach.
par-left = { $count } to go
# $left is the message above.
par-line-within-reach = { $medal }: { $measure } or fewer, { $left }.
par-won-gold = That wins the gold medal!
par-won-silver = That wins silver. Gold is { $measure }.
par-won-bronze = That wins bronze. Silver is { $measure }.
par-won-none = The bronze medal is { $measure }.
par-benchmark = { $level } took { $measure } on this fleet.
par-benchmark-out-of-shots = { $level } ran out of shots on this fleet.

## How a sea game stands

chart-status-your-turn = Your turn
chart-status-fire = Fire at will
chart-status-waiting = Incoming…
chart-status-over = Cease fire
chart-status-enemy-last = Sink the last ship
chart-status-own-last = Your last ship: fire!
chart-status-one-each = One ship each: fire!
chart-status-again = Hit! Fire again
chart-status-incoming-again = Incoming again…
chart-status-named-turn = { $name }'s turn
chart-status-named-again = { $name } fires again
chart-status-named-next = { $name } is next
chart-salvo-number = Salvo { $number }
chart-turn-number = Turn { $number }
chart-shot-number = Shot { $number }
chart-shots-left =
    { $count ->
        [one] { $count } shot left
       *[other] { $count } shots left
    }
chart-turns-and-shots =
    { $turns ->
        [one] { $turns } turn
       *[other] { $turns } turns
    }, { $shots ->
        [one] { $shots } shot
       *[other] { $shots } shots
    }
chart-standing-shared = shared
chart-standing-ranked = ranked
chart-standing-practice = practice
# $standing is one of the three above.
chart-detail-level = { $level }, { $standing }
chart-detail-wrecks-hidden = { $level }, wrecks hidden
# Two short notes in one line, such as "Shot 4" and "Hard".
chart-detail-pair = { $first } · { $second }
chart-detail-mode = { $mode }, { $standing }
chart-detail-daily = Daily of { $day }, { $standing }

## The chart's boards

chart-enemy-waters = Enemy waters
chart-your-waters = Your waters
chart-enemy-fleet = Enemy fleet
chart-your-fleet = Your fleet
chart-named-fleet = { $name }'s fleet
chart-named-waters = { $name }'s waters
chart-mark-wreck = sunk
chart-mark-sank = sank the { $ship }
chart-mark-hit = hit
chart-mark-clear = clear, beside a wreck
chart-mark-miss = miss
chart-mark-ship = ship
chart-mark-untried = untried
chart-your-square = Your { $square }, { $mark }
chart-named-square = { $name }'s { $square }, { $mark }
chart-aimed-square = { $square }, shot { $number } of the salvo
chart-enemy-square = { $square }, { $mark }
chart-scan = The drone counted { $count } in { $line }
# $result is one of the four messages after these three.
chart-last-shot =
    { $who ->
        [you] Your last shot: { $square }, { $result }
        [computer] Computer's last shot: { $square }, { $result }
        [friend] { $name }'s last shot: { $square }, { $result }
        [named] { $name }'s last shot: { $square }, { $result }
       *[nobody] Last: { $square }, { $result }
    }
chart-last-salvo =
    { $who ->
        [you] Your last salvo: { $tally }
        [computer] Computer's last salvo: { $tally }
        [friend] { $name }'s last salvo: { $tally }
        [named] { $name }'s last salvo: { $tally }
       *[nobody] Last: { $tally }
    }
chart-result-miss = a miss
chart-result-hit = a hit
chart-result-ship-sunk = ship sunk
chart-result-boats-sunk =
    { $count ->
        [one] boat sunk
       *[other] { $count } boats sunk
    }
chart-no-shot = No shot fired yet
chart-how-to-fire = Click a square, or use the arrows and { $key }
chart-how-to-aim = Click to aim a shot, or take it back
chart-how-to-aim-touch = Tap to aim a shot, or take it back
chart-how-to-fire-touch = Tap a square twice to fire
# A small tag on the move that the coach prefers.
chart-better = better

## The chart's panels

chart-owner-enemy = Enemy
chart-owner-you = Yours
chart-afloat = { $count } afloat
chart-owner-afloat = { $owner }: { $count } afloat
chart-ship-and-length = { $name } ({ $length })
chart-stamp-sunk = SUNK
# $owner is Enemy, Yours or a player's name.
chart-class-spoken = { $owner }, { $name }: { $afloat } of { $total } afloat
# These two stand under a large figure, which is $count or $turns.
chart-tally-shots-left =
    { $count ->
        [one] shot left
       *[other] shots left
    }
chart-tally-turns =
    { $turns ->
        [one] turn taken
       *[other] turns taken
    }
chart-working = Working out the chances…
chart-first-shot = The enemy's ships are hidden. Take your first shot.
chart-own-fleet = That is your own fleet. Fire at the large board.
chart-guide-missile-touch = Aim the missile: it strikes the 3 × 3 squares shown.
chart-guide-missile = Click a square to fire the missile: it strikes the 3 × 3 squares shown.
chart-guide-drone-row = Choose a row. The drone counts the boat squares in it.
chart-guide-drone-column = Choose a column. The drone counts the boat squares in it.
chart-guide-coordinates = Press Use to mark the shortest boat not yet found.
chart-guide-shot-touch = Your turn: tap a square to aim, and tap it again to fire.
chart-guide-shot = Your turn: click a square, or move with the arrows and press { $key }.
chart-opening = { $title }. { $progress }. Aim with the arrows
chart-aim-missile = missile { $square }
chart-aim-drone = Drone on { $line }
chart-aim-coordinates = coordinates

## Two people at the chart. $name is whoever fires, and $owner the other.

chart-fire-here = Fire at { $owner }
chart-named-first-shot = { $name } fires first, at { $owner }'s waters. Both fleets stay hidden, so nobody need look away.
chart-named-turn = { $name }, fire at { $owner }'s waters.
chart-named-own-waters = Those are { $name }'s own waters. Fire at { $owner }'s.
chart-ships-afloat =
    { $count ->
        [one] { $count } ship afloat
       *[other] { $count } ships afloat
    }

## The chart online. $name is the friend.

chart-status-firing = Firing…
chart-shot-sent = Your shot at { $square } is on its way.
chart-salvo-sent = Your salvo is on its way.
chart-fire-sent = On its way…
chart-fire-awaits-friend = Waiting for { $name }
chart-friends-turn = It is { $name }'s turn. You can aim now, and fire when it is yours.
chart-friend-fires-first = { $name } fires first. You can aim while you wait.
chart-you-fire-first = You fire first. { $name }'s ships are hidden.
chart-rematch-starter =
    { $who ->
        [you] In a rematch, you fire first.
       *[friend] In a rematch, { $name } fires first.
    }
placing-can-sail = Set sail against { $name }
placing-friend-busy = { $name } is placing ships
placing-friend-ready = { $name } is ready
placing-friend-away = { $name } is away

## Aiming a salvo

salvo-guide =
    { $count ->
        [one] You have one ship, and so one shot. Aim it, then fire.
       *[other] Aim { $count } shots, one for each of your ships. Then fire them as one.
    }
salvo-aimed = Aimed at { $squares }.
salvo-shot-aimed = Shot { $number } of { $count } is aimed at { $square }.
salvo-shot-taken-back = The shot at { $square } is taken back.
salvo-ready = The salvo is ready to fire.
salvo-full = Every shot is aimed. Fire, or choose a numbered square to take it back.
salvo-aim-all =
    { $count ->
        [one] Aim one shot
       *[other] Aim { $count } shots
    }
salvo-aim-more =
    { $count ->
        [one] Aim one more
       *[other] Aim { $count } more
    }
salvo-fire-waiting = Fire. { $task }

## The chart's buttons. The short forms are for a phone.

# $stock is chart-power-left or chart-drone-left.
chart-power = { $power }, { $stock }
chart-drone-row = Drone: row
chart-drone-column = Drone: column
chart-drone-row-short = Row
chart-drone-column-short = Column
chart-power-left = { $left } left
chart-drone-left = { $left } left, for row or column
# Between the drone's two buttons, which share its uses.
chart-drone-or = or
chart-aim-first = Aim, then fire
chart-fire = Fire
chart-fire-at = Fire at { $square }
chart-fly-drone = Scan
chart-use-coordinates = Use

## Placing a fleet

placing-title = Place your fleet
placing-title-named = { $name }, place your fleet
placing-change-rules = Change the fleet or a rule…
placing-game = { $title } · { $level }
placing-count = { $placed } of { $total } placed
placing-dock = The dock
placing-turn-ship = Turn the ship
# The same, on a phone.
placing-turn = Turn
placing-shuffle = Random
placing-clear = Clear
placing-start = Ready
placing-can-start = Start the battle
placing-can-pass = Hide it, and pass to { $name }
placing-more-first =
    { $count ->
        [one] Place { $count } more ship first
       *[other] Place { $count } more ships first
    }
placing-part-first = Move the marked ships apart first
placing-guide = Drag a ship in, and click it to turn it. { $next } takes the next, and arrows move it.
placing-guide-online = { $rules }. { $guide }
placing-guide-short = Drag a ship in, and click it to turn it.
placing-guide-touch = Drag a ship in, and tap it to turn it.
placing-no-overlap = Ships may touch, but not overlap.
placing-span = { $from } to { $to }
placing-overlaps = Overlaps the { $name }
placing-touches = Touches the { $name }
placing-keep-clear = Ships may not touch, even at a corner.
placing-waiting = { $count } waiting
placing-in-hand = in hand
placing-all-placed = placed
placing-mooring = { $name }: { $status }
placing-ship-in-dock = { $name }, in the dock
placing-ship-on-board = { $name }, { $berth }
placing-ship-overlapping = { $name }, { $berth }, overlapping
placing-progress = { $title }: { $placed } of { $total } placed.
placing-ship-touching = { $name }, { $berth }, touching another ship
# In place of a ship's squares, which a friend must not hear.
placing-somewhere = on the board
placing-discreet = Your friend may hear, so no square is spoken until you press { $key }.
placing-tell-squares = Speak the squares of my ships
placing-keep-quiet = Keep the squares of my ships quiet
placing-squares-told = Squares are now spoken.
placing-squares-quiet = Squares are no longer spoken.
placing-ready-for-two = { $key }: { $step }.
placing-in-dock = In the dock: { $ships }.
placing-keys = { $next } takes the next ship, the arrows move it, and { $shuffle } places them all at random.
placing-ready = { $key } starts the battle.

## The sea games in the terminal

terminal-chart-key = {"."} water   {"o"} miss   {"x"} hit   {"#"} wreck   {"S"} ship
terminal-chart-key-with-clear = {"."} water   {"o"} miss   {"x"} hit   {"#"} wreck   {"S"} ship   {"-"} clear, beside a wreck
# The lengths follow these three.
terminal-sea-your-afloat = Your lengths afloat:
terminal-sea-named-afloat = { $name }'s lengths afloat:
terminal-sea-enemy-afloat = Enemy lengths afloat:
terminal-sea-uses-left = Uses left: { $stocks }
terminal-sea-missiles-left = {"missile"} { $left }
terminal-sea-drones-left = {"drone"} { $left }
terminal-sea-coordinates-left = {"coordinates"} { $left }
terminal-sea-reason = Computer: "{ $reason }"
terminal-sea-move = { $progress }. A square, {"hint"}, {"print"}, {"help"}, {"menu"} or {"quit"}:
terminal-sea-move-or-power = { $progress }. x,y, {"missile"}, {"drone"}, {"coordinates"}, {"hint"}, {"print"}, {"help"}, {"menu"} or {"quit"}:
terminal-sea-salvo =
    { $count ->
        [one] { $progress }. A square, {"hint"}, {"print"}, {"help"}, {"menu"} or {"quit"}:
       *[other] { $progress }. { $count } squares, {"hint"}, {"print"}, {"help"}, {"menu"} or {"quit"}:
    }
terminal-salvo-how = A salvo has a shot for each of your ships afloat. Type all its squares on one line, such as {"B2 E5 H8"}, or aim them one at a time.
terminal-salvo-more = Aimed at { $squares }. { $count } more, or {"undo"}, {"clear"}, {"print"}:
terminal-salvo-ready = Aimed at { $squares }. Enter fires, or {"undo"}, {"clear"}, {"print"}:
terminal-salvo-short =
    { $count ->
        [one] The salvo needs { $count } more square.
       *[other] The salvo needs { $count } more squares.
    }
terminal-salvo-nothing = No shot is aimed, and a salvo that has been fired cannot be taken back.
terminal-salvo-not-aimed = No shot is aimed at { $square }.
terminal-sea-missile-target = The missile's target, x,y:
terminal-sea-drone-course = Scan a row ({"r"}) or a column ({"c"}):
terminal-sea-drone-line = Which one, 0 to { $last }:
terminal-placing-how = Place each ship by its two ends, such as {"A1-F1"}. Or type {"random"} ({"r"}) to place them all afresh, {"undo"} ({"u"}) or {"clear"} ({"c"}).
terminal-placing-apart = Ships may not touch, even at a corner. A {"-"} marks the water kept clear.
terminal-placing-ship =
    { $length ->
        [one] { $name }, { $length } square [{"random"}]:
       *[other] { $name }, { $length } squares [{"random"}]:
    }
terminal-placing-start = Press Enter to start, or {"r"}, {"u"}, {"c"}:
terminal-placing-complete = The fleet is placed. Press Enter, or type {"random"}, {"undo"} or {"clear"}.
terminal-placing-wrong-length =
    { $typed ->
        [one] { $berth } is { $typed } square long, and this ship is { $length }.
       *[other] { $berth } is { $typed } squares long, and this ship is { $length }.
    }
