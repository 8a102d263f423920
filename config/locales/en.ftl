## Dice and calls

decimal-mark = .
face-1 = { $n ->
        [one] one
       *[other] ones
    }
face-2 = { $n ->
        [one] two
       *[other] twos
    }
face-3 = { $n ->
        [one] three
       *[other] threes
    }
face-4 = { $n ->
        [one] four
       *[other] fours
    }
face-5 = { $n ->
        [one] five
       *[other] fives
    }
face-6 = { $n ->
        [one] six
       *[other] sixes
    }
call-liar = Liar!
call-spot-on = Spot On!

## Buttons

button-join = Join
button-leave = Leave
button-begin = Begin
button-cancel = Cancel
button-other-bid = Other bid…
button-dice = My dice
button-rematch = Rematch

## The lobby

lobby-title = 🎲 Liar's Dice: who's in?
lobby-seated = **Seated ({ $n }):** { $names }
lobby-host = { $name } (host)
lobby-length = About { $minutes } min.
lobby-footer = Join, and your hidden dice come by DM. New here? /liarsdice rules
lobby-rematch = Rematch! { $who }
begun-title = 🎲 The game is on
closed-cancelled = This lobby was cancelled. `/liarsdice start` opens a new one.
closed-empty = Everyone left this lobby. `/liarsdice start` opens a new one.

## The table

turn-open = { $who }, your turn to open.
turn-answer = { $who }, your turn: the bid is **{ $bid }**.
table-title = Round { $round } · { $dice } dice
table-out = Out: { $names }
table-wild = 1s are wild · expect about { $expected } of any other face
table-not-wild = 1s are not wild · expect about { $expected } of any face
table-graveyard = Graveyard: { $n }
seat-bid = bid { $bid }
seat-standing = bid **{ $bid }**

## Hidden dice

hand-dice = Your dice: { $dice }
hand-place = Round { $round } in { $channel } · [To the table]({ $link })
picker-open = Pick a face, then how many.
picker-raise = Pick a face, then how many, to beat **{ $bid }**.
picker-menu = Bid { $least } or more…
dm-closed = I can't DM you, so your dice will come here, for your eyes only. **My dice** always shows them.

## The reveal

round-title = Round { $round }
reveal-title = Round { $round } · { $call }
reveal-call = { $bidder } bid **{ $bid }**. { $caller } called **{ $call }**
reveal-void = { $name } left, so this round is void. Nobody else loses a die.
reveal-count = **Counted: { $counted }** ({ $faces })
reveal-count-wild = **Counted: { $counted }** ({ $faces } + { $wilds ->
        [one] 1 wild one
       *[other] { $wilds } wild ones
    })
verdict-true = The bid was good.
verdict-false = The bid fell short.
verdict-exact = Exactly right!
verdict-not-exact = Not exact.
stake-lost = **{ $name }** { $holders ->
        [one] loses
       *[other] lose
    } { $left ->
        [0] their last die. Out!
       *[other] a die: { $left } left.
    }
stake-regained = **{ $name }** { $holders ->
        [one] wins
       *[other] win
    } back a die: { $now } now.
stake-kept = **{ $name }** { $holders ->
        [one] has
       *[other] have
    } a full cup already, so no die moves.

## The result

result-title = Standings
result-winner = 🏆 { $who } { $holders ->
        [one] wins
       *[other] win
    }!
result-footer = { $rounds ->
        [one] 1 round
       *[other] { $rounds } rounds
    } · { $minutes } min

## Answers

done-opened = Your lobby is open. Tap **Begin** when everyone has joined.
done-joined = You're in. Your dice will come by DM.
done-left = You have left.
done-begun = Rolling!
done-cancelled = The lobby is closed.
done-bid = You bid **{ $bid }**.
done-call = You called **{ $call }**
done-table = The table is coming to the bottom of the channel.
confirm-leave = Leave the game? You take the lowest place still open, and can't come back in.
refused-no-game = There is no game here. `/liarsdice start` opens one.
refused-game-over = That game is over. `/liarsdice table` shows the current one, and `/liarsdice start` opens a new one.
refused-already-open = A game is already open here: { $link }
    Can't see it? `/liarsdice table` brings it down.
refused-already-seated = You're already in.
refused-not-seated = You're not in this game. `/liarsdice join` gets you a seat.
refused-full = This game is full: it takes { $most } players. Start another in a different channel or thread.
refused-host-only = Only the host, or someone with Manage Messages, can do that.
refused-too-few = It takes two to play. Wait for a friend to tap **Join**.
refused-not-begun = The game hasn't begun yet. The host starts it with **Begin**.
refused-already-begun = The game has already begun.
refused-stale = The table moved on before your tap arrived, so nothing happened. Look at the newest table.
foul-between-rounds = The next round is about to be rolled. One moment.
foul-out = You have no dice at this table now.
foul-out-of-turn = It's not your turn.
foul-not-a-raise = That bid isn't allowed now. The smallest is **{ $smallest }**.
foul-too-many = There are only { $total } dice on the table. The smallest bid is **{ $smallest }**.
foul-no-raise-left = No higher bid is left: you can only call.
foul-nothing-to-call = There is no bid to call yet.
foul-own-bid = You can't call your own bid.
foul-no-exact-call = There is no exact call in this round. See `/liarsdice rules`.
trouble-unknown-button = I don't know that button, so nothing happened. `/liarsdice table` posts fresh ones.
trouble-unknown-command = I don't know that form of the command. Restart Discord to refresh it, and try again.
trouble-servers-only = Liar's Dice is played in a server that the bot has been invited to.
trouble-manage-server = That needs the **Manage Server** permission. Ask someone who has it.
trouble-permissions = I can't run a game here without { $missing }. Ask a moderator to allow that for me in this channel.
trouble-bad-face = A face is a number from 1 to 6.
trouble-storage = I couldn't reach my database, so nothing changed. Try again in a moment. If it lasts, the bot's host should check its disk.
trouble-busy = I'm too busy to take that, so nothing changed. Try again in a moment.
trouble-fault = Something went wrong on my side. Your game is safe: try again.
barred = I can't post in this channel, so the game is waiting. I need **View Channel**, **Send Messages** (in a thread, **Send Messages in Threads**) and **Embed Links**, and no AutoMod rule in the way. Then use `/liarsdice table`.
bad-word = `{ $rule }` takes one of: { $words }.
bad-number = `{ $rule }` takes a whole number from { $least } to { $most }.
permission-view = View Channel
permission-send = Send Messages
permission-embed = Embed Links
permission-send-in-threads = Send Messages in Threads

