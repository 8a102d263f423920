//! The people in a room: who they are, what they hold, and forgetting them.

use super::*;

impl Room {
    /// Everyone who has joined and not left.
    pub fn people(&self) -> impl Iterator<Item = &Person> {
        let gathered = self.lobby().into_iter().flat_map(|lobby| &lobby.players).filter_map(Player::person);
        let playing = self
            .contest()
            .into_iter()
            .flat_map(|contest| contest.parties.iter().flat_map(Team::people).chain(&contest.queue));
        gathered.chain(playing)
    }

    /// Each person who holds dice now, with the round that they belong to.
    pub fn holders(&self) -> impl Iterator<Item = (&Person, ChannelId, MessageKey)> {
        self.contest().into_iter().flat_map(Match::holders)
    }

    /// A person's own dice. This is the only way that a hidden die leaves a room.
    pub fn hand(&self, who: PersonId) -> Result<Hand, Refusal> {
        match &self.phase {
            Phase::Closed => Err(Refusal::NoGame),
            Phase::Lobby(_) => Err(Refusal::NotBegun),
            Phase::Playing(contest) => contest.hand(who),
        }
    }

    /// Those who have left a game too.
    pub(super) fn people_mut(&mut self) -> Vec<&mut Person> {
        match &mut self.phase {
            Phase::Closed => Vec::new(),
            Phase::Lobby(lobby) => lobby.players.iter_mut().filter_map(Player::person_mut).collect(),
            Phase::Playing(contest) => {
                let members = contest.parties.iter_mut().flat_map(|party| &mut party.members);
                members.filter_map(|member| member.player.person_mut()).chain(&mut contest.queue).collect()
            }
        }
    }

    pub fn set_prefs(&mut self, who: PersonId, prefs: Prefs) {
        for person in self.people_mut().into_iter().filter(|person| person.id == who) {
            person.prefs = prefs;
        }
    }

    pub fn rename(&mut self, renamed: &Person) {
        for person in self.people_mut().into_iter().filter(|person| person.id == renamed.id) {
            (person.name, person.username) = (renamed.name.clone(), renamed.username.clone());
        }
        mark_namesakes(self.people_mut());
    }

    /// Removes every trace of someone who has left.
    pub fn forget(&mut self, who: PersonId) {
        let mut players = Vec::new();
        match &mut self.phase {
            Phase::Closed => {}
            Phase::Lobby(lobby) => lobby.called_back.retain(|&called| called != who),
            Phase::Playing(contest) => {
                contest.vote.iter_mut().for_each(|vote| vote.agreed.retain(|&voter| voter != who));
                let members = contest.parties.iter_mut().flat_map(|party| &mut party.members);
                players.extend(members.filter(|member| member.left).map(|member| &mut member.player));
            }
        }
        for notice in &mut self.outbox {
            if let RoomView::Result(outcome) = &mut notice.card {
                outcome.queue.retain(|person| person.id != who);
            }
            players.extend(notice.card.players_mut());
        }
        players.into_iter().filter(|player| player.is(who)).for_each(|player| *player = Player::Forgotten);
    }
}
