### Card Trick in English. Every message is a whole sentence, label or cause.

## The shell

product = Card Trick
language-name = English
title = { $page } · Card Trick
tabs = Main
tab-table = Table
tab-play = Play
tab-learn = Learn
tab-odds = Odds
tab-code = Code
settings = Settings
help = Help
close = Close
dismiss = Dismiss
language = Language
translation-credit = English is the original. Whatever a translation lacks is shown in English.
language-not-loaded = { $language } could not be loaded. Check the connection.
try-again = Try again
theme = Theme
theme-system = System
theme-light = Light
theme-dark = Dark
theme-projector = Projector
numbering = Number cards and positions
numbering-zero = From 0
numbering-one = From 1
faces = Show cards as
faces-off = Numbers
faces-on = Playing cards
faces-why = With playing cards, the positions take the same names. The lesson, and a deck of more than 52, always use numbers.
sound = Sound and vibration
stored = Stored in this browser
stored-what = Your stars, games, code and these preferences. Nothing leaves this device, but a progress file can take all except the preferences to another.
progress-save = Save progress
progress-open = Open progress…
progress-merged = The file’s stars, games and code have joined yours. Where both had a result, the better one stays.
progress-drafts-commented = Where both had code, the file’s is now below yours, as comments.
progress-foreign = It is not a progress file of Card Trick.
progress-newer = It has version { $version } of the format, from a newer Card Trick. Open it there.
progress-malformed = It is damaged or cut short, at line { $line }.
progress-unknown-entry = It is damaged: the entry “{ $entry }” makes no sense.
reset = Reset…
reset-sure = Forget every star and every preference? This can’t be undone.
reset-keep = Keep them
reset-confirm = Forget them
reset-done = Your results and preferences are forgotten.
unsaved-preferences = This browser isn’t saving anything, so these preferences last only until the page closes.
unsaved-results = This browser’s storage is full or blocked, so your stars and attempts last only until the page closes.
unsaved-deck = This browser’s storage is full or blocked. Copy this text somewhere if you want to keep it.
unsaved-draft = Your code could not be saved: this browser’s storage is full or blocked. It will be lost when the page closes.
save-draft = Save it as a file
help-swaps = The cards lie face up in a row. The first player looks at them, and may swap a few pairs.
help-turn-over = The cards are turned face down, and only then is a target named.
help-flips = The second player, who has seen nothing, has a few flips to turn the target up.
help-numbers = A card’s value is written on it. Its position is printed on the table below it. Both count from { $first }.
help-secret = How is it done? The Learn tab explains it, and so does “Show me how” after the trick.
help-rings = A card’s value points to the position with that number. Follow those arrows, and you go round a ring.
help-play-duel = In a duel, you and the solver or a friend take turns to cut the rings of one deck.
help-play-daily = The deal of the day is the same for everyone. The first game that you finish is your result.
help-play-practice = The three challenges each train one part of the trick.
help-duel-moving = To move, pick two cards, or swipe across a ring. After the first pick, the others show what they would take. A cut is safe if it leaves no ring that can be taken whole.
help-challenge = A challenge is a few rounds of one part of this trick. The sentence under the cards says what to do, and Hint helps.
help-learn = Learn explains the trick one step at a time. The sentence under the picture says what to do next.
help-odds-question = Odds shows how often a shuffled deck lets every card be found, with S swaps and T flips.
help-odds-map = Pick a cell of the map to choose S and T. Darker cells are more likely to be won.
help-odds-experiment = Deal shuffles many decks and counts the wins, so that you can check the exact chance.
help-code-write = Write swapCards for the first player and guessCard for the second, one goal at a time.
help-code-run = Run plays one deck. Step through it by move, or in Python by line.
help-code-judge = Judge tries about 3,000 decks, and opens one that your players lose.
help-class = Students join on their phones with the code on this screen, and each hunts for their own card. You lead them through the lesson, one part at a time.
keys = Keys
keys-forward = → or Page Down
keys-back = ← or Page Up
keys-ends = Home, End
keys-ends-do = Go to the start or the end
keys-toggle = Space
keys-toggle-do = Play or pause
keys-next = Enter
keys-next-do = Take the next step on offer, such as Name a card or Skip
keys-row = Tab to the row
keys-row-do = The arrows move between cards, and Enter picks one
keys-help = ?

## Sharing

share = Share
share-what = Share what
share-link = Link
share-moment = This moment
share-moment-why = The link opens exactly what you see now, with every move made so far.
share-settings = These settings
share-settings-why = The link opens this cell of the map. It holds the seed too, so the experiment gives everyone the same counts.
share-class = Class link
share-class-why = Everyone gets this deck, face down, and picks their own number as the target. A show of hands then reveals that the hunts tend to succeed or fail together. Try it with the “100 prisoners” deck, and “Flips by” set to You.
share-challenge = This challenge
share-challenge-why = Everyone who opens the link gets the same deals as you, from the first round.
share-duel = This deal
share-duel-why = A friend starts from the same cards, against the same opponent.
share-turn = The next move
share-turn-why = Send this to the other player. They move, and send their link back.
share-result = My result
share-result-why = It says how you did, and gives away no move.
share-slide = For a slide
share-slide-why = The link opens this in presenting mode, with nothing around it. It can be the address of an iframe.
share-page = This page
share-page-why = The link opens this page from its start.
share-local = This copy of Card Trick is on your device only, so other people can’t open this link by clicking it. They can paste it under Share in a copy of their own.
paste = Open a link from another copy
paste-open = Open
paste-not-a-link = That is not a Card Trick link: those have a part that starts with #/.
copied = Copied
copy-again = Copy again
copy-link = Copy the link
copy-by-hand = The browser won’t let this page copy. The text is selected: copy it with Ctrl+C, or press and hold.
copy-secret = What was copied isn’t shown, since it would give the game away.
copy-secret-failed = The browser won’t let this page copy, and showing the text would give the game away. Come back once the game is over, or copy the address bar.
qr-code = The link as a QR code
qr-too-long = This link is too long for a QR code.
class-choose = The whole class has this same deck. Name your own number, such as your place in the register, as your target.
class-method = Start at position { $position }, and always go on to the position named by the card you turn up.
class-compare = Now compare: hands up, everyone who found their number.

## The classroom

classroom = Classroom
present = Present
present-why = Fills the screen with the cards, the narration and the counters. A clicker or the arrow keys step; Escape leaves.
present-leave = Stop presenting
pseudocode = Pseudocode
pseudocode-why = Shows the two players’ programs beside the Table, with the current line lit.
picture = Save as SVG
picture-why = The row and the rings that are on show, as a picture for slides.
animation = Save as GIF
animation-why = The game on show, step by step, as an animation that plays in PowerPoint and Google Slides.
animation-making = Drawing the animation…
film-target = Find { $card }
animation-failed = The browser could not draw the animation.
cancel = Cancel
offline = Save an offline copy
offline-why = One file with everything in it. It opens by double-click, with no network.
offline-keeps-game = Open it on what is on show now
offline-failed = The copy could not be fetched. Check the connection, and try again.
print = Print
worksheet = Worksheet
worksheet-why = Five decks for pencil and paper, with an answer key.
worksheet-how = Each seed gives other decks. The answer key prints on a page of its own.
worksheet-title = Card Trick: rings and swaps
worksheet-name = Name
worksheet-seed = Seed { $seed }
worksheet-task = Each card points to the position with its number. For each deck, write out its rings: (1 → 6 → 2) goes from position 1 to 6, to 2 and back to 1. Next, choose the fewest swaps that leave no ring longer than the flips. Last, list the flips that find the target.
worksheet-key = Answer key
worksheet-key-note = A ring may start anywhere. Other swaps are right too, if they are no more in number and leave no ring too long; the flips then differ. Each flip is a position, then its card.
worksheet-problem = Find { $card } in { $flips } flips.
worksheet-cycles = Rings
worksheet-swaps = Swaps
worksheet-flips = Flips
worksheet-cycle = ({ $positions })
mat = Card mat
mat-why = Named places to lay a real pack on.
mat-how = Print at 100 % and lay the sheets in order, with one card in each box. A card names the place to go to next: the queen of clubs sends you to the Q♣ place. For 13 places, use only the clubs.
mat-place = Position { $position }
code-first = First player
code-list-cycles = follow the arrows to list the rings
code-while-long = while a ring is longer than T, and a swap is left:
code-swap = swap two of its cards, to cut off at most T
code-turn-over = turn the cards over
code-second = Second player
code-hear-target = hear the target
code-first-flip = card ← flip(position target)
code-while-missing = while card isn’t the target, and a flip is left:
code-next-flip = card ← flip(position card)
code-verdict = win if card = target

## Your own deck

deck = Deck…
deck-title = Your own deck
deck-how = Type or paste the cards from left to right, as numbers or as names. Grader input works too.
deck-example = 3 0 2 1    or    AS 10h Q♥ 2c
deck-preview = The cards as read, from left to right
deck-use = Use this deck
deck-use-last = Use my last deck
deck-open = Open a file…
deck-copy-task = Copy this game as grader input
deck-copy-bare = Copy this game’s deck
deck-too-many = This deck has { $cards } cards, and the row shows up to { $most }.
deck-file-refused = The file “{ $file }” was not used.
file-too-large = It is larger than the limit of { $limit } MiB.
deck-unreadable = The browser could not read it.
presets = Or start from one of these
preset-eight-cards = Eight cards
preset-one-swap = One swap and 26 flips
preset-one-cycle = The single ring of 52
preset-reversed = Reversed
preset-full-sort = A full sort
preset-prisoners = 100 prisoners
preset-sample = The task’s sample

## Play: the menu and the rounds

menu-stars = A duel won with no help earns three stars, and so does the best play in practice. A hint or a take-back leaves two at most, and being shown a move leaves one.
menu-practice = Practice
continue = Continue: { $title }, level { $level }
level-title = { $title }: level { $level }
level-under-way = under way
attempt-resumed = You are back where you left off.
start-again = Start again
attempt-full = This attempt has reached the limit of { $most } moves, and can take no more.
practice = This is practice. Nothing is saved.
practice-early = This day has not come yet, so its deal is only practice.
practice-result = Your result
practice-game = Your game
level-cards = { $cards } cards
level-flips = { $flips } flips
level-one-deck = beat it from memory
level-pen = no rings, only a pen
level-sabotage = { $yours ->
        [one] one swap
       *[other] { $yours } swaps
    }
stars = { $stars } of 3 stars
all-challenges = All games
progress = Round { $round } of { $rounds }, with { $won } won
progress-flips = Flips: you { $cost }, solver { $par }
round-won = Round won
round-lost = Round lost
round-done = Done
next-round = Next round
see-results = See the results
concede = End the attempt
skip = Skip
call = Can’t be stumped
tool = Tool
tool-pen = Pen
tool-swap = Swap
solver-found = The solver found { $card }.
solver-missed = The solver missed { $card }.
ask-nudge = Hint
ask-idea = Bigger hint
ask-move = Show a move
hint-flip = Flip position { $position }.
hint-swap = Swap positions { $a } and { $b }.
hint-name = Name the card { $card }.
hint-naming = Look for a ring that is still too long: the solver misses every card on it.
hint-undo = You can’t win from here: undo your last swap.
hint-done = That’s enough: press Done.
hint-call = However you swap, the solver wins this deal: press “Can’t be stumped”.
play-premise = A hunt walks round a ring, and the solver has only { $flips } flips.

## The duel. $who is 0 for the person, 1 for the solver, and 2 and 3 for two people.

duel = The duel
duel-premise = Take turns to cut the rings of one deck. Short pieces are yours, and most cards win.
duel-play = Play { $rival }
duel-continue = Continue your duel
duel-again = New deal
duel-opponents = Opponents
duel-two-people = Two players
duel-send = Send the link
duel-title = Duel with { $rival }
duel-title-daily = { $day }: { $rival }
duel-limit = Cut off { $limit } or fewer to take them
duel-take-back = Take back
rival-hasty = Hasty
rival-greedy = Greedy
rival-careful = Careful
rival-cunning = Cunning
rival-perfect = Perfect
habit-hasty = sees only the longest ring
habit-greedy = always takes the most
habit-careful = thinks of your reply
habit-cunning = looks four moves ahead
habit-perfect = never makes a mistake
duel-side = { $who ->
        [0] You
        [1] Solver
        [2] Player 1
       *[3] Player 2
    }
