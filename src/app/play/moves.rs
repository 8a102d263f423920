//! Gathering a game, and playing it.

use std::time::Duration;

use super::rooms::{Command, RoomReply};
use super::{
    Answer, Answered, App, AppError, ChannelKind, InteractionContext, now, records, regulars, settings,
};
use crate::ai::Level;
use crate::game::{Face, Layer, Place, Preset, Rule, Rules};
use crate::room::{
    Action, Beginning, Done, GameId, Gathering, GuildId, LOBBY_LIFE, Opening, Refusal, Rematch, Request,
    Room, Seed, Terms, Turn,
};
use crate::store;
use crate::ui::{self, Screen};

const SOLO_COMPUTERS: usize = 2;
/// How long a lobby waits to hear who has left the server.
const MEMBERS_WAIT: Duration = Duration::from_secs(1);

/// Brings a move, or any other action, to the channel's room. `game` is the one that a tapped button was drawn for.
pub async fn act(app: &App, ctx: &InteractionContext, game: Option<GameId>, action: Action) -> Answered {
    Ok(answer(app, ctx, request(app, ctx, game, action).await?))
}

#[derive(Clone, Copy, Default)]
pub struct StartOptions {
    pub preset: Option<Preset>,
    pub dice: Option<i64>,
    pub computers: usize,
    pub level: Option<Level>,
    /// Where a lobby is open already, join that.
    pub or_join: bool,
}

pub async fn start(app: &App, ctx: &InteractionContext, options: StartOptions) -> Answered {
    let mut changes = Layer::default();
    if let Some(dice) = options.dice {
        changes.set(Rule::Dice, &dice.to_string()).map_err(Refusal::BadValue)?;
    }
    let terms =
        Terms::new(settings::house_rules(app, ctx).await?.rules, options.preset).with_changes(&changes);
    let level = options.level.unwrap_or(Level::Normal);
    let opening = Opening {
        computers: vec![level; options.computers],
        or_join: options.or_join,
        level,
        ..opening(app, ctx, terms).await?
    };
    Ok(answer(app, ctx, open(app, ctx, opening).await?))
}

pub async fn rematch(app: &App, ctx: &InteractionContext, game: GameId) -> Answered {
    let last = records::outcome(app, ctx, game).await?;
    let house = settings::house_rules(app, ctx).await?.rules;
    let first = last.evening.unwrap_or(game);
    let rematch = Rematch {
        // Only once, or an old result would be a way to ping its players without end.
        called_back: last.called_back().filter(|_| !last.rematched).collect(),
        evening: Some(first),
        score: store::evening::score(&app.store, ctx.scope, ctx.channel, first, now()).await?,
    };
    let computers = last.computers();
    let opening = Opening {
        level: computers.last().copied().unwrap_or(Level::Normal),
        computers,
        or_join: true,
        rematch,
        ..opening(app, ctx, Terms::again(last.rules, last.preset, house)).await?
    };
    let reply = open(app, ctx, opening).await?;
    if reply.done == Ok(Some(Done::Opened)) {
        _ = store::games::set_rematched(&app.store, game).await;
    }
    Ok(answer(app, ctx, reply))
}

pub async fn begin(app: &App, ctx: &InteractionContext, game: Option<GameId>, as_teams: bool) -> Answered {
    act(app, ctx, game, Action::Begin(Beginning { as_teams, ..ctx.beginning() })).await
}

/// Makes the change to a lobby's rules, if there is one, and shows the menus with the values of `open`.
pub async fn rules_menu(
    app: &App,
    ctx: &InteractionContext,
    game: GameId,
    change: Option<Action>,
    open: Option<Rule>,
) -> Answered {
    if let Some(change) = change {
        if matches!(&change, Action::SetRules(set) if Rules::default().under(set).place == Place::Thread) {
            ctx.server()?;
        }
        let reply = request(app, ctx, Some(game), change).await?;
        if reply.done.is_err() {
            return Ok(answer(app, ctx, reply));
        }
    }
    look(app, ctx, Some(game), |room| {
        Ok(ui::house_rules::of_lobby(app.locale(ctx), game, &room.terms_to_change(&ctx.requester())?, open))
    })
    .await
}

