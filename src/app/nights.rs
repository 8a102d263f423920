//! A weekly night: a lobby that opens by itself.

use std::time::Duration;

use sha2::{Digest, Sha256};

use super::{Answered, App, AppError, ChannelKind, InteractionContext, play, regulars, scheduler, settings};
use crate::game::Preset;
use crate::records::jobs::{Job, JobKind, Night, Task};
use crate::records::weekly::{self, Weekly};
use crate::room::{BadNight, GameId, Gathering, Opening, Refusal, Scope, Terms, Timestamp};
use crate::store::{self, jobs};
use crate::ui::{self, Locale};

const GATHERING: Duration = Duration::from_mins(10);
/// By then, whoever came for it has gone.
const TOO_LATE: Duration = Duration::from_hours(1);
const MOST_EMPTY: u8 = 4;

/// As they were typed. What is left out stays as it is.
#[derive(Default)]
pub struct NightOptions {
    pub day: Option<String>,
    pub time: Option<String>,
    pub zone: Option<String>,
    pub preset: Option<Preset>,
    pub off: bool,
}

pub async fn set(app: &App, ctx: &InteractionContext, options: NightOptions) -> Answered {
    let known = scheduler::find(app, ctx, JobKind::Night).await?;
    if options.off {
        return scheduler::end(app, ctx, JobKind::Night).await;
    }
    if let ChannelKind::Thread { .. } = ctx.channel_kind {
        return Err(Refusal::Night(BadNight::InThread).into());
    }
    let known = if let Some(Job { task: Task::Night(night), .. }) = &known { Some(night) } else { None };
    let when = read(&options, known.map(|night| &night.when)).map_err(Refusal::Night)?;
    let night =
        Night { when, preset: options.preset.or(known.and_then(|night| night.preset)), last: None, empty: 0 };
    scheduler::set(app, ctx, &scheduler::job(ctx, ctx.channel, Task::Night(night))?).await
}

fn read(options: &NightOptions, known: Option<&Weekly>) -> Result<Weekly, BadNight> {
    let day = options.day.as_deref().map(|day| weekly::read_day(day, &ui::jobs::day_names())).transpose()?;
    let time = options.time.as_deref().map(weekly::read_time).transpose()?;
    let zone = options.zone.as_deref().map(weekly::read_zone).transpose()?;
    Ok(Weekly {
        day: day.or(known.map(|known| known.day)).ok_or(BadNight::Incomplete)?,
        time: time.or(known.map(|known| known.time)).ok_or(BadNight::Incomplete)?,
        zone: zone.or(known.map(|known| known.zone.clone())).ok_or(BadNight::Incomplete)?,
    })
}

pub fn suggest_days(locale: Locale, typed: &str) -> Vec<String> {
    let meant = weekly::read_day(typed, &ui::jobs::day_names()).ok();
    (0..7)
        .filter(|&day| meant.is_none_or(|meant| meant == day))
        .map(|day| ui::jobs::day_name(locale, day))
        .collect()
}

pub fn suggest_times(typed: &str) -> Vec<String> {
    let times = match weekly::read_time(typed) {
        Ok(time) => vec![(time.hour, time.minute)],
        Err(BadNight::AmbiguousTime(hour)) => {
            [hour + 12, hour].into_iter().flat_map(|hour| [(hour, 0), (hour, 30)]).collect()
        }
        Err(_) => (18..23).map(|hour| (hour, 0)).collect(),
    };
    times.into_iter().map(|(hour, minute)| format!("{hour:02}:{minute:02}")).collect()
}

pub fn suggest_zones(typed: &str) -> Vec<String> {
    let exact = weekly::read_zone(typed).ok();
    let others = weekly::zones_like(typed).into_iter().filter(|zone| Some(zone) != exact.as_ref());
    exact.clone().into_iter().chain(others).take(10).collect()
}

/// The same for every try at one night, so that a try after a crash finds its own lobby.
fn game_id(job: &Job) -> GameId {
    let hash = Sha256::digest(format!("{}:{}", job.channel, job.due.millis()));
    GameId(u64::from_be_bytes(*hash.first_chunk().expect("a hash has 32 bytes")) >> 1)
}

/// Opens the lobby, unless it is too late or the channel is busy. Gives the night as it then stands, or none if it has stopped.
pub(super) async fn open(
    app: &App,
    job: &Job,
    night: &Night,
    now: Timestamp,
) -> Result<Option<Night>, AppError> {
    let empty = match night.last {
        Some(game) if store::games::was_begun(&app.store, game).await? => 0,
        Some(_) => night.empty + 1,
        None => night.empty,
    };
    let (scope, language) = (Scope::Server(job.guild), scheduler::language(app, job));
    if empty >= MOST_EMPTY {
        scheduler::post(app, job, "stop", Locale::new(&language, None).line("night-stopped")).await?;
        jobs::end(&app.store, job.guild, JobKind::Night, job.channel).await?;
        return Ok(None);
    }
    let mut last = None;
    if now <= job.due + TOO_LATE {
        let terms =
            Terms::new(settings::house_rules_in(app, scope, job.channel, None).await?.rules, night.preset);
        let (game, seed, called) =
            (game_id(job), play::draw_seed()?, regulars::claim(app, job.guild, |_| false, now).await?);
        let opening = Opening {
            regulars: called.clone(),
            gathering: Gathering::Night { begins_at: now + GATHERING },
            ..Opening::new(game, terms, seed)
        };
        let opened = app.rooms.open(scope, job.channel, &language, opening).await;
        if opened != Ok(true) {
            regulars::release(app, job.guild, &called).await;
        }
        last = match opened {
            Err(AppError::TooManyGames) => None,
            opened => opened?.then_some(game),
        };
    }
    Ok(Some(Night { last, empty, ..night.clone() }))
}