duel-cut = { $who ->
        [0] You
        [1] The solver
        [2] Player 1
       *[3] Player 2
    } cut { $length } into { $piece } and { $rest }, and took { $taken ->
        [0] nothing
       *[other] { $taken }
    }.
because-longest = It went for the longest ring, and looked at no other.
because-greedy = That was the most that it could take at once.
because-later = It passed up { $most }, to get more back later.
because-safe = It passed up { $most }, to leave you no ring that can be taken whole.
because-no-better = It leaves a ring that can be taken whole, since it saw nothing better.
because-most-and-safe = That was the most on offer, and leaves no ring that can be taken whole.
duel-solver-starts = The solver starts.
duel-turn = { $who ->
        [0] Your
        [1] The solver’s
        [2] Player 1’s
       *[3] Player 2’s
    } turn.
duel-rules = { $who ->
        [0] Your
        [1] The solver’s
        [2] Player 1’s
       *[3] Player 2’s
    } turn: swap two cards of one ring to cut it. Any piece of { $limit } or fewer goes to whoever cut it, and most cards win.
duel-turn-by-link = { $who ->
        [2] Player 1’s
       *[3] Player 2’s
    } turn. If you were sent this link, that is you: move, and then send the link back.
duel-rules-title = The rules
duel-rule-cut = Take turns to swap two cards of one ring. That cuts it in two.
duel-rule-take = If you cut off { $limit } cards or fewer, you take them.
duel-rule-win = When no ring is left, more cards win.
duel-teach-cut = Swap two cards of one ring, and it falls in two. A piece of { $limit } or fewer is yours. Try it: pick the marked positions, { $a } and { $b }.
duel-teach-whole = Now cut the ring of { $length } so that neither piece has more than { $limit }, and all of it is yours.
duel-teach-beware = Pick a card, and the others show what they would take. Beware: a ring of { $double } or fewer can be taken whole.
duel-refused-same = Pick two different cards.
duel-refused-across = Positions { $a } and { $b } are on different rings, so swapping them would join the two. Pick both from one ring.
duel-refused-short = Position { $position } is out of play: its ring has { $limit } cards or fewer. Pick from a longer one.
duel-nudge = A ring of { $double } or fewer can be taken whole. Who will have to leave one?
duel-idea-take = Work on the ring of { $length }, and take all that you can.
duel-idea-wait = Work on the ring of { $length }, but don’t go for the most cards now.
duel-move = Swap { $a } and { $b }, which cuts their ring into { $piece } and { $rest }.
duel-winner = { $who ->
        [0] You win
        [1] The solver wins
        [2] Player 1 wins
       *[3] Player 2 wins
    }
duel-no-winner = A draw
duel-won = { $who ->
        [0] You win
        [1] The solver wins
        [2] Player 1 wins
       *[3] Player 2 wins
    } by { $more } to { $fewer }
duel-drawn = A draw, with { $more } each
duel-over = { $result }.
duel-no-rings = This deck has no ring longer than { $limit }, so there is nothing to cut: a draw.
duel-for-three-stars = Three stars take a win with no help.

review = Review
review-close = Close the review
review-play-on = Play on from here
review-graph = Who would win with best play, after each move
review-deal = deal
review-move = Move { $number }: { $outlook }
review-ahead = { $who ->
        [0] you are
        [1] the solver is
        [2] player 1 is
       *[3] player 2 is
    } winning by { $cards }
review-level = heading for a draw
review-lines = If both play best after this move, they take:
review-played = This move
review-instead = Better
idea-hasty = To beat Hasty, take the most that you can: a ring of { $double } or fewer can be taken whole.
idea-greedy = To beat Greedy, leave it no ring of { $double } or fewer, since it takes that whole.
idea-careful = To beat Careful, count its best reply: taking fewer cards now can leave it less.
idea-cunning = To beat Cunning, look past its reply: whoever runs out of safe cuts must give away a whole ring.
idea-perfect = To beat Perfect, count the safe cuts in all the rings from the start, so that it runs out first.
review-best = No move was better.
review-slip = { $cards ->
        [one] That cost a card
       *[other] That cost { $cards } cards
    }, but didn’t change the result.
review-blunder = That let a better result slip away.
review-decisive = This move decided the game.
review-better = Better: swap { $a } and { $b }, to cut { $length } into { $piece } and { $rest }.
flaw-missed = A whole ring of { $length } was there to be taken.
flaw-left = It left a ring of { $length } to be taken whole.
flaw-later = Safe cuts then run out at the wrong time: the other side takes { $given } cards in whole rings, and not { $needed }.
flaw-fewer = Later cuts then take fewer cards.

daily = Deal of the day
daily-today = { $day }, against { $rival }. It is the same for everyone, and gets harder through the week.
daily-play = Play today’s deal
daily-return = Open today’s deal
daily-share = Share the result
daily-streak = Streak: { $streak ->
        [one] one day
       *[other] { $streak } days
    }
daily-earlier = Earlier days
daily-this-week = This week only
daily-month-before = The month before
daily-month-after = The month after
daily-day-won = { $day }: { $stars } of 3 stars
daily-day-unfinished = { $day }: unfinished
daily-finish = Finish the deal of { $day }
daily-day-played = { $day }: played, not won
boast-title = Card Trick { $date }, level { $level }
boast-won = Won { $yours }–{ $theirs } { $stars }
boast-drawn = Drew { $yours }–{ $theirs }
boast-lost = Lost { $yours }–{ $theirs }
boast-moves = My moves: { $marks } (● best, ◐ slip, ○ blunder)

## The class: its parts, and the projector

class-title = Class
class-run = Run a class
class-run-why = Every student hunts on their own phone, and the projector shows them winning and losing together.
class-join-why = For students: type the code on the projector, or go back to your room.
class-rehearse = Rehearse
class-rehearse-why = The same lesson with simulated students. It needs no server.
class-rehearsal = Rehearsal: the students are simulated
class-student = Student { $label }
class-solver = Solver
class-no-code = In a real class, the QR code is here.
class-no-server = A live class needs the teacher’s server, and this copy of the page has none. Use the link that the server prints, or the code on the projector.
class-connecting = Connecting…
class-lost = The connection is lost. Trying again; nothing that was counted is lost.
part-lobby = Lobby
part-predict = Predict
part-guess = Guess
part-together = Together
part-follow = Follow
part-swap = Swap
part-again = Again
part-finale = Finale
part-ticket = Exit ticket
slide-lobby = Can every one of us find our card?
slide-guess = Find your card, any way you like
slide-together = This time, follow the cards
slide-follow = Was that luck?
slide-stand-up = Stand up if you failed
slide-swap = One swap. Where would you cut?
slide-cut = One swap cuts the ring in two
slide-again = The same deck, after one swap
slide-finale = What were our chances?
class-scan = Scan the code, or go to
class-address = This computer’s address
class-unreachable = Only this computer can open this address.
class-nobody = Nobody has got in yet. Phones must be on this computer’s Wi-Fi, and its firewall must let them in. If the school’s network keeps devices apart, run a show of hands from a hosted copy.
class-joined = { $students ->
        [0] Nobody is here yet.
        [one] One student is here.
       *[other] { $students } students are here.
    }
class-locked = The room is locked
class-premise = One shuffled deck, face down. Each of us has a card to find, and may turn up half of them.
class-question = What is the chance that all of us find our card?
class-a-third = About 1 in 3
class-vote = Vote on your phone.
class-voted = of { $all } have voted
class-vote-kept = The answer comes at the end.
class-guessing = You have { $flips } flips. The class wins only if everyone finds their card.
class-guessed = With { $flips } flips among { $cards } cards, about half find theirs. All of us at once would be like every one of us tossing heads.
class-following = Start at your own number, and go where each card points. You have { $flips } flips.
class-together-won = Nobody had an extra flip, and nobody helped.
class-who-failed = Who failed, and what do they have in common?
class-long-ring = You are all on one ring. It has { $longest } cards, too many for { $flips } flips.
class-short-rings = The longest ring has { $longest } cards, so { $flips } flips get everyone round.
class-unfinished = Unfinished: { $unfinished }.
class-chosen = This deck was chosen, not shuffled.
class-chosen-to-win = This deck was chosen to win.
class-chosen-to-lose = This deck was chosen to lose.
class-found = of { $all } found theirs
class-spare = The solver hunts { $spare ->
        [one] one spare number
       *[other] { $spare } spare numbers
    }.
class-all-win = Everybody wins
class-all-would-win = Everybody would win
class-all-lose = The class loses
class-last-find = { $name } finds the last card.
class-climax = One swap, and { $all } of { $all }.
class-mend = A ring of { $longest } is too long for { $flips } flips. Which one swap mends it?
class-proposed = of { $all } have proposed
class-mended = Swapping { $a } and { $b } cuts it in two, and now no ring is longer than { $flips }.
class-not-mended = Swapping { $a } and { $b } leaves a ring of { $longest }, which is too long.
finale-premise = Each is the chance that all { $hunters } find their card, in a shuffled deck.
finale-guessing = Guessing
finale-following = Following the cards
finale-swap = After one swap
finale-one-in = 1 in { $odds }
finale-about-one-in = About 1 in { $odds }
finale-always = Always
finale-guessing-why = { $flips } in { $cards } for each of us, { $hunters } times over
finale-following-why = In { $chance } of shuffles, no ring is longer than { $flips }
finale-swap-why = Only one ring can be longer than { $flips }, and a swap halves it
finale-vote = We voted
finale-moral = A deck is made of rings, and a swap cuts one in two.
class-ticket = Answer the { $count } questions on your phone.
class-answered = of { $all } have handed in
class-play-again = Play again
class-next = Next: { $part }
class-show-votes = Show the votes
class-end-hunt = End the hunt
class-untangle = Untangle the links
class-best-swap = Make the best swap
class-another-swap = Try another swap
class-reveal = Reveal: { $way }
class-review = Go through question { $number }
class-show-answer = Show the answer
class-leave = Leave the projector
class-full-screen = Full screen
class-invite = Show the QR code
class-hide-invitation = Hide the QR code
class-teachers-view = Teacher’s view
class-claim = { $name } asks for their seat back, from another browser.
class-claim-grant = Give it back
class-claim-refuse = Refuse

## The class: the teacher's view

class-parts = Parts of the lesson
class-open-projector = Projector
class-on-projector = On the projector
class-vote-again = Vote again
class-new-deck = New deck
class-proposals = The class’s proposals
class-supporters = { $supporters ->
        [one] one student
       *[other] { $supporters } students
    }
class-swap-works = Works
class-swap-fails = Doesn’t work
class-waiting-for = Waiting for { $count }
class-flips-so-far = { $name }: { $flips ->
        [0] not started
        [one] one flip
       *[other] { $flips } flips
    }
class-absent = Absent: { $count }
class-clear-absent = Clear the absent
class-hide-names = Hide names
class-lock = Lock the room
class-name = The class’s name
class-phone = A student’s phone
class-results = Results
class-column-name = Name
class-found-in = Flip { $flips }
class-unfinished-at = Unfinished ({ $flips })
class-remove = Remove { $name }
class-is-removed = Removed
class-save = Save results
class-end-ask = { $classes ->
        [one] End class…
       *[other] End { $classes } classes…
    }
class-end-why = This deletes the names and the answers for good. Save the results first, if you want them.
class-size = { $students ->
        [one] one student
       *[other] { $students } students
    }
