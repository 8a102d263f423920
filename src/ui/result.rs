//! A game's last message.

use super::screen::{EMBED_TEXT, colour};
use super::voice::{join, people, say};
use super::{Button, Control, Locale, Press, Screen, Style};
use crate::room::{Achievement, End, MINUTE, Moment, Outcome, Risk, Standing};

impl Locale<'_> {
    pub(super) fn result(&self, outcome: &Outcome) -> Screen {
        let mut lines = self.standings(outcome);
        if !self.is_bare() {
            let seed = say!(self, "result-seed", seed = hex::encode(outcome.fate.seed.0));
            let queue =
                (!outcome.queue.is_empty()).then(|| say!(self, "result-queue", n = outcome.queue.len()));
            let closing: Vec<_> = [String::new()].into_iter().chain(queue).chain([seed]).collect();
            // The largest games leave room for little else.
            let fits = |lines: &[String], more: &[String]| {
                [lines, more, &closing].concat().join("\n").chars().count() < EMBED_TEXT - 1
            };
            let (feats, count) = self.feats(outcome);
            let summary = vec![say!(self, "result-feats", n = count)];
            lines.extend(if fits(&lines, &feats) { feats } else { summary });
            lines.extend(
                Some(self.moments(outcome)).filter(|moments| fits(&lines, moments)).into_iter().flatten(),
            );
            lines.extend(closing);
        } else {
            lines.extend(self.moments(outcome));
        }
        let minutes = outcome.ended.saturating_sub(outcome.begun).div_ceil(MINUTE);
        let length = say!(self, "result-footer", rounds = outcome.rounds, minutes = minutes);
        let number = (outcome.number > 0).then(|| say!(self, "game-title", number = outcome.number));
        let practice = (outcome.is_practice() && !self.is_bare()).then(|| self.text("result-practice"));
        let (colour, title) = match outcome.end {
            End::Won => (colour::GOLD, "result-title"),
            End::Stopped => (colour::QUIET, "result-stopped"),
            End::Abandoned => (colour::QUIET, "result-abandoned"),
        };
        let mut screen = Screen::panel(
            colour,
            self.text(title),
            lines,
            join([number, Some(length), practice].into_iter().flatten(), " · "),
        )
        .row([
            self.control(outcome.game, Press::Rematch, "button-rematch", Style::Success),
            Control::new(Button::Replay(outcome.game, 1), self.text("button-replay"), Style::Plain),
            self.control(outcome.game, Press::Verify, "button-verify", Style::Plain),
        ]);
        if outcome.end == End::Won {
            let first = outcome.standings.iter().filter(|standing| standing.place == 1);
            let winners: Vec<_> = first.map(|standing| standing.player.clone()).collect();
            screen.content =
                say!(self, "result-winner", who = self.address(&winners), holders = winners.len());
            screen.mentions = people(&winners);
            screen.pings = people(&winners);
        }
        screen
    }

    pub(super) fn standings(&self, outcome: &Outcome) -> Vec<String> {
        let line = |standing: &Standing| {
            let rating = standing
                .rating
                .map(|(before, after)| format!(" · {after} ({:+})", after - before))
                .unwrap_or_default();
            format!("{} {}{rating}", place(standing.place.into()), self.name(&standing.player))
        };
        if outcome.end == End::Won {
            outcome.standings.iter().map(line).collect()
        } else {
            let why = (outcome.end == End::Abandoned).then(|| self.text("result-abandoned-why"));
            why.into_iter().chain([self.text("result-no-winner")]).collect()
        }
    }

    fn moments(&self, outcome: &Outcome) -> Vec<String> {
        let name = |party| self.names(&outcome.finishers(party));
        let odds = |gamble: Risk| self.percent(f64::from(gamble.per_mille) / 1000.0);
        let lines = outcome.moments.iter().map(|&moment| match moment {
            Moment::Bluff { party, gamble } => say!(
                self,
                "moment-bluff",
                name = name(party),
                bid = self.bid(gamble.bid),
                odds = odds(gamble)
            ),
            Moment::Call { party, gamble, call } => {
                let call = self.call_name(call, outcome.rules.exact_call);
                say!(
                    self,
                    "moment-call",
                    name = name(party),
                    call = call,
                    bid = self.bid(gamble.bid),
                    odds = odds(gamble)
                )
            }
            Moment::Comeback { party, dice, against } => {
                say!(self, "moment-comeback", name = name(party), dice = dice, against = against)
            }
        });
        spaced(lines.collect())
    }

    /// A line for each new achievement, and how many were won in all.
    fn feats(&self, outcome: &Outcome) -> (Vec<String>, usize) {
        let line = |feat: Achievement| {
            let earners: Vec<_> = outcome
                .standings
                .iter()
                .filter(|standing| standing.feats.contains(&feat))
                .map(|standing| self.name(&standing.player))
                .collect();
            let (title, how) = (self.text(&format!("feat-{feat}")), self.text(&format!("feat-{feat}-is")));
            (!earners.is_empty())
                .then(|| say!(self, "result-feat", title = title, how = how, names = earners.join(", ")))
        };
        let lines = Achievement::WORDS.iter().filter_map(|word| line(word.parse().ok()?));
        (spaced(lines.collect()), outcome.standings.iter().map(|standing| standing.feats.len()).sum())
    }
}

fn spaced(lines: Vec<String>) -> Vec<String> {
    lines.first().map(|_| String::new()).into_iter().chain(lines).collect()
}

/// Bold, because Discord would renumber a plain "2." as a list and so hide a tie.
pub(super) fn place(place: u32) -> String {
    format!("**{place}.**")
}
