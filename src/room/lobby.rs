//! Gathering players before a game.

use serde::{Deserialize, Serialize};

use super::tournament::split_tables;
use super::*;
use crate::ai::Level;
use crate::game::{BigGroup, MAX_SEATS, Rules};

pub const LOBBY_LIFE: Millis = 15 * MINUTE;
/// After so long without a change, anyone seated may begin, so that an absent host holds nobody up.
const HOST_GRACE: Millis = 2 * MINUTE;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Lobby {
    pub game: GameId,
    pub channel: ChannelId,
    pub rules: Rules,
    /// The rules without the table's preset, so that one preset can replace another.
    base: Rules,
    pub seed: Seed,
    /// In the order of joining, so the first person is the host.
    pub players: Vec<Player>,
    /// That of the computers that are added.
    level: Level,
    pub called_back: Vec<PersonId>,
    pub touched: Millis,
    pub threads: Vec<ChannelId>,
    /// As things stood when the lobby opened. Begin looks again.
    #[serde(default)]
    no_threads: Option<NoThreads>,
    stage: Stage,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Stage {
    Gathering,
    ThreadsFailed,
    /// The game starts once it has its threads.
    Begun {
        salt: u64,
    },
    Closed(Closing),
}

impl Lobby {
    pub fn open(channel: ChannelId, host: Person, opening: Opening, now: Millis) -> Self {
        let Opening { game, rules: base, preset, computers, level, seed, called_back, queue, no_threads } =
            opening;
        let rules = preset.map_or(base, |preset| base.under(&preset.layer()));
        let mut called_back: Vec<_> =
            called_back.into_iter().flatten().chain(queue.iter().map(|person| person.id)).collect();
        called_back.sort();
        called_back.dedup();
        called_back.retain(|&who| who != host.id);
        let (players, threads) = (vec![Player::Person(host)], Vec::new());
        let mut lobby = Self {
            game,
            channel,
            rules,
            base,
            seed,
            players,
            level,
            called_back: Vec::new(),
            touched: now,
            threads,
            no_threads,
            stage: Stage::Gathering,
        };
        queue.into_iter().for_each(|person| _ = lobby.join(person));
        (0..computers).for_each(|_| _ = lobby.add_computer());
        Self { called_back, ..lobby }
    }

    pub fn host(&self) -> Option<PersonId> {
        self.players.iter().find_map(Player::person).map(|person| person.id)
    }

    fn has(&self, who: PersonId) -> bool {
        self.players.iter().any(|player| player.is(who))
    }

    pub fn host_only(&self, who: &Requester) -> Result<(), Refusal> {
        if who.moderator || self.host() == Some(who.person.id) { Ok(()) } else { Err(Refusal::HostOnly) }
    }

    pub fn act(&mut self, who: Requester, action: Action, now: Millis) -> Result<Done, Refusal> {
        let done = match action {
            Action::Open(opening) if opening.called_back.is_none() => return Err(Refusal::AlreadyOpen),
            Action::Play { .. } | Action::Pause => return Err(Refusal::NotBegun),
            Action::Cancel | Action::Stop => {
                self.host_only(&who)?;
                self.stage = Stage::Closed(Closing::Cancelled);
                Done::Cancelled
            }
            _ if matches!(self.stage, Stage::Begun { .. }) => return Err(Refusal::AlreadyBegun),
            Action::Open(_) | Action::Join => self.join(who.person)?,
            Action::Leave { .. } => {
                self.remove(who.person.id).then_some(Done::Left).ok_or(Refusal::NotSeated)?
            }
            Action::Kick(target) => {
                self.host_only(&who)?;
                self.remove(target).then_some(Done::Kicked).ok_or(Refusal::NoSuchPlayer)?
            }
            Action::AddComputer => self.host_only(&who).and_then(|()| self.add_computer())?,
            Action::RemoveComputer => {
                self.host_only(&who)?;
                self.remove_computer().ok_or(Refusal::NoSuchPlayer)?
            }
            Action::Preset(preset) => self.change_rules(&who, self.base, self.base.under(&preset.layer()))?,
            Action::SetRules(changes) => {
                self.change_rules(&who, self.base.under(&changes), self.rules.under(&changes))?
            }
            Action::Begin(beginning) => self.begin(&who, beginning, now)?,
        };
        self.touched = now;
        Ok(done)
    }

    fn join(&mut self, person: Person) -> Result<Done, Refusal> {
        if self.has(person.id) {
            return Err(Refusal::AlreadySeated);
        }
        if self.players.len() >= capacity(&self.rules) {
            return Err(Refusal::Full { most: capacity(&self.rules) });
        }
        self.called_back.retain(|&who| who != person.id);
        // Computers only fill a single table.
        if self.players.len() >= MAX_SEATS {
            self.remove_computer();
        }
        self.players.push(Player::Person(person));
        Ok(Done::Joined)
    }

    fn add_computer(&mut self) -> Result<Done, Refusal> {
        if self.players.len() >= MAX_SEATS {
            return Err(Refusal::NoSeatForComputer);
        }
        let name = self.players.iter().filter_map(Player::level).count() as u8;
        self.players.push(Player::Computer { name, level: self.level });
        Ok(Done::RulesChanged)
    }

    fn remove_computer(&mut self) -> Option<Done> {
        self.players.remove(self.players.iter().rposition(|player| player.level().is_some())?);
        Some(Done::RulesChanged)
    }

    fn remove(&mut self, who: PersonId) -> bool {
        let seated = self.has(who);
        self.players.retain(|player| !player.is(who));
        if self.host().is_none() {
            self.stage = Stage::Closed(Closing::Empty);
        }
        seated
    }

    fn change_rules(&mut self, who: &Requester, base: Rules, rules: Rules) -> Result<Done, Refusal> {
        self.host_only(who)?;
        if self.players.len() > capacity(&rules) {
            return Err(Refusal::TooManyForTeams);
        }
        (self.base, self.rules) = (base, rules);
        Ok(Done::RulesChanged)
    }

    fn begin(
        &mut self,
        who: &Requester,
        Beginning { salt, no_threads, as_teams }: Beginning,
        now: Millis,
    ) -> Result<Done, Refusal> {
        if !(self.has(who.person.id) && now >= self.touched + HOST_GRACE) {
            self.host_only(who)?;
        }
        let teams_fit = self.players.len() <= MAX_IN_TEAMS;
        match no_threads {
            _ if self.players.len() < 2 => return Err(Refusal::TooFew),
            _ if as_teams && !teams_fit => return Err(Refusal::TooManyForTeams),
            _ if as_teams => self.rules.big_group = BigGroup::Teams,
            Some(why) if self.threads_needed() > 0 => return Err(Refusal::NoThreads { why, teams_fit }),
            _ => {}
        }
        self.stage = Stage::Begun { salt };
        Ok(Done::Begun)
    }

    pub fn threads_needed(&self) -> usize {
        if self.rules.big_group == BigGroup::Tables { split_tables(self.players.len()) } else { 0 }
    }

    pub fn wants_thread(&self) -> Option<usize> {
        (matches!(self.stage, Stage::Begun { .. }) && self.threads.len() < self.threads_needed())
            .then_some(self.threads.len())
    }

    pub fn thread_made(&mut self, thread: Option<ChannelId>) {
        match thread {
            Some(thread) => self.threads.push(thread),
            None if self.wants_thread().is_some() => self.stage = Stage::ThreadsFailed,
            None => {}
        }
    }

    pub fn closes_at(&self) -> Millis {
        self.touched + LOBBY_LIFE
    }

    pub fn wake(&mut self, now: Millis) {
        if now >= self.closes_at() {
            self.stage = Stage::Closed(Closing::Idle);
        }
    }

    pub fn next_phase(&self, step: &mut Step) -> Option<Phase> {
        match self.stage {
            Stage::Closed(why) => {
                step.announce(self.channel, self.game, MessageKind::Lobby, RoomView::Closed(why));
                Some(Phase::Closed)
            }
            Stage::Begun { salt } if self.wants_thread().is_none() => {
                let card = RoomView::Begun {
                    players: self.players.clone(),
                    rules: self.rules,
                    seal: self.seed.seal(),
                };
                step.announce(self.channel, self.game, MessageKind::Lobby, card);
                Some(Phase::Playing(Match::begin(self, salt, step)))
            }
            _ => None,
        }
    }

    pub fn live(&self) -> LiveMessage {
        let card = LobbyView {
            game: self.game,
            host: self.host().unwrap_or(PersonId(0)),
            players: self.players.clone(),
            rules: self.rules,
            called_back: self.called_back.clone(),
            closes_at: self.closes_at(),
            seal: self.seed.seal(),
            threads: self.threads_needed(),
            no_threads: self.no_threads.filter(|_| self.threads_needed() > 0),
            threads_failed: self.stage == Stage::ThreadsFailed && self.threads_needed() > 0,
        };
        LiveMessage {
            channel: self.channel,
            slot: MessageKey { game: self.game, spot: MessageKind::Lobby },
            turn: 0,
            hail: u32::from(!self.called_back.is_empty()),
            card: RoomView::Lobby(Box::new(card)),
        }
    }
}

fn capacity(rules: &Rules) -> usize {
    if rules.big_group == BigGroup::Teams { MAX_IN_TEAMS } else { MAX_PEOPLE }
}