## House rules

rules-title = How to play here
rules-basics = Everyone rolls in secret. A bid such as **4 fives** claims that the whole table holds at least four fives. On your turn, bid higher or call **Liar!** Then the cups lift, and whoever was wrong loses a die. The last one with dice wins.
rules-thumb = **Rule of thumb:** count what you hold, and add a sixth of the dice that you can't see.
rules-thumb-wild = **Rule of thumb:** count what you hold, and add a third of the dice that you can't see (a sixth for 1s).
line-dice = { $n ->
        [one] 1 die each
       *[other] { $n } dice each
    }
line-wild = 1s are wild
line-not-wild = no wilds
preset-custom = House rules
preset-standard = Standard
preset-standard-is = Wild 1s and Spot On!
preset-classic = Classic
preset-classic-is = Wild 1s, and Liar! is the only call
preset-kids = Kids
preset-kids-is = No wilds, and Liar! is the only call
preset-boxed = Boxed
preset-boxed-is = No wilds, bids never go down, and openers take turns
rule-dice = Dice in each cup
rule-dice-is = Each cup starts with { $n ->
        [one] 1 die
       *[other] { $n } dice
    }.
rule-wild_ones = Wild ones
rule-wild_ones-true = 1s are wild: they count as every face.
rule-wild_ones-false = 1s are not wild: they count only as 1s.
rule-ones_bids = Bids on ones
rule-ones_bids-halve = To bid 1s, halve the quantity (round up). To leave 1s, double it and add one.
rule-ones_bids-plain = In a bid, 1s are the lowest face.
rule-ones_bids-highest = In a bid, 1s are the highest face.
rule-open_on_ones = Opening on ones
rule-open_on_ones-true = A round may open on 1s.
rule-open_on_ones-false = A round may not open on 1s.
rule-raise = What counts as a raise
rule-raise-quantity-or-face = Raise with more dice of any face, or as many of a higher face.
rule-raise-neither-lower = Raise the quantity, the face or both. Neither may go down.
rule-next_opener = Who opens the next round
rule-next_opener-loser = Whoever's die was at stake opens the next round.
rule-next_opener-rotate = The openers take turns around the table.
rule-exact_call = The exact call
rule-exact_call-spot-on = Spot On! Even out of turn, call a bid exact: win back a die if so, or lose one.
rule-exact_call-off = Liar! is the only call.
settings-title = House rules here
settings-footer = Someone with Manage Server changes them with the options of /liarsdice settings. A game keeps the rules that it began with.
settings-saved = Saved, for lobbies opened from now on.
source-config = default
source-server = set for the server
source-channel = set for this channel

## Records

stats-none = { $name } hasn't finished a game here yet.
stats-games = { $wins } won of { $games }
stats-bluffs = Bids: { $bids } · bluffs: { $bluffs } · got away with: { $stood }
stats-calls = Liar! calls: { $won } right of { $made }
stats-exacts = Exact calls: { $won } right of { $made }
board-title = Leaderboard
board-empty = Nobody has finished a game yet. `/liarsdice start` opens one.

## Help

help-title = Liar's Dice
help-body = **Play:** `/liarsdice start`, then everything is a button. `rules` explains the game.
    {"**"}Without buttons:** `join`, `begin`, `bid`, `call`, `dice`, `leave`. `table` brings the table down.
    {"**"}Records:** `stats`, `leaderboard`.
    {"**"}House rules:** `settings`.

    {"**"}What is stored:** your Discord id, display name and language, and your games here. The bot can't read the chat.
    {"**"}Problems:** ask this server's moderators who hosts the bot.

## Commands

command-liarsdice = Play Liar's Dice
command-start = Open a lobby in this channel
command-join = Take a seat
command-leave = Leave the lobby or the game
command-begin = Begin the game
command-table = Bring the table to the bottom of the channel
command-dice = See your dice, privately
command-bid = Make a bid
command-call = Call the standing bid
command-rules = How to play, with the rules in force here
command-settings = Show or change the house rules
command-stats = A player's record
command-leaderboard = The best players of this server
command-help = The commands, and what the bot stores
option-preset = A ready-made set of rules
option-quantity = How many dice, on the whole table
option-face = The face, 1 to 6
option-kind = Which call
option-scope = Where the change applies (the server, unless you choose the channel)
option-reset = Drop the changes made for this scope
option-player = Which player
kind-liar-is = the bid is too high
kind-spot-on-is = the bid is exact
scope-server-is = every channel
scope-channel-is = only this channel
