### Card Trick in English. Every message is a whole sentence, label or cause.

## The shell

product = Card Trick
settings = Settings
help = Help
close = Close
dismiss = Dismiss
faces = Show cards as
faces-off = Numbers
faces-on = Playing cards
faces-why = With playing cards, the positions take the same names. A deck of more than 52 always uses numbers.
help-swaps = The cards lie face up in a row. The first player looks at them, and may swap a few pairs.
help-turn-over = The cards are turned face down, and only then is a target named.
help-flips = The second player, who has seen nothing, has a few flips to turn the target up.
help-numbers = A card’s value is written on it. Its position is printed on the table below it. Both count from 0.
help-rings = Read each card as an arrow to the position with its number. The arrows close into cycles, drawn as rings, and a swap within a cycle cuts it in two. A hunt that starts at the target’s number walks round one cycle and meets the target last. So the solver always wins when (swaps + 1) × flips is at least the number of cards.
help-secret = How is it done? Turn on the Rings switch when you want to know.
keys = Keys
keys-forward = → or Page Down
keys-back = ← or Page Up
keys-ends = Home, End
keys-ends-do = Go to the start or the end
keys-toggle = Space
keys-toggle-do = Play or pause
keys-row = Tab to the row
keys-row-do = The arrows move between cards, and Enter picks one
keys-help = ?

## The Table

toolbar = Game settings
toolbar-summary = { $cards } cards · { $swaps ->
        [one] 1 swap
       *[other] { $swaps } swaps
    } · { $flips ->
        [one] 1 flip
       *[other] { $flips } flips
    }
setting-cards = Cards
setting-swaps = Swaps
setting-flips = Flips
setting-target = Target
setting-first = Swaps by
setting-second = Flips by
setting-rings = Rings
field-fewer = { $name }: one fewer
field-more = { $name }: one more
field-refused = { $name } must be a whole number from { $least } to { $most }. The game still has { $value }.
seat-solver = Solver
seat-you = You
seat-program = Program
target-random = Random
target-chosen = Chosen
shuffle = Shuffle
badge-always = Always wins
badge-always-why = The solver finds every target in every deck, because ({ $swaps } + 1) × { $flips } = { $reach } is at least { $cards }.
badge-not = Can lose
badge-not-why = This strategy can’t guarantee a win, because ({ $swaps } + 1) × { $flips } = { $reach } is less than { $cards }.
watch-trick = Watch the trick
start = Start
name-a-card = Name a card
picker-why = Any card you like. The first player never learns which.
picker-random = Pick one at random
try-yourself = Try it yourself
show-how = Show me how
another-target = Another target
new-deal = New deal
undo = Undo
finish-swapping = Done: turn them over
give-up = Give up
hand-over = Hand over to the second player
hand-over-why = The cards are face down, and stay hidden until the hunt is over. No hints!
hand-over-ready = I’m the second player

## The board

row = The row of { $cards } cards
slot-face-up = Position { $place }, card { $card }
slot-face-down = Position { $place }, face down
name-number = { $card }
name-clubs = { $rank } of clubs
name-diamonds = { $rank } of diamonds
name-hearts = { $rank } of hearts
name-spades = { $rank } of spades
ring-cards = cards
ring-too-long = too long
ring-too-long-briefly = { $length }!
rings-described = Rings of these lengths: { $lengths }. { $long ->
        [0] None is
        [one] One is
       *[other] { $long } are
    } longer than { $limit }.
trail = { $flips ->
        [0] The rings would give the cards away, so they are hidden while you hunt.
       *[other] Your flips so far: each position, and the card it held.
    }
score-target = Find
score-last = Last flip
score-swaps = Swaps left
score-flips = Flips left
score-of = of { $allowed }
score-not-yet = none yet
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

deal-plain = { $cards } cards lie face up in a row.
deal-task = { $swaps ->
        [0] The first player may not swap any.
        [one] The first player may swap one pair.
       *[other] The first player may swap { $swaps } pairs.
    } Then a partner, who has seen nothing, must find any card you name in { $flips ->
        [one] one flip
       *[other] { $flips } flips
    }.
