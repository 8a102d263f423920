//! A room's channel and threads: making them, and losing them.

use super::{ChannelId, Phase, Room, Step};

impl Room {
    /// The number of the table that needs a thread before the game can begin.
    pub fn wants_thread(&self) -> Option<usize> {
        self.lobby()?.wants_thread()
    }

    /// Takes the new thread, or the news that it could not be made.
    pub fn thread_made(&mut self, thread: Option<ChannelId>, step: &mut Step) {
        if let Phase::Lobby(lobby) = &mut self.phase {
            lobby.thread_made(thread);
        }
        self.settle(step);
    }

    pub fn threads(&self) -> Vec<ChannelId> {
        let tables =
            self.contest().into_iter().flat_map(|contest| &contest.tables).map(|table| table.channel);
        let waiting = self.lobby().into_iter().flat_map(|lobby| lobby.threads.iter().copied());
        tables.chain(waiting).filter(|&channel| channel != self.channel).collect()
    }

    /// The room's own channel, and then its threads.
    pub fn channels(&self) -> Vec<ChannelId> {
        [vec![self.channel], self.threads()].concat()
    }

    /// The channel is deleted, or closed to the bot for good, so its game cannot go on.
    pub fn lose_channel(&mut self, channel: ChannelId, step: &mut Step) {
        match &mut self.phase {
            Phase::Closed => {}
            Phase::Lobby(_) if channel == self.channel => self.phase = Phase::Closed,
            Phase::Lobby(lobby) => lobby.threads.retain(|&thread| thread != channel),
            Phase::Playing(contest) if channel == self.channel => contest.stopped = true,
            Phase::Playing(contest) => {
                let lost = contest.tables.iter().position(|table| table.channel == channel);
                lost.into_iter().for_each(|at| contest.void(at, step));
            }
        }
        self.settle(step);
        // Threads go with their channel.
        self.outbox.retain(|notice| notice.channel != channel && channel != self.channel);
    }
}
