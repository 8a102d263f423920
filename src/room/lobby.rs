//! Gathering players before a game.

use serde::{Deserialize, Serialize};

use super::*;
use crate::game::{MAX_SEATS, Rules};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Lobby {
    pub game: GameId,
    pub channel: ChannelId,
    pub rules: Rules,
    pub seed: Seed,
    /// In the order of joining, so the first person is the host.
    pub players: Vec<Player>,
    called_back: Vec<PersonId>,
    stage: Stage,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Stage {
    Gathering,
    Begun { salt: u64 },
    Closed(Closing),
}

impl Lobby {
    pub fn open(channel: ChannelId, host: Person, opening: Opening) -> Self {
        let Opening { game, rules, seed, called_back } = opening;
        let called_back = called_back.into_iter().flatten().filter(|&who| who != host.id).collect();
        let players = vec![Player::Person(host)];
        Self { game, channel, rules, seed, players, called_back, stage: Stage::Gathering }
    }

    pub fn host(&self) -> Option<PersonId> {
        self.players.iter().find_map(Player::person).map(|person| person.id)
    }

    fn has(&self, who: PersonId) -> bool {
        self.players.iter().any(|player| player.is(who))
    }

    fn host_only(&self, who: &Actor) -> Result<(), Refusal> {
        if who.moderator || self.host() == Some(who.person.id) { Ok(()) } else { Err(Refusal::HostOnly) }
    }

    pub fn act(&mut self, who: Actor, action: Action) -> Result<Done, Refusal> {
        match action {
            Action::Open(opening) if opening.called_back.is_none() => Err(Refusal::AlreadyOpen),
            Action::Open(_) | Action::Join => self.join(who.person),
            Action::Leave { .. } => {
                self.remove(who.person.id).then_some(Done::Left).ok_or(Refusal::NotSeated)
            }
            Action::Begin { salt } => self.begin(&who, salt),
            Action::Cancel => {
                self.host_only(&who)?;
                self.stage = Stage::Closed(Closing::Cancelled);
                Ok(Done::Cancelled)
            }
            Action::Play { .. } => Err(Refusal::NotBegun),
        }
    }

    fn join(&mut self, person: Person) -> Result<Done, Refusal> {
        if self.has(person.id) {
            return Err(Refusal::AlreadySeated);
        }
        if self.players.len() >= MAX_SEATS {
            return Err(Refusal::Full { most: MAX_SEATS });
        }
        self.called_back.retain(|&who| who != person.id);
        self.players.push(Player::Person(person));
        Ok(Done::Joined)
    }

    fn remove(&mut self, who: PersonId) -> bool {
        let seated = self.has(who);
        self.players.retain(|player| !player.is(who));
        if self.host().is_none() {
            self.stage = Stage::Closed(Closing::Empty);
        }
        seated
    }

    fn begin(&mut self, who: &Actor, salt: u64) -> Result<Done, Refusal> {
        self.host_only(who)?;
        if self.players.len() < 2 {
            return Err(Refusal::TooFew);
        }
        self.stage = Stage::Begun { salt };
        Ok(Done::Begun)
    }

    pub fn next_phase(&self, step: &mut Step) -> Option<Phase> {
        match self.stage {
            Stage::Gathering => None,
            Stage::Closed(why) => {
                step.announce(self.channel, self.game, Spot::Lobby, Card::Closed(why));
                Some(Phase::Closed)
            }
            Stage::Begun { salt } => {
                let card = Card::Begun { players: self.players.clone(), rules: self.rules };
                step.announce(self.channel, self.game, Spot::Lobby, card);
                Some(Phase::Playing(Contest::begin(self, salt, step)))
            }
        }
    }

    pub fn live(&self) -> Live {
        let card = LobbyCard {
            game: self.game,
            host: self.host().unwrap_or(PersonId(0)),
            players: self.players.clone(),
            rules: self.rules,
            called_back: self.called_back.clone(),
        };
        Live {
            channel: self.channel,
            slot: Slot { game: self.game, spot: Spot::Lobby },
            turn: 0,
            hail: u32::from(!self.called_back.is_empty()),
            card: Card::Lobby(Box::new(card)),
        }
    }
}