deal-rings = Each card points to the position with its number. The arrows close into { $cycles ->
        [one] one cycle, drawn as a ring
       *[other] { $cycles } cycles, drawn as rings
    }.
deal-all-short = None is longer than { $flips }, the flips allowed, so no swap is needed.
deal-can-cut = { $long ->
        [one] One is longer than { $flips }, the flips allowed: cutting it
       *[other] { $long } of them are longer than { $flips }, the flips allowed: cutting them
    } down takes { $need ->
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
        [2] This cycle has { $length } cards, more than { $flips }. Swapping positions { $a } and { $b } cuts it into { $piece } and { $rest }.
       *[other] This cycle has { $length } cards, so it takes { $pieces } pieces to get down to { $flips }. Swapping positions { $a } and { $b } cuts off { $piece }, leaving { $rest }.
    }
swap-rescue = There are too few swaps to cut up all of this cycle of { $length }. Swapping positions { $a } and { $b } saves the most that one swap can: a cycle of { $piece }.
swap-split = Positions { $a } and { $b } were in one cycle, so the swap cuts it into { $one } and { $other }.
swap-joined = Positions { $a } and { $b } were in different cycles, so the swap joins { $one } and { $other } into { $sum }.
concealed = You are the second player, so you don’t get to see this part: the cards stay face down while you hunt.
prompt-swap = Pick two cards to swap them, or drag one onto another.
prompt-cut = { $long ->
        [one] One cycle is
       *[other] { $long } cycles are
    } longer than { $flips }: pick two cards to swap, or drag one onto another.
prompt-all-short = No cycle is longer than { $flips }, so you can turn the cards over.
prompt-no-swaps = You have no swaps left.

## Narration: turning over, and the target

turn-over = { $swaps ->
        [0] With no swap made, the cards are turned face down.
       *[other] The cards are turned face down where they lie.
    }
turn-over-unseen = The second player has seen nothing, and the first doesn’t know which card will be asked for.
turn-over-all-short = No cycle is longer than { $flips }, so whichever card is asked for can be found.
turn-over-best-effort = { $swaps ->
        [0] Having no swaps
        [one] One swap
       *[other] Using { $swaps } swaps
    } saves { $saved ->
        [one] one target
       *[other] { $saved } targets
    }, the most that this strategy can; { $lost } stay out of reach.
turn-over-some-long = { $lost } cards are still in cycles longer than { $flips }, where a hunt runs out of flips.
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
flip-start = Start at position { $position }, the target’s own number. It holds { $card }.
flip-follow = The card at { $from } pointed to position { $position }, which holds { $card }.
flip-next = So position { $next } is next.
flip-miss = { $left ->
        [0] Not the target, and that was the last flip.
        [one] Not the target; one flip is left.
       *[other] Not the target; { $left } flips are left.
    }
flip-is-target = That’s the target!
flip-closes-cycle = That’s the target: it points back to the start, and closes the cycle.

## Narration: the verdict

verdict-won = { $card } turned up on flip { $used }, with { $flips } allowed.
verdict-out-of-flips = { $flips ->
        [one] The one flip is
       *[other] All { $flips } flips are
    } used, and { $card } was at position { $position }.
verdict-stopped = The second player stopped after { $used ->
        [one] one flip
       *[other] { $used } flips
    }, and { $card } was at position { $position }.
verdict-foul = A rule was broken: { $cause }.
why-no-luck = That wasn’t luck: it works for every card, in every shuffle.
why-walked-round = Its cycle has { $length ->
        [one] one card
       *[other] { $length } cards
    }, and walking round a cycle takes one flip for each.
why-lucky = Following the arrows from position { $start } takes { $length ->
        [one] one flip
       *[other] { $length } flips
    }.
why-strayed = Following the arrows from position { $start } would have found it in { $length ->
        [one] one flip
       *[other] { $length } flips
    }.
why-too-long = Its cycle has { $length } cards and the target comes last, so the arrows can’t reach it in { $flips }.

