//! Gets each round's dice to their holders: by DM, and privately under the new table.

use std::sync::Arc;

use serde::{Deserialize, Serialize};
use tokio::sync::oneshot;

use super::courier::Courier;
use super::errand::{Errand, Failure, Queue, Token, backoff, link, nonce};
use super::keeper::Ticket;
use crate::room::{
    ChannelId, DiceBy, GameId, MINUTE, MessageId, MessageKey, Millis, Person, PersonId, Room, SECOND,
};
use crate::ui::{DiceEmojis, Locale, Obstacle, Screen};

/// For one round's DM. "My dice" works whatever becomes of it.
const TRIES: u32 = 5;
/// A DM that must wait longer than this is no way to learn one's dice.
const LONGEST_DM_WAIT: Millis = 30 * SECOND;

#[derive(Default, Serialize, Deserialize)]
pub(super) struct Dealer {
    recipients: Vec<Recipient>,
}

#[derive(Serialize, Deserialize)]
struct Recipient {
    id: PersonId,
    game: GameId,
    /// The last round whose DM is dealt with.
    sent: Option<MessageKey>,
    door: Door,
    #[serde(skip)]
    dm: Dm,
    #[serde(skip)]
    whisper: Whisper,
}

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Door {
    Open,
    Closed,
    ClosedAndTold,
}

#[derive(Default)]
struct Dm {
    flight: Option<MessageKey>,
    /// Dropping this withdraws a DM that still queues.
    wanted: Option<oneshot::Sender<()>>,
    failures: u32,
    rest_until: Millis,
}

#[derive(Default)]
struct Whisper {
    /// Their latest interaction.
    token: Option<(ChannelId, Arc<Token>)>,
    /// The last table that had its chance of a whisper under it.
    under: Option<MessageId>,
    told: Option<(ChannelId, Obstacle)>,
    flight: Option<(MessageKey, Arc<Token>)>,
    showing: Option<(MessageKey, Arc<Token>, MessageId)>,
}

type Errands = Vec<(Ticket, Errand)>;

/// One round's dice for one person, once the table is there to see.
struct Deal<'a> {
    room: &'a Room,
    person: &'a Person,
    channel: ChannelId,
    slot: MessageKey,
    table: MessageId,
    voice: Locale<'a>,
}

fn aside(token: Arc<Token>, say: impl Fn(Locale) -> Screen) -> (Ticket, Errand) {
    let screen = say(Locale::new(&token.locale, None));
    (Ticket::None, Errand::Whisper { token, screen })
}

impl Dealer {
    fn recipient(&mut self, id: PersonId, game: GameId) -> &mut Recipient {
        let at = self.recipients.iter().position(|recipient| recipient.id == id).unwrap_or_else(|| {
            self.recipients.push(Recipient {
                id,
                game,
                sent: None,
                door: Door::Open,
                dm: Dm::default(),
                whisper: Whisper::default(),
            });
            self.recipients.len() - 1
        });
        let recipient = &mut self.recipients[at];
        if recipient.game != game {
            (recipient.game, recipient.sent, recipient.door) = (game, None, Door::Open);
        }
        recipient
    }

    pub fn heard_from(&mut self, who: PersonId, room: &Room, channel: ChannelId, token: Arc<Token>) {
        if let Some(game) = room.game().filter(|_| room.people().any(|person| person.id == who)) {
            self.recipient(who, game).whisper.token = Some((channel, token));
        }
    }

    pub fn forget(&mut self, who: PersonId) {
        self.recipients.retain(|recipient| recipient.id != who);
    }

    pub fn is_idle(&self) -> bool {
        self.recipients.iter().all(Recipient::is_idle)
    }

    pub fn retry_at(&self, now: Millis) -> Option<Millis> {
        self.recipients.iter().map(|recipient| recipient.dm.rest_until).filter(|&until| until > now).min()
    }