class-end = End and delete
class-notes = Talking points
class-notes-time = { $part }: about { $minutes } minutes
notes-lobby = Students scan the code and type a name.
notes-lobby-say = Say: we are prisoners, and we go free only if every one of us finds their own card.
notes-lobby-tip = The clicker works in either window, and Back undoes any press. Latecomers can join at any time.
notes-predict = They vote on the chance that all succeed.
notes-predict-say = Ask: what is the chance for one of us? For two of us?
notes-predict-tip = Don’t tell yet. The vote comes back in the finale.
notes-guess = Each hunts their own number, and about half find it.
notes-guess-say = Ask: could any plan make one person luckier? None can.
notes-guess-tip = The hunt ends when all have finished. Don’t wait for the last one.
notes-together = They follow the cards, and every one of them wins.
notes-together-say = Say: go to the position with your number. The card there says where to go next.
notes-together-tip = Count aloud with the projector, and wait for the last student. This deck is chosen to win.
notes-follow = In another deck many fail, and all of those are on one ring.
notes-follow-say = Ask those who won how many flips they took. Then untangle the links, and have those who failed stand up.
notes-follow-tip = The first deck is chosen to lose. Each new deck is a plain shuffle.
notes-swap = They see the rings, and propose one swap.
notes-swap-say = Ask: what does a swap within one ring do? And one across two rings?
notes-swap-tip = Try a proposal that fails first. The clicker makes the most popular one that works, or else the solver’s.
notes-again = They hunt in the mended deck, and everybody wins.
notes-again-say = Say: those who are standing, sit down when you find your card.
notes-again-tip = Wait for the last find, which takes the whole screen.
notes-finale = The three chances appear side by side, over their vote.
notes-finale-say = Ask: following the cards makes nobody luckier, so what has changed? We now win and lose together.
notes-finale-tip = Ask for a guess before each reveal. In general, S swaps and T flips are enough for (S + 1) × T cards.
notes-ticket = They answer three questions, and you go through each.
notes-ticket-say = Ask someone to defend the commonest wrong answer, before the projector plays it out.
notes-ticket-tip = Save the results before you end the class, which deletes them.
notes-hands-lobby = Students scan the code and tap their number in the register.
notes-hands-lobby-tip = On the projector, tap the numbers of those who are absent. Someone with no phone takes turns on a neighbour’s, by changing its number.
notes-hands-count = Students type the code to go on. Count their hands, and tap the count in.
notes-hands-hunt = Students type the code and hunt. When they have finished, the next click plays out every hunt on the projector.
notes-hands-swap = Students call out a swap. Pick its two beads on the projector, or let the clicker make the solver’s.
notes-hands-ticket = The code gives each student questions of their own, and then a link to send you. Paste the links under Mark the tickets.

## The class: starting one

guide-premise = Each student hunts their own number in one deck, they lose together, and after one swap they all win.
guide-start-live = Start a class
guide-start-hands = Start a show of hands
guide-resume-hands = Go back to your last show of hands
guide-others-live = Where phones can’t reach this server, any hosted copy of Card Trick runs the same lesson by a show of hands.
guide-others-hands = This way needs nothing but phones with a browser; for live results, use a staff link to your school’s server, or run the Card Trick program on your own laptop.
guide-others-file = Phones can’t open a file on your computer, so for a real class use a hosted copy of Card Trick, your school’s server, or the program on your own laptop.
guide-download = Download the program
guide-with-phones = 45 minutes, with phones
guide-without-phones = 45 minutes, with the projector alone
guide-minutes = { $minutes } min
plan-perform = Perform it
plan-perform-what = Let a student name a card. It turns up. Ask how, and don’t tell.
plan-rings = From guessing to rings
plan-rings-what = The first chapter, up to 52 cards. Take a vote before each click.
plan-worksheet-what = In pairs. Quick pairs can try the duel.
plan-rule-what = Count the swaps, and find the rule for them.
plan-prisoners-what = Guessers against followers, on the same shuffle.
plan-ticket-what = Five practice questions.
classes = My classes
classes-none = You have started no class yet.
classes-date = Date
classes-students = Students
classes-right = { $share } right
classes-tick = Select { $name }
classes-own-link = Use another browser
classes-others = Show the classes that this browser has under another link
classes-own-link-why = This link opens your classes in any browser. Keep it somewhere safe, and give it to nobody.
classes-sign-out = Sign out
classes-sign-out-ask = Sign out…
classes-sign-out-why = Whoever uses this browser can open your classes until you sign out. Keep this link first, since it is your way back in.
classes-sign-out-others = This browser also has classes under another link, and will forget that link too.

## The class: a student's phone

join = Join
join-title = Join a class
join-room = Room { $room }
join-code = The code on the projector
join-name = Your name
join-not-a-code = A code has five letters, and no vowels or digits.
join-another = Type a code
join-name-taken = { $name } has joined already. Is that you?
join-same-person = Yes: ask for my seat back
join-another-person = No: we have the same name
join-awaiting = Ask the teacher to give you your seat back.
join-turned-down = You weren’t given that seat.
join-moved = Your seat has moved to another browser.
class-removed = The teacher has removed you from the room.
phone-waiting = Waiting for the server…
phone-teacher-away = The teacher’s page is closed. Your work is kept.
share-join-why = Students open this to join the room.
link-not-a-room = In the link, “room” is “{ $word }”, and a room’s code has five letters and no vowels.
phone-welcome = You’re in. Look for your name on the projector.
phone-look-up = Look at the projector.
phone-voted = Counted. You can still change your mind.
phone-guess = Your card is { $card }. Turn up any cards you like.
phone-start = Your card is { $card }. Start at position { $next }, which matches it.
phone-go-on = That was { $last }, so go to position { $next }.
phone-won = Found
phone-lost = Not found
phone-found = You found { $card } in { $flips ->
        [one] one flip
       *[other] { $flips } flips
    }.
phone-missed = Your flips ran out before { $card } turned up.
phone-stopped = The hunt is over.
phone-propose = Pick two to propose a swap.
phone-proposed = You propose { $a } and { $b }. You can pick another pair.
phone-handed-in = Handed in. The answers come on the projector.
phone-right = Right: { $right }
phone-wrong = You said { $given }, and it is { $right }
phone-unanswered = It is { $right }
denied-no-name = Type a name first.
denied-long-name = A name can have up to { $most } characters.
denied-locked = The teacher has locked this room.
denied-full = This room is full: it holds { $most } students.
denied-late = The class has moved on, so that didn’t count.
denied-off-trail = Follow the cards: go to position { $position }. That cost nothing.
denied-unreadable = The server couldn’t make sense of that.
denied-no-room = There is no room with this code. It may be mistyped, or the class has ended.
denied-ended = The class has ended, and its names and answers are deleted.
denied-key = Only a teacher can run a class on this server. Open the teacher’s link that it printed, or its staff link.
denied-not-yours = That isn’t yours to do.
denied-rooms = This server has its limit of { $most } rooms. End one first.
denied-guesses = Too many wrong codes have come from this network. Wait a moment, or scan the QR code.
denied-tabs = This class is open in too many of your tabs. Close one.
denied-fast = That was more than { $most } messages a second. Connecting again.
denied-long = A message can have up to { $most } KB.
denied-version = This page is from another version than the server. Reload it.
denied-not-saved = The server can’t save, so that didn’t count. Its disk may be full: free some space, and try again.
denied-name-taken = Someone in the room has that name already.

## The class: a show of hands

hands-register = Students in the register
hands-lobby = Scan the code, and tap your number in the register. The teacher taps those who are absent.
hands-mark-absent = Student { $number } is absent
hands-pick-number = Tap your number in the register
hands-share-phone = To share this phone, take turns, and tap the number at the top to change it.
hands-welcome = You’re in. When the projector shows a code, type it below.
hands-code = Code
hands-next-code = Next code
hands-go = Go
hands-not-digits = A code has { $digits } digits.
hands-unknown-code = That is not the code on the projector. Check each digit. If they are right, scan the QR code again.
hands-vote = Type the code, choose an answer, and raise your hand when it is called.
hands-voted = Raise your hand when the teacher calls this answer.
hands-guess = Then raise your hand if you found yours.
hands-found = Hands up: found
hands-show = Show the result
hands-playing = The deck alone says how each hunt goes.
hands-proposed = You propose { $a } and { $b }. Call it out.
hands-ticket = Type the code, answer your own questions, and send the teacher the link that you get.
hands-mark-tickets = Mark the tickets

## The exit ticket, and homework

ticket-flips = You hunt { $card }. Start at position { $start }, and follow the cards. How many flips does it take?
ticket-fail = { $cards } students follow the cards in this deck, with { $flips } flips each. How many of them fail?
ticket-swap = We swap the cards at { $a } and { $b }. How many cards does the longest ring have then?
ticket-commonest = { $students ->
        [one] One student
       *[other] { $students } students
    } answered { $wrong }: { $why }.
ticket-which = Which answer is right, and why?
ticket-tempting = A tempting answer is { $wrong }: { $why }.
ticket-flips-why = It takes { $right }, one flip for each card of its ring.
ticket-fail-why = All { $right } on the long ring fail, since each has to go the whole way round.
ticket-swap-why = The swap cuts the ring in two, and the longer piece has { $right }.
mistake-last-flip = that leaves out the last flip
mistake-start-twice = that counts the start twice
mistake-every-card = that takes the trail through every card
mistake-far-end = that counts only the cards beyond the flips
mistake-half = that is half, as in guessing
mistake-everyone = that counts the short ring too
mistake-no-change = that leaves the ring whole
mistake-two-cards = that takes the two cards out of the ring
mistake-shorter-piece = that is the shorter piece
mistake-miscounted = that is a miscount
homework = Homework
homework-why = Share one link. Students send a link back, and you get a marked table.
homework-title = Three questions, and one sentence
homework-intro = Everyone hunts their own card: start at the position with your number, and go where each card points. Your decks are your own, and this is no exam.
homework-learn = Missed the lesson? Learn the trick first.
homework-start = Start
homework-resume = Go on as { $name }
homework-why-it-works = In one sentence: why does one swap let everybody win?
homework-too-long = That has { $length } characters, and a sentence can have up to { $most }.
homework-finish = Finish, and get my link
homework-hand-in = Now send this link to your teacher
homework-hand-in-how = Your answers are in it, and nothing has been sent yet. Paste all of it into a mail, or wherever you hand in work.
homework-link = Your link to hand in
unsaved-homework = This browser’s storage is full or blocked, so this work lasts only until the page closes.
receipt-title = Work from { $name }
receipt-whole = This link is whole, and is for assignment { $assignment }. If it is your own, send it to your teacher.
receipt-add = I am the teacher: mark it
marks-title = Assignment { $assignment }
marks-new = New assignment
marks-how = Each student answers three questions on decks of their own, writes one sentence, and sends you a link. The marks stay in this browser.
marks-no-exam = This is no exam: a student can try again, type any name, or mark their own link.
marks-share = Give your students this link
marks-paste = Paste what they send back
marks-paste-how = Whole mails are fine, up to { $megabytes } MB at a time.
marks-read = Find the links
marks-too-long = That is more than { $megabytes } MB, so none of it was read. Paste it in parts.
marks-no-links = That text has no hand-in link. A student’s link has “homework?work=” in it.
marks-added = { $count ->
        [0] No work was added.
        [one] One student’s work was added.
       *[other] { $count } students’ work was added.
    }
marks-repeats = { $count ->
        [one] One link was a repeat
       *[other] { $count } links were repeats
    }, and nobody is counted twice: { $names }.
marks-other-assignment = The link from { $name } is for another assignment, and is in its table:
marks-unread = { $count ->
        [one] One link could not be read.
       *[other] { $count } links could not be read.
    }
marks-damaged = The link on line { $line } is damaged: it was cut or altered. Ask for it again.
marks-damaged-from = The link on line { $line } is damaged: it was cut or altered. It seems to be from { $name }, so ask for it again.
marks-newer = The link on line { $line } is from a newer Card Trick. Reload this page, and paste it again.
marks-count = Handed in: { $count }
marks-separator = Columns are separated by
marks-commas = Commas
marks-semicolons = Semicolons
marks-save = Save as CSV
marks-score = Score
marks-flips = 1. Flips to find a card
marks-fail = 2. How many fail
marks-swap = 3. After a swap
marks-sentence = Why it works
marks-wrong = { $given }, not { $right }
marks-namesake = Another student of this name, or another try
marks-delete-ask = Delete this assignment…
marks-delete-why = This deletes its names and answers from this browser. Save the CSV first, if you want them.
marks-delete = Delete it
link-damaged-hand-in = This hand-in link is damaged: it was cut or altered.
link-newer-hand-in = This hand-in link is from a newer Card Trick.