## Causes: they stand alone, or after a colon

foul-swap-limit = swapping positions { $a } and { $b } was one swap too many
foul-flip-limit = flipping position { $position } was one flip too many
foul-invalid-swap = the swap of { $a } and { $b } reaches outside the row
foul-invalid-flip = there is no position { $position } to flip
foul-out-of-turn = the move “{ $attempt }” was made out of turn
rules-swaps = the swaps must be from 0 to the number of cards, not { $swaps }
rules-flips = the flips must be from 1 to the number of cards, not { $flips }
setup-deck-size = the deck has { $cards } cards, and the rules are for another number
setup-target = the target { $card } is not in the deck
deck-size = it takes 2 to { $most } cards, not { $cards }
deck-out-of-range = { $value } at position { $position } is out of range, as { $cards } cards run from { $lowest } to { $highest }; { $missing } is missing
deck-repeated = card { $card } appears at positions { $a } and { $b }; { $missing } is missing
deck-not-a-number = “{ $word }” is not a number

## Damaged links

link-not-opened = It was not opened.
link-too-long = The link is longer than the limit of 1 MiB.
link-unknown-page = The link asks for a page called “{ $page }”, and there is none.
link-not-in-range = In the link, “{ $key }” must be a whole number from { $least } to { $most }, not “{ $value }”.
link-not-a-choice = In the link, “{ $key }” must be one of { $choices }, not “{ $value }”.
link-repeated = The link gives “{ $key }” two different values.
link-contradiction = In the link, “{ $one }” and “{ $other }” contradict each other.
link-deck = In the link, “deck” is damaged: { $cause }.
link-not-a-move = In the link, “moves” has “{ $word }”, and moves look like s3-17, done, f5 or stop.

## Reading a deck

read-task = Read grader input: S = { $swaps }, T = { $flips }, 52 cards and a target.
read-from-zero = Read { $cards } cards numbered from 0.
read-from-one = Read { $cards } cards numbered from 1. The game counts from 0, so each value is one less.
read-full-pack = Read a full pack of 52 named cards.
read-part-of-pack = Read { $cards } named cards and ranked them in order: { $lowest } is 0, up to { $highest }, which is { $last }.
read-title = Skipped the title “{ $title }”.
input-on-line = Line { $line }: { $cause }.
input-too-large = The input is larger than the limit of 1 MiB.
input-not-text = This is not a text file. From a spreadsheet or a word processor, save it as CSV or plain text.
input-empty = There are no cards in the input.
input-only-title = There are no cards in the input, only the title “{ $title }”.
input-not-a-deck = This is not a deck: { $cause }.
input-not-a-card = Line { $line }, item { $column }: “{ $word }” is neither a whole number nor a card name such as AS, 10h or Q♥.
input-mixed = numbers and card names are mixed, from position { $position } on; use one or the other
input-repeated-name = card { $card } appears at positions { $a } and { $b }
input-lone-count = the lone { $count } could be a card, or a count of the cards below it; delete it, or put it on one line with the others
input-task-length = Grader input has 53 numbers after S and T: the 52 values, then the target. This has { $items }{ $items ->
        [52] , so the target seems to be missing
       *[other] { "" }
    }.
input-task-lacks-card = Grader input has 53 numbers after S and T: the 52 values, then the target. This has { $items }, and card { $card } is missing.
input-task-swaps = S must be from { $least } to { $most } in grader input, not { $value }
input-task-flips = T must be from { $least } to { $most } in grader input, not { $value }
input-task-target = the target must be from { $least } to { $most }, not { $value }

## The command line

cli-waiting = Type or paste the input, then press Ctrl-D (on Windows, Ctrl-Z and Enter).
cli-unreadable = Can’t read { $file }: { $cause }.
cli-unwritable = Can’t write the result: { $cause }.
cli-bare-deck = This is a bare deck, with no S, T or target. Add { $missing }.
cli-no-such-target = The target “{ $word }” is not a card of this deck.
cli-too-many-for-link = A link holds up to { $most } cards, and this deck has { $cards }.