/// For someone who has none, what there is to do instead.
pub async fn dice(app: &App, ctx: &InteractionContext, game: Option<GameId>) -> Answered {
    look(app, ctx, game, |room| match room.spectator(ctx.person.id, ctx.channel) {
        Some(view) => Ok(ui::spectator::panel(app.locale(ctx), &view)),
        None => Ok(ui::hand::private_dice(app.locale(ctx), &room.hand(ctx.person.id)?)),
    })
    .await
}

/// A tap on the spectator's panel, which then shows what came of it.
pub async fn spectate(app: &App, ctx: &InteractionContext, game: Option<GameId>, action: Action) -> Answered {
    let reply = request(app, ctx, game, action).await?;
    Ok(match reply.room.spectator(ctx.person.id, ctx.channel).filter(|_| reply.done.is_ok()) {
        Some(view) => Answer::Replace(ui::spectator::panel(app.locale(ctx), &view)),
        None => answer(app, ctx, reply),
    })
}

pub async fn picker(
    app: &App,
    ctx: &InteractionContext,
    game: GameId,
    turn: Turn,
    face: Option<Face>,
) -> Answered {
    look(app, ctx, Some(game), |room| {
        ui::hand::picker(app.locale(ctx), &room.hand(ctx.person.id)?, turn, face)
    })
    .await
}

/// The tap's token is all that the room needs to show what it owes.
pub async fn carry_on(app: &App, ctx: &InteractionContext) -> Answered {
    let room = app.rooms.request(ctx, Command::Look).await?.room;
    if room.is_empty() { Err(Refusal::GameOver.into()) } else { Ok(Answer::Nothing) }
}

pub async fn repost(app: &App, ctx: &InteractionContext) -> Answered {
    ctx.check_bot_can_post()?;
    Ok(answer(app, ctx, app.rooms.request(ctx, Command::Repost).await?))
}

pub(super) async fn request(
    app: &App,
    ctx: &InteractionContext,
    game: Option<GameId>,
    action: Action,
) -> Result<RoomReply, AppError> {
    let mut who = ctx.requester();
    if matches!(action, Action::Open(_) | Action::Join | Action::Accept(_)) {
        who.person.prefs = store::people::prefs(&app.store, who.person.id).await?;
    }
    app.rooms.request(ctx, Command::Act(Request { who, game, action })).await
}

pub(super) fn answer(app: &App, ctx: &InteractionContext, reply: RoomReply) -> Answer {
    let locale = app.locale(ctx);
    match reply {
        RoomReply { done: Err(ref refusal), .. } => Answer::Replace(refused(app, ctx, &reply, refusal)),
        RoomReply { done: Ok(None), .. } => Answer::Private(locale.line("done-table")),
        // A place in the queue changes no message.
        RoomReply { done: Ok(Some(done)), redraw: Some(redraw), .. } if done != Done::Queued => {
            Answer::Redraw(redraw)
        }
        RoomReply { done: Ok(Some(done)), room, .. } => {
            Answer::Replace(ui::answers::done(locale, done, &room))
        }
    }
}

fn refused(app: &App, ctx: &InteractionContext, reply: &RoomReply, refusal: &Refusal) -> Screen {
    let link = ui::link(ctx.scope, ctx.channel, reply.message);
    ui::answers::refusal(app.locale(ctx), refusal, reply.room.game(), &link)
}

/// Draws a private screen from the room as it stands.
async fn look(
    app: &App,
    ctx: &InteractionContext,
    game: Option<GameId>,
    draw: impl FnOnce(&Room) -> Result<Screen, Refusal>,
) -> Answered {
    let reply = app.rooms.request(ctx, Command::Look).await?;
    let is_over = game.is_some() && game != reply.room.game();
    let screen = if is_over { Err(Refusal::GameOver) } else { draw(&reply.room) };
    Ok(Answer::Replace(screen.unwrap_or_else(|refusal| refused(app, ctx, &reply, &refusal))))
}

/// A plain lobby under these rules, with a fresh seed and the channel's queue.
pub(super) async fn opening(app: &App, ctx: &InteractionContext, terms: Terms) -> Result<Opening, AppError> {
    ctx.check_bot_can_post()?;
    let mut queue = store::queue::get(&app.store, ctx.scope, ctx.channel, now() - LOBBY_LIFE).await?;
    for person in &mut queue {
        person.prefs = store::people::prefs(&app.store, person.id).await?;
    }
    Ok(Opening { queue, no_threads: ctx.no_threads(), ..Opening::new(GameId(ctx.id), terms, draw_seed()?) })
}