## Play: Find the card

find-title = Find the card
find-goal = The solver has swapped a few cards to help, and can find all five targets: match it.
find-goal-one-deck = Find five targets in one deck in fewer flips than the solver, which forgets what it saw.
find-same-deck = It is the same deck, turned down again. Have you seen this card before?
find-solvers-flips = The solver needed { $count ->
        [one] one flip
       *[other] { $count } flips
    }: { $flips }
find-same-flips = The solver makes the very same flips.
find-dead-end-missed = A win takes all five targets, so this attempt can’t be won any more.
find-dead-end-flips = Even one flip a round wouldn’t beat the solver now, so this attempt can’t be won any more.
find-nudge = Every card has a position that matches it. What might a card be telling you?
find-idea = Start at the position that matches the target. Then always go to the position named by the card you turned up.
find-nudge-one-deck = The deck never changes, and every hunt shows you more cards than you were looking for.
find-idea-one-deck = Go straight to a card that you have seen. For any other, start at the position that matches it, and follow where each card points.

## Play: Make the swaps

swaps-title = Make the swaps
swaps-goal = Swap so that the solver finds even the hardest target, three deals running.
swaps-prompt = With { $left ->
        [one] one swap
       *[other] { $left } swaps
    }, leave no ring longer than { $flips }: pick two cards, or swipe across a ring.
swaps-prompt-pen = With { $left ->
        [one] one swap
       *[other] { $left } swaps
    }, leave no ring longer than { $flips }. The pen numbers the ring of any card you pick; then change to Swap.
swaps-used = Your swaps are used. Press Done, and the solver will hunt the hardest target.
swaps-dead-end = These rings need { $need ->
        [one] one more swap
       *[other] { $need } more swaps
    }, and you have { $left ->
        [0] none
        [one] one
       *[other] { $left }
    }: undo, or press Done to end the attempt.
swaps-nudge = A swap within one ring cuts it in two. You have none to spare, so no piece may end up shorter than { $flips }.
swaps-idea = Take a ring that is too long, and swap two positions that are exactly { $flips } steps apart along it.

## Play: Stump the solver

stump-title = Stump the solver
stump-goal = On four deals running, spoil the deck so that the solver misses, or say that it can’t be stumped.
stump-prompt = { $left ->
        [0] Your swaps are used.
        [one] You have one swap to join rings with.
       *[other] You have { $left } swaps to join rings with.
    } The solver then gets { $solvers ->
        [one] one swap
       *[other] { $solvers } swaps
    } to cut every ring down to { $flips }.
stump-name = Pick a card that the solver will miss: it has made its last swap.
stump-nudge = A swap between two rings joins them. Which lengths would cost the solver an extra cut? The biggest isn’t always the best.
stump-idea = Take { $flips } off each ring’s length until { $flips } or less is left. A join costs the solver an extra swap only if the two leftovers add up to more than { $flips }.

## Play: the results

results-won = { $title }, level { $level }: you win
results-lost = { $title }, level { $level }: not this time
results-drawn = { $title }, level { $level }: a draw
results-best = The best play
next-level = Next level
play-again = Play again
summary-flips = You found { $rounds_won } of { $rounds } in { $cost ->
        [one] one flip
       *[other] { $cost } flips
    }; the solver found them all in { $par }.
summary-swaps = You won all { $rounds } deals and tried { $cost } swaps, counting undone ones; par is { $par }.
summary-sabotage = You won all { $rounds } deals. On the deals that could be stumped you tried { $cost } swaps, counting undone ones; par is { $par }.
summary-streak = You need all { $rounds } deals, and lost deal { $lost }.
summary-hints = { $hints ->
        [0] You took no hints.
        [one] You took one hint.
       *[other] You took { $hints } hints.
    }
summary-not-fewer = To win, you need fewer flips than the solver.
summary-without-hints = For three stars, play it without hints.
advice-flips = For three stars, use no more flips than the solver.
advice-remember = For three stars, go straight to every card that you have seen, and follow the cards to any other. Here that takes { $perfect } flips.
advice-no-undo = For three stars, undo no swap.
advice-no-hints-either = Take no hints either.
results-round = Round
results-round-won = { $round } won
results-round-lost = { $round } lost
results-yours = Your play
results-solvers = The solver’s play
results-replay = Replay on the Table
results-flips = { $count ->
        [0] No flips.
        [one] One flip: { $flips }
       *[other] { $count } flips: { $flips }
    }
results-swap = Swapped positions { $a } and { $b }.
results-solvers-swap = The solver swapped positions { $a } and { $b }.
results-solvers-flips = Then it flipped { $flips }
results-no-swaps = No swaps.
difference-followed = You did just what the solver does: start at the position that matches the target, and go where each card points.
difference-no-flip = You gave up before your first flip. The solver starts at the position that matches the target, and goes where each card points.
difference-stopped = You were on the solver’s path, and gave up { $short_by ->
        [one] one flip
       *[other] { $short_by } flips
    } short.
difference-start = You started at position { $yours }. The solver starts at { $solvers }, which matches the target, and goes where each card points: that path has to come round to the target.
difference-strayed = On flip { $flip } you went to position { $yours }. The solver went to { $solvers }, where the card before had pointed.
difference-remembered = You had seen this card before and the solver starts afresh, which saved you { $saved ->
        [one] one flip
       *[other] { $saved } flips
    }.
difference-forgot = You had turned this card up in round { $round }, at position { $position }. Remembering that takes one flip.
difference-clean = Every ring ended up exactly { $flips } long, with no swap wasted.
difference-unused = You stopped with swaps to spare, and left a ring of { $longest }: too long for { $flips } flips.
difference-uneven = Swap { $swap } made rings of { $one } and { $other }. With no swap to spare, each cut must take off a multiple of { $flips }.
difference-needless = Swap { $swap } cut a ring of { $length }, which was already short enough.
difference-joined = Swap { $swap } didn’t cut anything: only a swap within one ring does.
difference-stumped = Your deck needed { $need } swaps, more than the solver has.
difference-target = Your card was in a ring of { $length }, short enough to walk. Any card in the ring of { $longest } would have won.
difference-mild = Your deck needed { $need ->
        [0] no swaps
        [one] only one swap
       *[other] only { $need } swaps
    }. The best play makes it need { $best }, more than the solver has. Its first swap joins the rings of { $one } and { $other }.
difference-wrong-call = The solver could be stumped: the best play makes the deck need { $best } swaps, more than the solver has. Its first swap joins the rings of { $one } and { $other }.
difference-right-call = Right call: the best joins make this deck need only { $best ->
        [one] one swap
       *[other] { $best } swaps
    }, which the solver has.
difference-missed-call = The solver couldn’t be stumped here: the best joins make it need only { $best ->
        [one] one swap
       *[other] { $best } swaps
    }, which the solver has.

## The Table

toolbar-summary = { $cards } cards · { $swaps ->
        [one] 1 swap
       *[other] { $swaps } swaps
    } · { $flips ->
        [one] 1 flip
       *[other] { $flips } flips
    }
game-settings = Game settings
seats-summary = { $first }, { $second }
solver-plays-both = Solver plays both
solver-swaps = Solver swaps
you-swap = You swap
program-swaps = Program swaps
solver-flips = solver flips
you-flip = you flip
program-flips = program flips
settings-close = Close settings
setting-key = Key
solver-what = The solver is the computer, and can take either part.
dare = I make { $swaps } swaps. Then my partner, who saw nothing, finds any card you name in { $flips } flips.
player-sees = sees the cards
player-blind = sees nothing
perform-swap = Swap { $count }: exchange the { $one } at position { $a } with the { $other } at position { $b }.
perform-done = I have swapped them
coach-start = Start at position { $position }, which matches it, and then go where each card points.
coach-strayed = That card is off the trail, which goes on at position { $position }.
go-play = Take on the solver
setting-cards = Cards
setting-swaps = Swaps
setting-flips = Flips
setting-target = Target
setting-first = Swaps by
setting-second = Flips by
setting-rings = Rings
field-fewer = { $name }: one fewer
field-more = { $name }: one more
field-refused = { $name } must be a whole number from { $least } to { $most }. It is still { $value }.
seat-solver = Solver
seat-you = You
seat-program = Program
target-random = Random
target-chosen = Chosen
shuffle = Shuffle
badge-label = The solver
badge-always = Always wins
badge-label-alone = The solver alone
badge-would-win = Would win
badge-label-chance = Finds every target in
badge-chance = { $chance } of decks
badge-label-tiny = Chance of every target
watch-trick = Watch the trick
start = Start
name-a-card = Name a card
picker-why = Any card you like. The first player never learns which.
picker-random = Pick one at random
try-yourself = Try it yourself
show-solver = Watch the solver on this deck
show-how = Show me how
another-target = Another target
try-swaps = Allow { $need ->
        [one] one swap
       *[other] { $need } swaps
    }
new-deal = New deal
undo = Undo
finish-swapping = Done: turn them over
give-up = Give up
dealt-for-fair-play = That change would have given the cards away, so this is a new deck.
hand-over = Hand over to the second player
hand-over-why = The cards are face down, and stay hidden until the hunt is over. No hints!
hand-over-ready = I’m the second player

every-title = Try every target
every-why = The solver hunts each card in turn, with up to { $flips ->
        [one] one flip
       *[other] { $flips } flips
    }. Under each card are the flips it took, or a cross for a miss. Pick a card in the last group to play that target.
every-before = Before the swaps: { $found } of { $cards } found
every-after = { $swaps ->
        [0] With no swaps
        [one] After the swap
       *[other] After the { $swaps } swaps
    }: { $found } of { $cards } found
every-found = { $card }: found in { $flips ->
        [one] one flip
       *[other] { $flips } flips
    }
every-missed = { $card }: not found

## Learn

lesson-contents = Chapters
lesson-next = Next
lesson-show-me = Show me
lesson-deeper = Go deeper
lesson-right = Right
lesson-wrong = Not quite
lesson-restart = Back to the start
lesson-retry = Try again
lesson-answer = The answer is “{ $answer }”.
lesson-you-said = You said “{ $answer }”.
lesson-played-out = The table shows what that gives.
lesson-split = The swap cuts the ring of { $sum } into { $one } and { $other }.
lesson-joined = That swap joins { $one } and { $other } into { $sum }.

story-title = The secret
story-untangle = Untangle them
story-strayed = Look for { $position } on the table, and tap the card above it.
guess-task = Find the { $card }. You have { $flips ->
        [one] one flip left
       *[other] { $flips } flips
    }: tap a card.
guess-lucky = Found! Guessing works half the time, but there is a way that always does.
guess-unlucky = Missed. Guessing works half the time, but there is a way that always does.
arrows-start = Read each card as an arrow. The { $card } points to position { $next }. Tap the card there.
arrows-follow = The { $card } points to position { $next }.
arrows-closed = The { $card } points back to position { $next }, where you started. The arrows have closed a ring.
rings-appear = Every deck untangles into such rings of positions. Mathematicians call them cycles.
home-start = Now they are face down. To find the { $card }, start at position { $start }: tap the card there.
home-found = Found! Only the { $card } points back to { $start }, so going once round the ring must reach it.
long-start = Here is a new shuffle. Find the { $card } in the same way: start at position { $start }.
long-missed = You are out of flips. This ring has { $length } cards, and you had only { $flips } flips.
long-fix = Fix it
cut-task = The first player may swap two cards. Swipe across the long ring, or tap positions { $a } and { $b }.
cut-retry = A ring is still longer than 4.
cut-why = The two bright arrows traded ends.
cut-find = Now find the { $card } again: start at position { $start }.
cut-moral = Found! No ring is longer than your 4 flips now, so you could find any card.
cut-to-pack = Now with 52
pack-own = These are the 52 cards of the trick that you saw.
pack-any = A full pack works in the same way, with 3 swaps and 13 flips.
pack-rings = { $long ->
        [0] No ring is
        [one] One ring is
       *[other] { $long } rings are
    } too long for { $flips } flips. The first player sees that.
