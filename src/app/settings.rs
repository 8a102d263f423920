//! Explaining and changing house rules, and a person's own preferences.

use super::rooms::{Command, RoomEvent};
use super::{Answer, Answered, App, AppError, InteractionContext};
use crate::game::{Layer, Rule, Rules, words};
use crate::room::{DiceBy, Prefs};
use crate::store;
use crate::ui::{self, Source};

words!(
    /// How far a change of house rules reaches.
    Reach { Server = "server", Channel = "channel" }
);

/// The rules for a new lobby in one channel, and the stored layers that they come from.
pub(super) struct HouseRules {
    pub rules: Rules,
    server: Layer,
    /// For a thread, its channel's.
    parent: Layer,
    channel: Layer,
}

impl HouseRules {
    fn source(&self, rule: Rule) -> Source {
        if self.channel.has(rule) || self.parent.has(rule) {
            Source::Channel
        } else if self.server.has(rule) {
            Source::Server
        } else {
            Source::Config
        }
    }
}

pub(super) async fn house_rules(app: &App, ctx: &InteractionContext) -> Result<HouseRules, AppError> {
    let layer = |channel| store::house_rules::get(&app.store, ctx.scope, channel);
    let (server, channel) = (layer(None).await?, layer(Some(ctx.channel)).await?);
    let parent = if ctx.parent().is_some() { layer(ctx.parent()).await? } else { Layer::default() };
    Ok(HouseRules { rules: app.rules.under(&server).under(&parent).under(&channel), server, parent, channel })
}

/// Explains the rules of the game here or, with none, those of the next.
pub async fn rules(app: &App, ctx: &InteractionContext) -> Answered {
    let rules = match app.rooms.request(ctx, Command::Look).await?.room.rules() {
        Some(rules) => rules,
        None => house_rules(app, ctx).await?.rules,
    };
    Ok(Answer::Private(ui::rules::screen(app.locale(ctx), &rules)))
}

/// Makes the `changes`, if there are any, and shows the result. `reset` first unsets every rule.
pub async fn settings(
    app: &App,
    ctx: &InteractionContext,
    reach: Reach,
    reset: bool,
    changes: Layer,
) -> Answered {
    let changing = reset || !changes.is_empty();
    if changing {
        ctx.check_manages_server()?;
        let channel = (reach == Reach::Channel).then_some(ctx.channel);
        let change = |layer: &mut Layer| {
            if reset {
                *layer = Layer::default();
            }
            layer.update(&changes);
        };
        store::house_rules::change(&app.store, ctx.scope, channel, change).await?;
    }
    let house = house_rules(app, ctx).await?;
    Ok(Answer::Private(ui::settings::screen(
        app.locale(ctx),
        &house.rules,
        |rule| house.source(rule),
        changing,
    )))
}

pub async fn prefs(
    app: &App,
    ctx: &InteractionContext,
    dice: Option<DiceBy>,
    pings: Option<bool>,
) -> Answered {
    let who = ctx.person.id;
    let old = store::people::prefs(&app.store, who).await?;
    let prefs = Prefs { dice: dice.unwrap_or(old.dice), pings: pings.unwrap_or(old.pings) };
    if prefs != old {
        store::people::set_prefs(&app.store, who, prefs).await?;
        app.rooms.broadcast(RoomEvent::PrefsChanged(who, prefs), |room| room.has(who)).saved().await?;
    }
    Ok(Answer::Private(ui::answers::prefs(app.locale(ctx), prefs)))
}

pub fn help(app: &App, ctx: &InteractionContext) -> Answered {
    Ok(Answer::Private(ui::help::screen(app.locale(ctx), &app.contact)))
}