    pub fn forget_waits(&mut self) {
        self.recipients.iter_mut().for_each(|recipient| recipient.dm.rest_until = 0);
    }

    /// Whispers to everyone in a channel who can be reached, for when it cannot be posted there.
    pub fn tell(&self, channel: ChannelId, now: Millis, say: impl Fn(Locale) -> Screen) -> Errands {
        let tokens = self.recipients.iter().filter_map(|recipient| recipient.token_in(channel, now));
        tokens.map(|token| aside(token, &say)).collect()
    }

    /// Tells each person once what keeps the game from being shown, as soon as they can be reached.
    pub fn explain(
        &mut self,
        obstacle: Option<(ChannelId, Obstacle)>,
        room: &Room,
        bot: PersonId,
        now: Millis,
    ) -> Errands {
        let mut errands = Vec::new();
        for recipient in self.recipients.iter_mut().filter(|recipient| recipient.whisper.told != obstacle) {
            if let Some((channel, obstacle)) = obstacle {
                let token =
                    recipient.token_in(channel, now).or_else(|| recipient.token_in(room.channel, now));
                let Some(token) = token else { continue };
                errands
                    .push(aside(token, |voice| crate::ui::answers::obstacle(voice, obstacle, channel, bot)));
            }
            recipient.whisper.told = obstacle;
        }
        errands
    }

    pub fn dispatch(
        &mut self,
        room: &Room,
        courier: &Courier,
        emojis: Option<&DiceEmojis>,
        now: Millis,
    ) -> Errands {
        let mut errands = Vec::new();
        for recipient in &mut self.recipients {
            let round = room.holders().find(|(person, ..)| person.id == recipient.id).map(|(.., slot)| slot);
            recipient.withdraw_all_but(round, now, &mut errands);
        }
        self.recipients.retain(|recipient| {
            // A notice that is still owed may have to be whispered.
            !recipient.is_idle()
                || room.outbox().next().is_some()
                || room.people().any(|person| person.id == recipient.id)
        });
        for (person, channel, slot) in room.holders() {
            let Some(table) = courier.message(slot) else { continue };
            let deal =
                Deal { room, person, channel, slot, table, voice: Locale::new(&person.locale, emojis) };
            let recipient = self.recipient(person.id, slot.game);
            errands.extend(recipient.tell_door_is_closed(&deal, now));
            recipient.whisper(&deal, now, &mut errands);
            errands.extend(recipient.dm(&deal, now));
        }
        errands
    }

    pub fn land_dm(&mut self, who: PersonId, result: Result<u64, Failure>, now: Millis) {
        let Some(recipient) = self.recipients.iter_mut().find(|recipient| recipient.id == who) else {
            return;
        };
        let Dm { flight, failures, .. } = std::mem::take(&mut recipient.dm);
        let failures = failures + 1;
        let wait = if let Err(Failure::Wait(wait)) = result { wait } else { 0 };
        let closed = matches!(
            result,
            Err(Failure::DmClosed | Failure::Forbidden | Failure::Blocked | Failure::Refused)
        );
        if (closed || wait > LONGEST_DM_WAIT)
            && recipient.whisper.showing.is_none()
            && recipient.whisper.flight.is_none()
        {
            // These dice may have had no other way to arrive.
            recipient.whisper.under = None;
        }
        let rest = match result {
            Err(Failure::Withdrawn) => return,
            Err(_) if closed => return recipient.door = Door::Closed,
            Err(Failure::Wait(wait)) if failures < TRIES => wait,
            Err(Failure::Unavailable | Failure::Silent | Failure::ChannelGone) if failures < TRIES => {
                backoff(failures, SECOND, MINUTE)
            }
            _ => return recipient.sent = flight,
        };
        recipient.dm = Dm { failures, rest_until: now + rest, ..Dm::default() };
    }

