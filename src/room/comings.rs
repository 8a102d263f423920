//! Comings and goings during play: the queue, leaving, kicking, and the vote to stop.

use serde::{Deserialize, Serialize};

use super::*;
use crate::game::Exit;

const VOTE_TIME: Millis = 60 * SECOND;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Vote {
    pub until: Millis,
    pub agreed: Vec<PersonId>,
}

impl Match {
    pub fn enqueue(&mut self, person: Person) -> Result<Done, Refusal> {
        if self.party_of(person.id).is_some_and(|party| self.is_still_in(party)) {
            return Err(Refusal::AlreadySeated);
        }
        if self.queue.iter().all(|queued| queued.id != person.id) {
            if self.queue.len() >= MAX_PEOPLE {
                return Err(Refusal::Full { most: MAX_PEOPLE });
            }
            self.queue.push(person);
        }
        Ok(Done::Queued)
    }

    pub fn leave(&mut self, who: PersonId, confirmed: bool, step: &mut Step) -> Result<Done, Refusal> {
        if !confirmed && self.party_of(who).is_some_and(|party| self.is_still_in(party)) {
            return Err(Refusal::ConfirmLeave);
        }
        self.remove(who, Exit::Left, step).then_some(Done::Left).ok_or(Refusal::NotSeated)
    }

    pub fn kick(&mut self, who: &Requester, target: PersonId, step: &mut Step) -> Result<Done, Refusal> {
        if !who.moderator {
            self.party_of(who.person.id).ok_or(Refusal::NotSeated)?;
            if self.parties[self.party_of(target).ok_or(Refusal::NoSuchPlayer)?].misses == 0 {
                return Err(Refusal::NotIdle);
            }
        }
        self.remove(target, Exit::Kicked, step).then_some(Done::Kicked).ok_or(Refusal::NoSuchPlayer)
    }

    /// Returns whether the person was here at all.
    fn remove(&mut self, who: PersonId, exit: Exit, step: &mut Step) -> bool {
        let queued = self.queue.extract_if(.., |person| person.id == who).count() > 0;
        let Some(party) = self.party_of(who) else { return queued };
        let alone = self.parties[party].people().count() == 1;
        self.announce_departure(party, who, exit, alone, step);
        if alone {
            self.empty_seat(party, exit, step);
            return true;
        }
        // A partner plays on, and the leaver has no share in what becomes of the seat.
        let parted = self
            .is_still_in(party)
            .then(|| (self.tables[0].game.lowest_open_place(), self.parties[party].tally));
        for member in self.parties[party].members.iter_mut().filter(|member| member.player.is(who)) {
            (member.left, member.parted) = (true, parted);
        }
        self.pass_host();
        true
    }

    /// Unless the person was out already, or a void round is about to say it.
    fn announce_departure(&self, party: usize, who: PersonId, exit: Exit, alone: bool, step: &mut Step) {
        let members = &self.parties[party].members;
        if let Some(member) = members.iter().position(|member| member.player.is(who))
            && let Some((at, _)) = self.seat_of(party)
            && self.is_still_in(party)
            && !(alone && self.tables[at].in_round())
        {
            let channel = if self.tables[at].is_over() { self.channel } else { self.tables[at].channel };
            let card = RoomView::Departure(members[member].player.clone(), exit);
            step.announce(channel, self.game, MessageKind::Departure { party, member }, card);
        }
    }

    pub fn empty_seat(&mut self, party: usize, exit: Exit, step: &mut Step) {
        self.parties[party].members.iter_mut().for_each(|member| member.left = true);
        self.pass_host();
        if let Some((at, seat)) = self.seat_of(party).filter(|&(at, _)| !self.tables[at].void)
            && let Some(reveal) = self.tables[at].game.withdraw(seat, exit)
        {
            self.advance(at, Some(reveal), step);
        }
        // Computers play on only for someone who stayed to see the end.
        if self.parties.iter().all(|party| party.people().next().is_none()) {
            (0..self.tables.len()).for_each(|at| self.void(at, step));
        }
    }

    fn pass_host(&mut self) {
        if self.host.and_then(|host| self.party_of(host)).is_none() {
            let present = (0..self.parties.len())
                .filter_map(|party| Some((party, self.parties[party].people().next()?.id)));
            self.host = present.min_by_key(|&(party, _)| !self.is_still_in(party)).map(|(_, id)| id);
        }
    }

    pub fn stop(&mut self, who: &Requester, step: &Step) -> Result<Done, Refusal> {
        if !who.moderator {
            self.party_of(who.person.id).ok_or(Refusal::NotSeated)?;
            let vote = self.vote.take().filter(|vote| step.now < vote.until);
            let vote =
                self.vote.insert(vote.unwrap_or(Vote { until: step.now + VOTE_TIME, agreed: Vec::new() }));
            vote.agreed.retain(|&voter| voter != who.person.id);
            vote.agreed.push(who.person.id);
        }
        self.stopped = who.moderator || self.vote_has_passed();
        Ok(if self.stopped { Done::Stopped } else { Done::Voted })
    }

    pub fn vote_card(&self) -> Option<VoteView> {
        let vote = self.vote.as_ref()?;
        let voters = (0..self.parties.len())
            .filter(|&party| self.is_still_in(party) && self.parties[party].misses == 0);
        let people = voters.flat_map(|party| self.parties[party].people());
        Some(VoteView {
            missing: people.filter(|person| !vote.agreed.contains(&person.id)).count(),
            until: vote.until,
        })
    }

    pub fn vote_has_passed(&self) -> bool {
        self.vote_card().is_some_and(|vote| vote.missing == 0)
    }
}