pack-way = Now every ring is short enough. The second player went once round this one, and found the { $card }.
pack-worst = The worst shuffle is one ring of all 52 cards, since nothing in it is cut yet.
pack-cut = Cut it { $swaps } times
pack-moral = { $swaps } cuts make { $pieces } rings of { $flips }. So { $flips } flips find any card, in any shuffle.

count-three-rings = Rings of 9, 5 and 2, and still four flips. How many swaps does this deck need?
count-three-rings-why = The 9 must become three pieces, which takes two swaps. The 5 takes one, and the 2 none.
count-moral = To count a deck’s swaps: divide each ring’s length by the flips, round up, and take one off. Then add them up.

rule-title = The rule
rule-longest = Say you have { $swaps } swaps and { $flips } flips. What is the longest ring that you could still cut short enough?
rule-longest-why = Two swaps make three pieces, and each may have 5 cards: 3 × 5 = 15.
rule-which = Now in general: n cards, S swaps and T flips. When does the trick work for every deck?
rule-sum = S + T ≥ n
rule-product = S × T ≥ n
rule-right = (S + 1) × T ≥ n
rule-moral = S swaps make S + 1 pieces of up to T cards each. So the trick always works when (S + 1) × T ≥ n.

prisoners-title = The 100 prisoners
prisoners-story = A famous puzzle: the numbers of 100 prisoners are shuffled into 100 drawers. Each prisoner, alone, may open 50. They all go free only if every one finds their own number.
prisoners-predict = They may agree on a plan, but nobody swaps anything. With the best plan, what is their chance?
prisoners-next-to-none = Next to none
prisoners-one-percent = About 1 in 100
prisoners-a-third = Nearly 1 in 3
prisoners-rooms = Two rooms get the same shuffle. Guessers open drawers at random. Followers start at their own number, and follow the arrows.
prisoners-hunting = Each dot is a prisoner, and all hunt at once. A drawer lights up when the owner of the number inside has found it.
prisoners-lucky = { $guessers } guessers found their number, but one miss loses for everyone. All 100 followers found theirs, a whole group at a time.
prisoners-why = Each group is a ring: all on it finish together, after as many drawers as it is long. The longest here has { $longest }, so 50 are enough.
prisoners-again = That shuffle was a lucky one. Here is one that isn’t.
prisoners-unlucky = In this second shuffle { $guessers } guessers found their number. But it has a ring of { $longest }, so { $longest } followers fail together.
prisoners-many = Now { $shuffles } shuffles, just as they come. Each adds to the bar for how many found their number.
prisoners-together = In both rooms half succeed on average. Guessers always stay near that. Followers get all 100 or fewer than half, and go free with a chance of { $chance }.
prisoners-guard = These are the rings of the unlucky shuffle. Suppose that a friendly guard looks in every drawer first, and may make one swap. What is their chance now?
prisoners-a-half = 1 in 2
prisoners-two-thirds = About 2 in 3
prisoners-certain = Certain
prisoners-guard-why = It is our rule: (1 + 1) × 50 = 100.
prisoners-moral = The prisoners and the card trick are one puzzle. Next: where their 31 % comes from.
prisoners-prisoners = prisoners
prisoners-drawers = drawers
prisoners-openings = tries each
prisoners-guessers = Guessers
prisoners-followers = Followers
prisoners-found = found theirs
prisoners-free = All go free
prisoners-lost = All lose
prisoners-opened = Try { $openings } of { $most }
prisoners-axis = How many found their number, in { $shuffles ->
        [one] one shuffle
       *[other] { $shuffles } shuffles
    }
prisoners-times-free = { $times ->
        [one] time all went free
       *[other] times all went free
    }
prisoners-losses = When they lost, from { $fewest } to { $most } found their number.
prisoners-rings = The lengths of the rings
prisoners-too-long = too long

fewer-title = Too few swaps
fewer-try = Can one swap add more than one ring? Try any.
fewer-one-more = A swap moves only two arrows. It cuts one ring in two, or joins two into one, so it never adds more than one ring.
fewer-pieces = Could a cleverer partner do with fewer swaps? With four flips, how many rings must these 13 cards end up in, at least?
fewer-pieces-why = Three rings of 4 hold only 12.
fewer-join = Could joining rings first save a swap? Swap two cards from different rings.
fewer-join-why = These two rings needed a swap each, and one ring of 10 still needs two.
fewer-moral = So counting the cuts gives the fewest swaps possible, as long as the hunt follows the arrows.

chance-how-many = The prisoners lose when a ring is longer than 50. How many such rings can 100 cards have?
chance-only-one = Two would need 102 cards. So the ways to lose don’t overlap, and we can add up the chances of a ring of 51, of 52, and so on up to 100.
chance-whole = Start with the longest. What is the chance that a shuffle makes one ring of all 100?
chance-one-in = 1 in { $count }
chance-whole-why = Follow the arrows from one card: the ring stays open at each step with chance 99/100, then 98/99, and so on down to 1/2. Multiply those, and nearly everything cancels.
chance-sixty = And the chance of a ring of exactly 60?
chance-sixty-why = Choose its cards in 100! / (60! × 40!) ways, join them into a ring in 59! ways, and shuffle the rest in 40! ways. That makes 100! / 60, out of 100! shuffles.
chance-sum = The same goes for every length over 50. So they lose with chance 1/51 + 1/52 + … + 1/100 = { $lost }, and win with the other { $won }.

practice-title = Practice
practice-number = Question { $number } of { $count }.
practice-flips = How many flips does it take to find { $card }? Start at the position with its number, and follow the cards.
practice-flips-why = The hunt starts at position { $start }, on a ring of { $length }, and meets { $card } last. That takes { $length } flips.
practice-need = With { $flips } flips, what is the fewest swaps that makes every card findable?
practice-need-why = Divide each ring’s length by { $flips }, round up, take one off, and add.
practice-cut = Pick two cards to swap, so that no ring is longer than { $flips }.
practice-cut-why = The long ring has to be halved, by two positions { $flips } steps apart, such as { $a } and { $b }.
practice-least-flips = With { $cards } cards and { $swaps } swaps, what is the fewest flips that works for every shuffle?
practice-least-flips-why = ({ $swaps } + 1) × { $flips } = { $reach } is at least { $cards }. With one flip fewer, it would be only { $short }.
practice-least-swaps = With { $cards } cards and { $flips } flips, what is the fewest swaps that works for every shuffle?
practice-least-swaps-why = ({ $swaps } + 1) × { $flips } = { $reach } is at least { $cards }. With one swap fewer, it would be only { $short }.
practice-score = You got { $right } of { $count }.
practice-end = That is the end of the lesson. Try new questions, or take on the solver on the Play tab.
practice-again = New questions

signal-title = A swap as a message
signal-can-it = One swap and 20 flips break the rule, and this ring of 47 needs two swaps. Cutting wins { $chance } of shuffles. Could that one swap do better than cut?
signal-can-no = No, cutting is best
signal-can-yes = Yes, far better
signal-idea = The rings came from our choice that each card points to its own number. Let the cards point elsewhere, and the same deck has other rings.
signal-codebook = So the first { $header } cards become a header, which both players can read. By a recipe that they have agreed on, it picks a codebook: a shuffled list of where each other card points. Reading it leaves { $reach } flips for a ring.
signal-try = Swap a header card with any other card, and watch the rings.
signal-retry = That left the header as it was. Take one of the marked cards at the start of the row.
signal-many = Your header may be no better, but each is a fresh roll of the dice, and one swap can make about 200 of them.
signal-search = The partner tries header after header in their head, and makes the swap that leaves no ring too long.
signal-moral = There is no guarantee, but a shuffle that beats every header is very rare. The Odds tab measures it, and the Table offers this solver wherever it helps.

## The signal solver

solver-cycle = Textbook
solver-signal = Signal
solver-offer = With these settings, the { $solver } solver wins more decks.
signal-improvement = The header and an agreed key ({ $key }) seed a shuffle that both players can repeat: the codebook.
badge-over = over { $chance }
badge-about = about { $chance }
badge-better = This solver has no exact figure. It wins more decks than the textbook’s { $chance }, and the Odds tab measures how many.
header = Header
slot-in-header = { $slot }, in the header
codebook = Codebook
codebook-how = Card → the position that it points to
codebook-unread = It depends on the header. Turn up the first { $header ->
        [one] card
       *[other] { $header } cards
    } to read it.
signal-deal = The first { $header ->
        [one] card is
       *[other] { $header } cards are
    } the header. Reading it leaves { $reach } of the { $flips } flips for a ring.
signal-dealt-well = A lucky deal: the first header tried needs { $need ->
        [0] no cut
        [one] only one cut
       *[other] only { $need } cuts
    }, so it stays.
signal-dealt-badly = This header’s rings would take { $need } swaps to cut, so the solver looks for a better one.
signal-swap = Swapping positions { $a } and { $b } changes the header, and so the codebook and every ring.
signal-to-come = The header that the solver wants takes { $to_come ->
        [one] one more swap
       *[other] { $to_come } more swaps
    }.
signal-works = The solver tried { $tried } headers, and this is the first that works: { $need ->
        [0] no ring is longer than { $reach }
        [one] one swap can cut its rings down to { $reach }
       *[other] { $need } swaps can cut its rings down to { $reach }
    }.
signal-best-seen = The solver tried { $tried } headers. None saves every target, and this one saves the most.
signal-out-of-reach = No header that the solver tried saves every target: { $lost } cards stay out of reach.
signal-no-promise = With so few swaps and flips, this solver can’t promise every card.
signal-read-header = Read the header first, the { $header ->
        [one] card
       *[other] { $header } cards
    } on the left. Then go where its codebook sends the target, and each card after that.
signal-flip-header = Header position { $position } holds { $card }.
signal-unread = { $unread ->
        [one] One header card is
       *[other] { $unread } header cards are
    } still to be read.
signal-look-up = The codebook sends { $card } to position { $position }.
signal-why-header = It is in the header, which is read first.
signal-why-short = The header takes { $header }, and walking round its ring takes { $length } more.
signal-why-long = The header takes { $header }, which leaves { $reach } for a ring of { $length }.
signal-code-choose-header = swap in a header that gives short rings
signal-code-while-long = while a ring is longer than T − { $header }, and a swap is left:
signal-code-swap = swap two of its cards, to cut off at most T − { $header }
signal-code-read-header = flip the header, to get the codebook
signal-code-first-flip = card ← flip(codebook[target])
signal-code-next-flip = card ← flip(codebook[card])
measured-column = With a swap as a message, measured
measured-note = The squares show a cleverer way, in which a swap carries a message (see Learn). Each is measured on { $decks } decks. Where there is none, that way is no better than cutting.
measured-too-many = A swap can also carry a message (see Learn), but that is measured here only for up to { $most } cards.

## The Odds

odds-title = What do swaps and flips buy?
odds-plainly = With { $swaps ->
        [0] no swap
        [one] one swap
       *[other] { $swaps } swaps
    } and { $flips ->
        [one] one flip
       *[other] { $flips } flips
    }, the trick works for every card in { $chance } of all shuffles of { $cards } cards.
