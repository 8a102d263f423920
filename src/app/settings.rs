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

/// A change to one layer of house rules.
#[derive(Default)]
pub struct Change {
    /// First unsets everything.
    pub reset: bool,
    pub unset_preset: bool,
    pub unset: Option<Rule>,
    pub set: Layer,
}

impl Change {
    fn is_empty(&self) -> bool {
        !self.reset && !self.unset_preset && self.unset.is_none() && self.set.is_empty()
    }

    fn apply(&self, layer: &mut Layer) {
        if self.reset {
            *layer = Layer::default();
        }
        if self.unset_preset {
            layer.unset_preset();
        }
        self.unset.into_iter().for_each(|rule| layer.unset(rule));
        layer.update(&self.set);
    }
}

/// Makes the change, if there is one, and shows the result.
pub async fn settings(app: &App, ctx: &InteractionContext, reach: Reach, change: Change) -> Answered {
    if !change.is_empty() {
        ctx.check_manages_server()?;
        let channel = (reach == Reach::Channel).then_some(ctx.channel);
        store::house_rules::change(&app.store, ctx.scope, channel, |layer| change.apply(layer)).await?;
    }
    let house = house_rules(app, ctx).await?;
    let channels = store::house_rules::of_channels(&app.store, ctx.scope).await?;
    let overrides = |layer: &Layer| {
        let is_kept = |&rule: &Rule| layer.has(rule) && (change.set.has(rule) || change.unset == Some(rule));
        reach == Reach::Server && Rule::ALL.iter().any(is_kept)
    };
    let view = ui::settings::View {
        rules: house.rules,
        sources: Rule::ALL.iter().map(|&rule| house.source(rule)).collect(),
        saved: !change.is_empty(),
        overriding: channels
            .iter()
            .filter(|(_, layer)| overrides(layer))
            .map(|&(channel, _)| channel)
            .collect(),
        with_own_rules: channels.iter().map(|&(channel, _)| channel).collect(),
    };
    Ok(Answer::Private(ui::settings::screen(app.locale(ctx), &view)))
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