    pub fn land_whisper(&mut self, who: PersonId, result: Result<u64, Failure>) {
        let Some(Recipient { whisper, .. }) =
            self.recipients.iter_mut().find(|recipient| recipient.id == who)
        else {
            return;
        };
        let Some((slot, token)) = whisper.flight.take() else { return };
        match result {
            Ok(message) => whisper.showing = Some((slot, token, MessageId(message))),
            // A dead token is not tried again: Discord punishes that.
            Err(Failure::Lapsed) => _ = whisper.token.take_if(|(_, latest)| Arc::ptr_eq(latest, &token)),
            Err(_) => {}
        }
    }
}

impl Recipient {
    fn is_idle(&self) -> bool {
        self.dm.flight.is_none() && self.whisper.flight.is_none()
    }

    fn token_in(&self, channel: ChannelId, now: Millis) -> Option<Arc<Token>> {
        let (_, token) = self
            .whisper
            .token
            .as_ref()
            .filter(|(heard_in, token)| *heard_in == channel && token.is_live(now))?;
        Some(token.clone())
    }

    fn withdraw_all_but(&mut self, round: Option<MessageKey>, now: Millis, errands: &mut Errands) {
        if self.dm.flight != round {
            self.dm.wanted = None;
        }
        if self.whisper.showing.as_ref().is_some_and(|(slot, ..)| Some(*slot) != round) {
            errands.extend(self.unwhisper(now));
        }
    }

    fn unwhisper(&mut self, now: Millis) -> Option<(Ticket, Errand)> {
        let (_, token, message) = self.whisper.showing.take()?;
        token.is_live(now).then_some((Ticket::None, Errand::Unwhisper { token, message }))
    }

    fn tell_door_is_closed(&mut self, deal: &Deal, now: Millis) -> Option<(Ticket, Errand)> {
        let token = (self.door == Door::Closed).then(|| self.token_in(deal.channel, now))??;
        self.door = Door::ClosedAndTold;
        Some((Ticket::None, Errand::Whisper { token, screen: deal.voice.line("dm-closed") }))
    }

    /// Only as a table is posted: a later whisper would make some bid cost a second request.
    fn whisper(&mut self, deal: &Deal, now: Millis, errands: &mut Errands) {
        if self.whisper.flight.is_some() || self.whisper.under.replace(deal.table) == Some(deal.table) {
            return;
        }
        let dm_will_come = self.door == Door::Open && self.dm.rest_until < now + LONGEST_DM_WAIT;
        let wanted = deal.person.prefs.dice != DiceBy::Dm || !dm_will_come;
        if let Some(token) = self.token_in(deal.channel, now).filter(|_| wanted)
            && let Ok(hand) = deal.room.hand(self.id)
        {
            errands.extend(self.unwhisper(now));
            self.whisper.flight = Some((deal.slot, token.clone()));
            errands.push((
                Ticket::Whisper(self.id),
                Errand::Whisper { token, screen: crate::ui::hand::private_dice(deal.voice, &hand) },
            ));
        }
    }

    fn dm(&mut self, deal: &Deal, now: Millis) -> Option<(Ticket, Errand)> {
        let by = deal.person.prefs.dice;
        if by == DiceBy::Channel
            || self.door != Door::Open
            || self.sent == Some(deal.slot)
            || self.dm.flight.is_some()
            || now < self.dm.rest_until
        {
            return None;
        }
        let to = deal.person.id;
        let screen = crate::ui::hand::dm(
            deal.voice,
            &deal.room.hand(to).ok()?,
            &link(deal.room.guild, deal.channel, Some(deal.table)),
        );
        let (keep, queue) = Queue::new();
        (self.dm.flight, self.dm.wanted) = (Some(deal.slot), Some(keep));
        let silent = self.sent.is_some() && by != DiceBy::Dm && self.token_in(deal.channel, now).is_some();
        Some((Ticket::Dm(to), Errand::Dm { to, nonce: nonce(deal.slot, "dm", to.0), screen, silent, queue }))
    }
}