odds-picture = The picture has 100 shuffles. In the filled ones, the swaps can cut every ring short enough.
axis-swaps = Swaps, S
axis-flips = Flips, T
axis-longest = Cards in the longest ring
axis-decks = Decks dealt
axis-decks-share = Share of decks
one-target = One target found
one-target-why = You name one card. How often is it found?
every-target = Every target findable
every-target-why = In how many decks would all the cards be found, whichever is named?
map-title = Can anyone win every deck of { $cards } cards?
map-why = Pick any cell. The axes are stretched where the chances change.
map-how = Map of swaps and flips. The arrow keys choose a cell.
map-rule = (S + 1) × T ≥ { $cards }
map-tip = S = { $swaps }, T = { $flips }: { $chance }
map-corner = S \ T
map-listed = The cells around the chosen one. The CSV has them all.
legend-shades = The solver wins at least
region-guaranteed = Guaranteed
region-open = Open question
region-impossible = Impossible for anyone
region-open-why = The solver wins { $solvers } of decks. A cleverer strategy might win them all: we know of none, but the ceiling for every strategy doesn’t rule one out.
region-impossible-why = No strategy can win every deck: the ceiling for all of them is { $ceiling }. The solver wins { $solvers }.
region-impossible-reached = No strategy can win every deck, or even more than the solver does: its { $solvers } is the ceiling for all of them.
ceiling = Why is there a ceiling?
ceiling-why = With no swaps, no way of flipping wins more decks than following the arrows. Swaps help only by turning a deck into one of those winners, and only so many decks lie within S swaps of each. Multiply the two counts: if that is fewer than all the decks, some deck is lost.
close-up = The cells around this one
close-up-tiny = < 0.1 %
open-on-table = Open on the Table
open-typical = A typical deck
open-winning = One that it wins
open-too-many = The Table shows at most { $most } cards, so these decks can’t be opened there.
open-defeating = One that defeats it
curve-title = More flips, with { $swaps ->
        [0] no swaps
        [one] one swap
       *[other] { $swaps } swaps
    }
curve-why = It is certain from { $sure }.{ $swaps ->
        [0] { "" }
       *[other] { " " }The dashed line has no swaps.
    }
longest-title = How long is the longest ring?
longest-why = Decks left of the line need no swap. Their share: { $chance }.
mark-flips = T = { $flips }
mark-exact = exact: { $chance }
numbers = The chart’s numbers
numbers-download = Download CSV
experiment-title = How many decks does the solver win?
experiment-why = The solver is the computer, which cuts rings and follows them. It wins a deck only if it can find every card. The same seed deals the same decks again.
headline-exact = Exact chance
headline-counted = Won in the experiment
experiment-decks = Decks
experiment-seed = Seed
experiment-baselines = Compare with guessing
experiment-start = Deal
experiment-again = Deal new decks
experiment-resume = Resume
experiment-stop = Stop
experiment-running = Dealing.
experiment-paused = Paused.
experiment-stopped = Stopped.
experiment-finished = Finished.
experiment-stale = These results are for the earlier settings. Deal again for the new ones.
experiment-decks-won = { $won } of { $decks } decks
experiment-dealt = { $dealt } of { $decks } decks: { $settings } · seed { $seed }
convergence-why = The wandering line is the share so far, and the level one is the exact chance. The band is the 95 % interval: 19 times in 20, it holds the exact chance.
interval-title = 95 % interval
brief-thousands = { $count }k
brief-millions = { $count }M
methods = Way of playing
methods-moral = Without swaps, following the arrows finds one target no more often than random flips do. What it changes is that a deck’s hunts succeed or fail together. Under each figure is its 95 % interval.

## Code, and the judge

code-title = Write the two players
code-statement = The cards 0 to 51 lie in a row, in any order. The first player sees them, and may swap S pairs. Then they are turned over. The second player is told only S, T and a target card, and has T flips to find it.
code-first-task = It gets its own copy of the cards, and may call doSwap(i, j) up to S times.
code-second-task = It may call guess(position) up to T times, and gets the card there. Showing the target wins, and ends the run at once. The players share no variables.
code-editor-unused = This editor isn’t in use, since the other one has { $player } too.
code-drop = You can also drop a .py or .js file on the page. One file may hold both players.
code-kept = Your code is kept in this browser.
code-keys = Tab indents; press Escape first to move on with it.
code-judge = Judge
code-idle = Run plays this one deck, move by move. Judge tries about 3,000 decks of 52 cards, for all five goals.
code-needs-full-deck = Your code has the number { $number }, so Run plays 52 cards in place of the small deck.
code-choose-failure = Choose a goal that failed to step through its deck.
code-other-size = This deck has { $cards } cards, but the task always has 52, and your code has the number { $number }. So it may well be right.
code-running = Running…
code-judging = Judging…
code-loading = Loading what it takes to run your code…
code-run = Run
code-language = Language
code-rules = { $cards } cards, S = { $swaps }, T = { $flips }
code-deck = The deck that Run plays
code-small-deck = The goal’s small deck
code-full-deck = The goal’s deck of 52
code-goal-deck = The goal’s deck
code-hardest-target = Hunt the hardest card
code-won = Your players found { $card } in { $flips ->
        [one] one flip
       *[other] { $flips } flips
    }. Step through the game, or press Judge.
code-solved = Your players find any card, whenever (S + 1) · T ≥ 52.
code-not-repeated = The code played differently when this game was repeated, so no line is lit.
code-memory = It used too much memory. Look for a list that grows without end.
code-no-flips = guessCard never called guess, which is the only way to turn a card up.
code-endless = Look for a loop that never ends.
code-endless-on-line = The loop on line { $line } had not ended.
code-no-input = There is no input to read: the task passes everything as arguments.
code-nothing-shared = The players run apart, so neither can use the other’s variables or functions.
code-stale-copy = The swaps fit the cards as they were dealt. doSwap doesn’t change your list, so swap there too.
code-endless-recursion = Look for a function that calls itself without end.
code-first-flips = Only guessCard may call guess. swapCards has all the cards in its list.
code-second-swaps = Only swapCards may call doSwap.
code-output = Printed
code-variables = Variables in { $function }
code-variables-after = Variables in { $function }, after line { $line }
code-previous-line = Line back
code-next-line = Next line
code-changed = (changed)
code-more-items = and { $count } more
code-too-many-lines = So many lines have run that the steps from here on go by move.
code-file-opened = { $file } is now in the editor.
code-file-undo = Bring back my code
code-file-other-language = This page runs .py and .js files. For C, C++ and Java, use the command card-trick judge.
code-file-not-text = It is not UTF-8 text. Save it as UTF-8.
code-file-empty = It is empty.
odd-invisible = Line { $line } has an invisible character, { $code }. Delete it where it is marked.
odd-look-alike = Line { $line } has { $kind }, { $character } ({ $code }). Type { $meant } in its place.
odd-curly-quote = a curly quote
odd-dash = a dash
odd-full-width = a full-width character
odd-foreign-letter = a Cyrillic or Greek letter
odd-sign = a look-alike sign
code-first-line = First player, line { $line }:
code-second-line = Second player, line { $line }:
code-syntax-error = The code stops making sense here, or just before.
code-see-starter = See the starter
code-see-solution = See the solution
code-solution-later = The solution is offered here once you have had code of your own judged.
code-starter-note = This is the starter. You can run it and copy from it.
code-solution-note = This is the solution. You can run it and copy from it.
code-back = Back to your code
code-licences = Licences of the editor and Python
code-editor-not-loaded = The editor could not be fetched, so a plain text box stands in.
code-python-not-loaded = Python could not be fetched.
code-python-not-built = This page was built without Python. To get it, install Node.js 20 or later and build the page again.
code-use-javascript = Use JavaScript
flaw-first = The first player’s code can’t be run.
flaw-second = The second player’s code can’t be run.
flaw-no-player = It has to define a function named { $player }.
flaw-wrong-editor = Its editor has { $other }, but it has to define { $player }. Move { $other } to the other editor, or put both functions in one.
flaw-own-move = It defines its own { $name }, which hides the judge’s. Remove yours.
flaw-test-call = It makes a call of its own before the game begins, as a test would. Remove that call: Run and Judge call the players for you.
flaw-test-call-on-line = Line { $line } makes a call before the game begins, as a test would. Remove that call: Run and Judge call the players for you.
flaw-no-interpreter = Python could not start in this browser, so your code was not run. Reload the page, or use JavaScript.
flaw-interpreter-stopped = Python in this browser gave up, most likely on very deep recursion, so there is no verdict. The command card-trick judge can go deeper. The browser said: { $detail }
flaw-generator = { $player } has to be a plain function. This one is a generator or a coroutine, so calling it runs none of its lines.
flaw-sandbox-lost = The browser ended it, most likely for using too much memory.
goals = Goals
goal-number = Goal { $number }
goal-hint = Hint
goal-detour = The goals before may fail meanwhile. The last one wins them all back.
goal-sort = With a swap for every card, find any card in one flip. The starter does this already: run it, step through it, and then have it judged.
goal-sort-hint = The players share no variables, so they can only agree on a plan. Here the first puts every card in the position with its own number, and the second looks there.
goal-sum = Now there are too few swaps to sort the deck, but each missing swap gives you a flip. Find any card.
goal-sum-hint = The starter’s S swaps put the cards below S in their own positions. Any other card lies in one of the last T positions, and you may flip them all.
goal-roomy = Thirteen swaps leave 39 cards unsorted, and you have only 27 flips. Searching blindly won’t do: let each card tell you where to look next.
goal-roomy-hint = Flip the position with the target’s number, then the position with that card’s number, and so on. You go round a ring, whose last card is the target. Swapping two positions of one ring cuts it in two, so cut any ring that is longer than T.
goal-one-swap = One swap has to be enough for 26 flips. Choose it well.
goal-one-swap-hint = At most one ring can be longer than 26. List its positions in order. If you swap two that are k steps apart, one of the pieces has k cards.
goal-tight = No swap to spare: 3 swaps for 13 flips, 12 for 4, and every other pair that can be won.
goal-tight-hint = Halving wastes swaps. Make each swap cut off a ring of exactly T cards, until what is left is short enough too. Step through the small deck, and count the cards in each piece.
group-pair = S = { $swaps }, T = { $flips }
group-sum = S + T = 52
group-tight = The tight edge
judged-group = Group
cli-decks-passed = Decks passed
judged-verdict = Verdict
cli-decks-of = { $passed } of { $decks }
judged-all = { $decks } decks
judged-failed-on = on deck { $deck } of { $decks }
judged-summary = { $passed } of { $groups } groups passed.
judged-accepted = Accepted
judged-swaps = Too many swaps
judged-flips = Too many flips
judged-range = Position out of range
judged-crash = Crash
judged-time = Time limit
judged-memory = Memory limit
fault-first = The first player is at fault.
fault-second = The second player is at fault.
fault-either = Either player may be at fault.
fault-neither = Neither player is at fault.
cause-too-few-swaps = Cutting this deck’s rings down to T = { $flips } takes { $needed ->
        [one] one swap
       *[other] { $needed } swaps
    }, but S = { $swaps }. The task always allows enough.
cause-crash = It stopped with: { $detail }
cause-crash-on-line = It stopped on line { $line }, with: { $detail }
cause-repeated-swap = The same swap was made twice running: remember that doSwap doesn’t change your copy of the cards.
cause-time = It was still running when its time ran out.
cause-memory = It asked for more than 512 MB.
cause-cycle = Each flip went where the card before pointed, but the ring through { $position } still has { $length } cards, more than T = { $flips }.
cause-stopped = It returned after { $used ->
        [one] one flip
       *[other] { $used } flips
    }. Following the arrows would have reached { $card } in { $short_by } more.
cause-strayed = The swaps left no ring too long, so following the arrows would have found { $card }. But flip { $flip } went to position { $went }, not { $wanted }.
cause-other = The target { $card } lay at position { $position }, which was not flipped in time. The judge can’t tell what method the players use, so check that they agree on where to look.
cause-own-position = The target { $card } lay in its own position, { $position }, which was not flipped in time.
cause-unsearched = The swaps left { $sorted } of the cards sorted at one end of the row. That leaves { $rest } to search, and T = { $flips } is enough to try them all. The target { $card } was among them, at position { $position }, which was not flipped in time.
cause-too-few-sorted = The target { $card } lay at position { $position }, which was not flipped in time. With S = { $swaps }, the swaps can sort that many cards at one end of the row, leaving only T = { $flips } to search. These swaps sorted { $sorted }.

## The board

