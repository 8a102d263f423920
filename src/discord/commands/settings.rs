//! The commands that explain and change the house rules.

use serenity::all::{Permissions, ResolvedOption, ResolvedValue};

use super::{Commands, Context, Served, caller, serve};
use crate::app::{News, Wish};
use crate::discord::answer::Answer;
use crate::discord::caller::Caller;
use crate::game::{Layer, Preset, Rule, Rules, words};
use crate::room::{DiceBy, Prefs};
use crate::ui::{Source, Trouble};

words!(Scope { Server = "server", Channel = "channel" });

pub fn all() -> Commands {
    vec![rules(), settings(), prefs(), help()]
}

impl Caller<'_> {
    /// The rules for a new lobby here, and the server's and the channel's layers that they come from.
    pub async fn house_rules(&self) -> Result<(Rules, Layer, Layer), Trouble> {
        let (server, channel) =
            crate::store::house_rules::get(&self.bot.service.store, self.guild, self.parent, self.channel)
                .await?;
        Ok((self.bot.rules.under(&server).under(&channel), server, channel))
    }
}

#[poise::command(slash_command)]
async fn rules(ctx: Context<'_>) -> Served {
    let caller = caller(ctx);
    serve(&caller, async {
        let rules = match caller.visit(Wish::Look).await?.room.rules() {
            Some(rules) => rules,
            None => caller.house_rules().await?.0,
        };
        Ok(Answer::Private(crate::ui::rules::screen(caller.voice(), &rules)))
    })
    .await
}

// `catalogue` adds an option for each house rule.
#[poise::command(slash_command)]
async fn settings(
    ctx: Context<'_>,
    #[string] preset: Option<Preset>,
    #[string] scope: Option<Scope>,
    reset: Option<bool>,
) -> Served {
    let caller = caller(ctx);
    serve(&caller, async {
        let (changes, reset) = (changes(preset, ctx.args)?, reset == Some(true));
        let changing = reset || !changes.is_empty();
        if changing {
            if !caller.may(Permissions::MANAGE_GUILD) {
                return Err(Trouble::ManageServer);
            }
            let channel = (scope == Some(Scope::Channel)).then_some(caller.channel);
            let (_, of_server, of_channel) = caller.house_rules().await?;
            let dropped = match (reset, preset) {
                (true, _) => Rule::ALL.to_vec(),
                (false, Some(_)) => if channel.is_some() { of_channel } else { of_server }.of_a_preset(),
                (false, None) => Vec::new(),
            };
            crate::store::house_rules::set(
                &caller.bot.service.store,
                caller.guild,
                channel,
                &dropped,
                &changes,
            )
            .await?;
        }
        let (rules, server, channel) = caller.house_rules().await?;
        let source = |rule| match (channel.has(rule), server.has(rule)) {
            (true, _) => Source::Channel,
            (false, true) => Source::Server,
            (false, false) => Source::Config,
        };
        Ok(Answer::Private(crate::ui::settings::screen(caller.voice(), &rules, source, changing)))
    })
    .await
}

fn changes(preset: Option<Preset>, options: &[ResolvedOption]) -> Result<Layer, Trouble> {
    let mut changes = preset.map(Preset::layer).unwrap_or_default();
    for option in options {
        let Some(rule) = Rule::named(option.name) else { continue };
        let value = match option.value {
            ResolvedValue::Boolean(flag) => flag.to_string(),
            ResolvedValue::Integer(number) => number.to_string(),
            ResolvedValue::String(word) => word.to_owned(),
            _ => String::new(),
        };
        changes.set(rule, &value).map_err(Trouble::BadValue)?;
    }
    Ok(changes)
}

#[poise::command(slash_command)]
async fn help(ctx: Context<'_>) -> Served {
    let caller = caller(ctx);
    serve(&caller, async {
        Ok(Answer::Private(crate::ui::help::screen(caller.voice(), &caller.bot.contact)))
    })
    .await
}

#[poise::command(slash_command)]
async fn prefs(ctx: Context<'_>, #[string] dice: Option<DiceBy>, pings: Option<bool>) -> Served {
    let caller = caller(ctx);
    let (service, who) = (&caller.bot.service, caller.person.id);
    serve(&caller, async {
        let old = crate::store::people::prefs(&service.store, who).await?;
        let prefs = Prefs { dice: dice.unwrap_or(old.dice), pings: pings.unwrap_or(old.pings) };
        if prefs != old {
            crate::store::people::set_prefs(&service.store, who, prefs).await?;
            service
                .announce(News::Prefs(who, prefs), |room| room.people().any(|person| person.id == who))
                .saved()
                .await?;
        }
        Ok(Answer::Private(crate::ui::answers::prefs(caller.voice(), prefs)))
    })
    .await
}