pub(super) fn draw_seed() -> Result<Seed, AppError> {
    let mut seed = Seed([0; 32]);
    rand::TryRng::try_fill_bytes(&mut rand::rngs::SysRng, &mut seed.0).map_err(|_| AppError::Internal)?;
    Ok(seed)
}

/// The server whose regulars a lobby calls. A mention would let them into a private thread.
fn calls_regulars_of(ctx: &InteractionContext, opening: &Opening) -> Option<GuildId> {
    let is_alone =
        opening.queue.is_empty() && opening.rematch.called_back.iter().all(|&who| who == ctx.person.id);
    let is_practice = is_alone && !opening.computers.is_empty();
    let is_open = matches!(opening.gathering, Gathering::Lobby) && !is_practice;
    ctx.scope
        .server()
        .filter(|_| is_open && !matches!(ctx.channel_kind, ChannelKind::Thread { private: true, .. }))
}

/// Nobody can join in the bot's DM, and nobody there is kept waiting.
fn make_solo(ctx: &InteractionContext, opening: &mut Opening) -> Result<(), Refusal> {
    let mut unhurried = Layer::default();
    for (rule, value) in [(Rule::TurnSeconds, "86400"), (Rule::Ping, "never")] {
        unhurried.set(rule, value).map_err(Refusal::BadValue)?;
    }
    if opening.computers.is_empty() {
        opening.computers = vec![opening.level; SOLO_COMPUTERS];
    }
    (opening.terms, opening.gathering) =
        (opening.terms.with_changes(&unhurried), Gathering::AtOnce(ctx.beginning()));
    opening.or_join = false;
    Ok(())
}

/// A lobby calls and seats nobody who has left the server.
async fn pass_over_leavers(
    app: &App,
    ctx: &InteractionContext,
    guild: GuildId,
    opening: &mut Opening,
) -> store::Result<()> {
    let called = opening.regulars.iter().chain(&opening.rematch.called_back).copied();
    let mut people: Vec<_> = called.chain(opening.queue.iter().map(|person| person.id)).collect();
    people.retain(|&who| who != ctx.person.id);
    let left = regulars::drop_leavers(app, guild, &people, MEMBERS_WAIT).await?;
    opening.regulars.retain(|who| !left.contains(who));
    opening.rematch.called_back.retain(|who| !left.contains(who));
    opening.queue.retain(|person| !left.contains(&person.id));
    Ok(())
}

pub(super) async fn open(
    app: &App,
    ctx: &InteractionContext,
    mut opening: Opening,
) -> Result<RoomReply, AppError> {
    if ctx.dm_owner().is_some() {
        make_solo(ctx, &mut opening)?;
    }
    // A game in a thread frees its channel, so the channel's own limit would not stop a flood of them.
    if opening.terms.rules.place == Place::Thread && !app.throttle.may_post(ctx.person.id, now()) {
        return Err(Refusal::TooSoon.into());
    }
    let seats_queue = !opening.queue.is_empty();
    let guild = calls_regulars_of(ctx, &opening);
    if let Some(guild) = guild {
        let involves = |who| {
            who == ctx.person.id
                || opening.rematch.called_back.contains(&who)
                || opening.queue.iter().any(|queued| queued.id == who)
        };
        opening.regulars = regulars::claim(app, guild, involves, now()).await?;
    }
    if let Some(guild) = ctx.scope.server() {
        pass_over_leavers(app, ctx, guild, &mut opening).await?;
    }
    let called = opening.regulars.clone();
    let reply = request(app, ctx, None, Action::Open(Box::new(opening))).await;
    let opened = reply.as_ref().is_ok_and(|reply| reply.done == Ok(Some(Done::Opened)));
    if let Some(guild) = guild.filter(|_| !opened) {
        regulars::release(app, guild, &called).await;
    }
    if seats_queue && opened {
        // If this is not saved, the worst is that they are seated once more, and can leave.
        _ = store::queue::clear(&app.store, ctx.scope, ctx.channel).await;
    }
    reply
}