row = The row of { $cards } cards
slot-face-up = Position { $place }, card { $card }
slot-traced = Position { $place }, card { $card }, number { $order } along the pen’s trace
slot-taken = { $slot }, taken
slot-out-of-play = { $slot }, out of play
slot-takes = { $slot }, takes { $taken }
pick-partner = Now pick the card to swap it with
cut-preview = This cuts it into { $one } and { $other }
cut-preview-take = { $taken ->
        [0] Cuts it into { $one } and { $other }, and takes nothing
       *[other] Cuts it into { $one } and { $other }, and takes { $taken }
    }
traced-length = This ring has { $length ->
        [one] one card
       *[other] { $length } cards
    }
jump-to-row = Row
jump-to-rings = Rings
slot-face-down = Position { $place }, face down
name-number = { $card }
name-clubs = { $rank } of clubs
name-diamonds = { $rank } of diamonds
name-hearts = { $rank } of hearts
name-spades = { $rank } of spades
# As printed in the corner of a playing card: one letter.
rank-ace = A
rank-jack = J
rank-queen = Q
rank-king = K
ring-cards = cards
ring-too-long = too long
rings-described = Rings of these lengths: { $lengths }. { $long ->
        [0] None is
        [one] One is
       *[other] { $long } are
    } longer than { $limit }.
ring-listed = A ring of { $length }: positions { $positions }.
ring-listed-long = A ring of { $length }, too long: positions { $positions }.
score-target = Find
score-swaps = Swaps left
score-flips = Flips left
score-of = of { $allowed }
outcome-won = Found
outcome-not-found = Not found
outcome-foul = Foul

## The transport

play = Play
pause = Pause
to-start = Go to the start
to-end = Go to the end
step-back = Step back
step-forward = Step forward
timeline = Timeline
timeline-at = Step { $step } of { $last }: { $phase }
speed = Speed
speed-factor = { $factor }×
speed-described = Speed: { $factor }×
phases = Phases
phase-deal = Deal
phase-swaps = Swaps
phase-turn-over = Turn over
phase-target = Target
phase-flips = Flips
phase-verdict = Verdict

## Narration: the deal

deal-replay = This replays a program’s game.
deal-plain = { $cards } cards lie face up in a row.
deal-task = { $swaps ->
        [0] The first player may not swap any.
        [one] The first player may swap one pair.
       *[other] The first player may swap { $swaps } pairs.
    } Then they are turned over, and a second player must find any card that is named, in { $flips ->
        [one] one flip
       *[other] { $flips } flips
    }.
deal-rings = Position { $position } holds { $card }, so it points to position { $next }. Such arrows close into { $cycles ->
        [one] one ring
       *[other] { $cycles } rings
    }.
deal-all-short = No ring has more cards than the { $flips ->
        [one] one flip
       *[other] { $flips } flips
    } allowed, so no swap is needed.
deal-can-cut = With only { $flips ->
        [one] one flip
       *[other] { $flips } flips
    }, { $long ->
        [one] one ring is too long to walk round: cutting it
       *[other] { $long } of them are too long to walk round: cutting them
    } takes { $need ->
        [one] one swap
       *[other] { $need } swaps
    }.
deal-cannot-cut = Cutting { $long ->
        [one] the long one
       *[other] the { $long } long ones
    } down to { $flips } would take { $need ->
        [one] one swap
       *[other] { $need } swaps
    }, but { $swaps ->
        [0] none is
        [one] only one is
       *[other] only { $swaps } are
    } allowed.

## Narration: the swaps

swap-plain = Swap { $count }: the cards at positions { $a } and { $b } change places.
swap-itself = Swapping position { $a } with itself changes nothing, and still costs a swap.
swap-even-cut = { $pieces ->
        [2] This ring has { $length } cards, more than { $flips }. Swapping positions { $a } and { $b } cuts it into { $piece } and { $rest }.
       *[other] This ring has { $length } cards, so it must be cut into { $pieces } pieces of at most { $flips }. Swapping positions { $a } and { $b } cuts off { $piece }, leaving { $rest }.
    }
swap-rescue = There are too few swaps to cut up all of this ring of { $length }. Swapping positions { $a } and { $b } cuts off a ring of { $piece }, the longest that a hunt can walk.
swap-split = Positions { $a } and { $b } were in one ring, so the swap cuts it into { $one } and { $other }.
swap-joined = Positions { $a } and { $b } were in different rings, so the swap joins their { $one } and { $other } cards into one ring of { $sum }.
concealed-deal = The first player looks at the cards. You are the one to hunt, so for you they are face down.
concealed-swap = The first player makes swap { $count }, which you don’t get to see.
prompt-swap = Pick two cards to swap them, or drag one onto another.
prompt-cut = Cut { $long ->
        [one] the ring that is
       *[other] the { $long } rings that are
    } longer than { $flips }: pick two cards, or swipe across a ring.
prompt-all-short = No ring is longer than { $flips }, so you can turn the cards over.
prompt-no-swaps = You have no swaps left.

## Narration: turning over, and the target

turn-over = { $swaps ->
        [0] With no swap made, the cards are turned face down.
       *[other] The cards are turned face down where they lie.
    }
turn-over-unseen = The first player leaves, and the blindfold comes off.
turn-over-all-short = No ring is longer than { $flips }, so whichever card is asked for can be found.
turn-over-best-effort = With so few swaps, { $saved } of the cards can now be found, the most that this strategy can manage; the other { $lost } stay out of reach.
turn-over-some-long = That leaves { $lost } cards in rings longer than { $flips }, where a hunt runs out of flips.
target = The target is { $card }.
target-plain = The second player has { $flips ->
        [one] one flip
       *[other] { $flips } flips
    } to find it.
target-hunter = You have { $flips ->
        [one] one flip
       *[other] { $flips } flips
    } to find it: pick a card to turn up.
target-plan = Wherever it lies, it points to position { $position }. So start there and follow the arrows: they must come round to it.

## Narration: the flips

flip-plain = Flip { $count }: position { $position } holds { $card }.
flip-start = Start at position { $position }, which matches the target. It holds { $card }.
flip-follow = The card at { $from } pointed to position { $position }, which holds { $card }.
flip-next = So position { $next } is next.
flip-miss = { $left ->
        [0] Not the target, and that was the last flip.
        [one] Not the target; one flip is left.
       *[other] Not the target; { $left } flips are left.
    }
flip-is-target = That’s the target!
flip-closes-cycle = That’s the target: it points back to the start, and closes the ring.

## Narration: the verdict

verdict-won = { $card } turned up on flip { $used }, with { $flips } allowed.
verdict-out-of-flips = { $flips ->
        [one] The one flip is
        [2] Both flips are
       *[other] All { $flips } flips are
    } used, and { $card } was at position { $position }.
verdict-stopped = The hunt was given up with { $left ->
        [one] one flip
       *[other] { $left } flips
    } left, and { $card } was at position { $position }.
verdict-program-ended = The program’s moves end here: it returned, crashed or met a limit. { $card } was at position { $position }.
verdict-foul = A rule was broken: { $cause }.
why-no-luck = That wasn’t luck: it works for every card, in every shuffle.
why-solver-needs = The solver needs { $length ->
        [one] one flip
       *[other] { $length } flips
    } for this card, and it doesn’t guess.
why-guessing-fails = Guessing works only { $flips } in { $cards } times. The solver finds this card in { $length ->
        [one] one flip
       *[other] { $length } flips
    }.
why-swaps-fell-short = For the solver to find every card, this deck needs { $need ->
        [one] one well-chosen swap
       *[other] { $need } well-chosen swaps
    }.
why-walked-round = Its ring has { $length ->
        [one] one card
       *[other] { $length } cards
    }, and walking round a ring takes one flip for each.
why-lucky = Following the arrows from position { $start } takes { $length ->
        [one] one flip
       *[other] { $length } flips
    }.
why-strayed = Following the arrows from position { $start } would have found it in { $length ->
        [one] one flip
       *[other] { $length } flips
    }.
why-too-long = Its ring has { $length } cards and the target comes last, so the arrows can’t reach it in { $flips }.

## Causes: they stand alone, or after a colon

foul-swap-limit = swapping positions { $a } and { $b } was one swap too many
foul-flip-limit = flipping position { $position } was one flip too many
foul-invalid-swap = the swap of { $a } and { $b } reaches outside the row
foul-invalid-flip = there is no position { $position } to flip
foul-late-swap = swapping positions { $a } and { $b } came after the cards were turned over
foul-early-flip = flipping position { $position } came before the cards were turned over
foul-second-turn-over = the cards were turned over a second time
foul-early-stop = the hunt was given up before the cards were turned over
deck-size = { $cards ->
        [0] it takes at least 2 cards, not 0
        [1] it takes at least 2 cards, not 1
       *[other] it takes up to { $most } cards, not { $cards }
    }
deck-out-of-range = { $value } at position { $position } is out of range, as { $cards } cards run from { $lowest } to { $highest }; { $missing } is missing
deck-repeated = card { $card } appears at positions { $a } and { $b }; { $missing } is missing
deck-not-a-number = “{ $word }” is not a number

## Damaged links

link-not-opened = It was not opened.
link-too-long = The link is longer than the limit of 1 MiB.
link-cut-short = The link seems to have been cut short, so it could open another game. Ask for the whole link.
link-too-many-items = In the link, “{ $key }” has { $count } items, and the limit is { $most }.
link-unknown-page = The link asks for a page called “{ $page }”, and there is none.
link-not-in-range = In the link, “{ $key }” must be a whole number from { $least } to { $most }, not “{ $value }”.
link-not-a-choice = In the link, “{ $key }” must be one of { $choices }, not “{ $value }”.
link-repeated = The link gives “{ $key }” two different values.
link-contradiction = In the link, “{ $one }” and “{ $other }” contradict each other.
link-lacks = The link has “{ $key }”, which needs “{ $needed }” too.
link-not-a-date = In the link, “date” is “{ $word }”, and has to be a real date written like 2026-12-26.
link-not-a-face = In the link, “pack” has “{ $word }”, and its cards look like AS or 10H.
link-deck = In the link, “deck” is damaged: { $cause }.
link-not-a-move = In the link, “moves” has “{ $word }”, and moves look like s3-17, done, f5 or stop.
link-not-a-reply = In the link, “replies” has “{ $word }”, and replies look like go, a1, f5, n5 or s3-7.
link-not-playable = In the link, item { $count } of “moves” is “{ $word }”, which is cut short or can’t be played at that point.

## Reading a deck

read-task = Read grader input: S = { $swaps }, T = { $flips }, 52 cards and a target.
read-from-zero = Read { $cards } cards numbered from 0.{ $first ->
        [0] { "" }
       *[other] { " " }They are shown from 1, so each value is one more.
    }
read-from-one = Read { $cards } cards numbered from 1.{ $first ->
        [0] { " " }The game counts from 0, so each value is one less.
       *[other] { "" }
    }
read-full-pack = Read a full pack of 52 named cards.
read-part-of-pack = Read { $cards } named cards and ranked them in order, from { $lowest } ({ $first }) to { $highest } ({ $last }). Aces are low, and the suits go clubs, diamonds, hearts, spades.
read-missing = { $names } { $count ->
        [one] is
       *[other] are
    } missing from a full pack.
read-cycles = Read the brackets as cycles (rings): each position holds the card that is written after it.
read-bracketed-row = Read the brackets as a row from left to right, and not as cycles (rings).
read-pairs = Took the number beside each card as its position.
read-two-lines = Took the upper line as the positions, and the lower as the cards.
read-column = Read by the headings: the cards are “{ $cards }”, in the order given.
read-columns = Read by the headings: the cards are “{ $cards }”, and their positions are “{ $positions }”.
read-note = Skipped notes such as “{ $note }”.
read-title = Skipped the title “{ $title }”.
input-on-line = Line { $line }: { $cause }.
input-too-large = The input is larger than the limit of 1 MiB.
input-not-text = This is not UTF-8 text. Save it as UTF-8: from a spreadsheet or a word processor, as CSV or plain text.
input-empty = There are no cards in the input.
input-only-title = there are no cards, only the title “{ $word }”; write cards as numbers, or as names such as AS or 10h, with spaces or commas between them
input-not-a-deck = This is not a deck: { $cause }.
input-unclear-columns = it isn’t clear which column holds the cards, “{ $word }” or another; head the columns “position” and “card”, or give only the cards
input-not-a-card = “{ $word }” is neither a whole number nor a rank with a suit, such as AS, 10h or Q♥
input-not-a-card-at = “{ $word }” at position { $position } is neither a whole number nor a rank with a suit, such as AS, 10h or Q♥
input-number-among-names = “{ $word }” at position { $position } has no suit, but the other cards are names such as 9H
input-name-among-numbers = “{ $word }” at position { $position } is a card’s name, but the other cards are numbers
input-only-positions = “{ $word }” says that these are only positions; add a column with the card at each, or head them “card” if they are the cards
input-empty-cell = the “{ $heading }” cell beside “{ $word }” is empty; fill it in, or give only the cards
input-no-heading = “{ $word }” is in a column that has no heading
input-ellipsis = the dots stand for cards that were left out; print the whole list, and copy that
input-card-or-title = “{ $text }” could be a title or a card; delete it, or write only the card, such as 7, AS or 10h
input-wrong-count = the input counts { $stated } cards here, but has { $found }
input-bad-position = the positions must be each of { $least } to { $most } once, and “{ $word }” doesn’t fit
input-stray-link = the arrow, colon or equals sign before “{ $word }” doesn’t join a position to its card; list the cards from left to right, or use cycle notation, such as (0 2)(1)
input-outside-brackets = “{ $word }” is outside the brackets; put every card in brackets, or none
input-unclosed-bracket = the bracket before “{ $word }” is never closed; close it, or take it out
input-colour-codes = the text has a terminal’s colour codes; print the deck without colours
input-cycles-lack = this is cycle notation, but it leaves out { $card }, so the number of cards is in doubt; write each card that stays in place on its own, as in ({ $card })
input-cycles-share = this looks like cycle notation, but { $card } appears twice; each card belongs to one cycle
input-repeated-name = card “{ $card }” appears at positions { $a } and { $b }
input-lone-count = the lone { $count } could be a card, or a count of the cards below it; delete it, or put it on one line with the others
input-task-length = grader input has 53 numbers after S and T: the 52 values, then the target. This has { $items }{ $items ->
        [52] , so the target seems to be missing
       *[other] { "" }
    }
input-task-lacks-card = grader input has 53 numbers after S and T: the 52 values, then the target. This has { $items }, and card { $card } is missing
input-task-swaps = S must be from { $least } to { $most } in grader input, not { $value }
input-task-flips = T must be from { $least } to { $most } in grader input, not { $value }
input-task-target = the target must be from { $least } to { $most }, not { $value }

## Chances

percent = { $number }{ "\u00A0" }%
count = { $number }
count-grouped = { $thousands },{ $rest }
decimal = { $whole }.{ $fraction }
interval = { $low } to { $high }
chance-always = always
chance-never = never
power-of-ten = { $digits }{ "\u00A0" }×{ "\u00A0" }10{ $power }
chance-vanishing = < 1e-300
headline-always = Always wins
headline-all = All
headline-none = None
figure-always = Every target is findable in every deck, because ({ $swaps } + 1) × { $flips } = { $reach } is at least { $cards }.
figure-chance = The chance that every target is findable in a shuffled deck is { $chance }. The solver’s strategy can’t guarantee it, because ({ $swaps } + 1) × { $flips } = { $reach } is less than { $cards }.
method-cycle = Following the arrows, with swaps
method-no-swaps = Following the arrows, without swaps
method-random = Random flips
method-sort = { $swaps ->
        [0] Flip the first { $flips }
        [one] Sort the first card, search the rest
       *[other] Sort the first { $swaps } cards, search the rest
    }

## The command line

cli-waiting = Type or paste the input, then press Ctrl-D (on Windows, Ctrl-Z and Enter).
cli-unreadable = Can’t read { $file }: { $cause }.
cli-refused = { $cause }
cli-unwritable = Can’t write the result: { $cause }.
cli-bare-deck = This is a bare deck, with no S, T or target. Add { $missing }.
cli-no-such-target = The target “{ $word }” is not a card of this deck.
cli-too-many-for-link = A link holds up to { $most } cards, and this deck has { $cards }.
cli-exact = Exact chance: { $chance }
cli-ceiling = Ceiling for every strategy: { $ceiling }, so none can guarantee it
cli-ceiling-open = Ceiling for every strategy: 1, so whether another can guarantee it is open
cli-no-seed = Can’t get a fresh seed ({ $cause }). Give one with --seed.
cli-experiment = { $method }: { $cards } cards, S = { $swaps }, T = { $flips }, seed { $seed }
cli-all-targets = Every target findable: { $share } ({ $won } of { $decks } decks; 95 % interval { $interval }; { $exact })
cli-cycles-get = measured; the cycle strategy’s exact chance is { $exact }
cli-one-target = One target found: { $share } ({ $won } of { $hunts } hunts; 95 % interval { $interval })
cli-unsupported = The judge needs Linux, macOS or WSL, and is unsupported here. The page’s Code tab judges JavaScript anywhere.
cli-interrupted = Interrupted.
cli-system = The judge could not go on: { $cause }.
cli-not-source = { $file } is not C, C++, Python or Java: its name must end in .c, .cpp, .cc, .cxx, .py or .java. JavaScript is judged in the page’s Code tab.
cli-no-source = Give one or two source files, not { $count }.
cli-mixed-languages = { $first } and { $second } are in different languages. Write both players in one; only C and C++ can be mixed.
cli-no-python = There is no interpreter: “{ $interpreter }” can’t be run, or is older than Python 3.9. Install Python 3, or name yours in PYTHON.
cli-no-jdk = There is no Java compiler: “{ $java }” can’t be run, or is not part of a JDK. Install JDK 11 or later, or name its java in JAVA.
cli-no-sanitizers = --sanitize is for C and C++, and changes nothing here. A crash in Python or Java names its line anyway.
cli-no-compiler = There is no compiler: “{ $compiler }” can’t be run. Install GCC or Clang, or name yours in { $variable }.
cli-not-utf-8 = { $file } has NUL bytes, as a file in UTF-16 does. Save it as UTF-8.
cli-compile-error = { $file } did not compile.
cli-include-denied = { $file } did not compile: it includes a file that the confined compiler may not read. Put that header beside the source, with a name that ends in .h.
cli-source-too-large = { $file } is larger than { $megabytes } MB, which is too large for a source file.
cli-compiler-time = The compiler was stopped, because it had not finished after { $seconds } seconds.
cli-compiler-memory = The compiler was stopped, because it took more than { $megabytes } MB of memory.
cli-cannot-confine = This system can’t confine a solution (that takes Linux 6.2 or later with Landlock on), so add --trust if you accept that the code runs with all your rights.
cli-tool-unusable = “{ $tool }” fails on the judge’s own code, so the solution was not tried.
cli-tool-unusable-confined = “{ $tool }” fails on the judge’s own code, so the solution was not tried. If it needs files outside its own installation, name the real program in CC, CXX, PYTHON or JAVA, or add --trust to run it unconfined.
cli-link-error = { $file } did not link: { $cause }. Each file has to stand alone, and may call only doSwap and guess.
cli-own-move = { $file } defines { $function } itself, so its moves would never reach the judge. Delete that definition, or put it inside #ifndef ONLINE_JUDGE, and include "cards.h".
cli-own-move-python = { $file } defines its own { $function }, so its moves would never reach the judge. Delete that definition, or put it under if __name__ == "__main__". The judge supplies the function.
cli-own-move-java = The solution defines the class { $name } itself, so its moves would never reach the judge. Leave that class out: the judge supplies it.
cli-locals-unfilled = “{ $compiler }” can’t fill uninitialised variables with junk, so a solution that reads one may pass by luck. GCC 12 and Clang 8 can.
cli-no-function = No file defines { $function }, with exactly that name and those parameters.
cli-no-players = No file defines { $first }, nor { $second }, with exactly those names and parameters. The judge calls these two itself, and not main. There is no input to read: the task passes everything as arguments.
cli-reads-input = The solution reads standard input, but there is no input: the task passes the cards, S, T and the target to the players as arguments.
cli-test-call = Line { $line } of { $file } calls a player or makes a move while the file is loading. The judge calls the players itself, so remove that call, or put it under if __name__ == "__main__":
cli-case-is-bare = --case needs grader input: S and T, the 52 values, then the target. This is a bare deck.
cli-printed = The { $seat ->
        [0] first
       *[other] second
    } player printed:
cli-output-cut = The rest of the solution’s output was cut.
cli-cause-too-few-swaps = Cutting this deck’s cycles down to T = { $flips } takes { $needed ->
        [one] one swap
       *[other] { $needed } swaps
    }, but S = { $swaps }. The task always allows enough.
cli-cause-cycle = Each flip went where the card before pointed, but the cycle through { $position } still has { $length } cards, more than T = { $flips }.
cli-cause-strayed = The swaps left no cycle too long, so following the arrows would have found { $card }. But flip { $flip } went to position { $went }, not { $wanted }.
cli-groups-stop = A group stops at its first failure, so its later decks were not played.
cli-simplest = The simplest failing game, as grader input. Save it, and run it with --case to see your own prints.
cli-tries-from-zero = The grader counts flips from 0, and the replay from 1: Try #{ $try_number } is its flip { $flip }.
cli-try-sanitize = Add --sanitize, which often finds the line.
cli-replay = Replay it on the Table:
cli-mark-student = Student
cli-mark-passed = Passed
cli-mark-score = { $passed } of { $groups }
cli-mark-not-judged = Not judged
cli-mark-game = S = { $swaps }, T = { $flips }, target { $target }:
cli-mark-empty = { $folder } is empty, but for any hidden files. Give the folder that has a file or a subfolder for each student.
cli-mark-unwritable = Can’t write to { $file }: { $cause }.
cli-mark-left-out = Left out, as not C, C++, Python or Java: { $files }
cli-mark-header = { $file } is a header, and no source has its name. Every student’s source may include it.
cli-mark-not-a-file = { $file } is a link or a special file, which could lead to someone else’s files. Put the file itself in its place.
cli-mark-source-count = The folder { $folder } has { $count ->
        [0] no source file
       *[other] { $count } source files
    } in C, C++, Python or Java. A solution is one file or two.
cli-class-no-page = This executable has no page inside it. Give it a built site with --site DIR. In the source, scripts/class does that for you, and scripts/package writes an executable that has the page inside.
cli-class-not-a-site = { $folder } is not a built site: it needs an index.html and a .wasm file. “trunk build” makes one.
cli-class-listen = Can’t listen on { $address }: { $cause }. Choose another with --port or --address.
cli-class-port-taken = { $address } is taken. Card Trick may be running already: if so, use the links in its window. Choose another with --port.
cli-class-system = Can’t start the server: { $cause }.
cli-class-damaged = { $file } is damaged, or is no database ({ $cause }). It was left as it is. Move it away, or name another with --data.
cli-class-foreign = { $file } is another program’s database. It was left as it is. Name another file with --data.
cli-class-newer = { $file } was written by a newer Card Trick. It was left as it is. Use that version, or name another file with --data.
cli-class-in-use = { $file } is in use, probably by a class that is still running. Stop that one, or name another file with --data.
cli-class-unwritable = Can’t write to { $file } ({ $cause }). The disk may be full or the folder read-only. Free some space, or name another file with --data.
cli-class-everywhere = Listening on all interfaces, on port { $port }: anyone on this network can reach it. The rooms are in { $file }. Ctrl+C stops it.
cli-class-listening = Listening on { $address }. The rooms are in { $file }. Ctrl+C stops it.
cli-class-teacher = Teacher (keep this to yourself): { $link }
cli-class-join = Students: { $link }
cli-class-staff = Staff, who each get classes of their own: { $link }
cli-class-no-browser = No browser could be opened. Open the teacher’s link in one yourself.
cli-class-press-enter = Press Enter to close this window.
