//! Ending a season, by hand or by itself, and the role that passes to its winner.

use std::time::Duration;

use super::run::{Run, Unfinished};
use super::{jobs, members};
use crate::app::support::background;
use crate::app::transport::{Role, SendError};
use crate::app::{Answer, Answered, App, AppError, InteractionContext, now};
use crate::records::{ChampionRole, Podium};
use crate::room::{GuildId, Permission, PersonId, Refusal, RoleId, RoleProblem};
use crate::schedule::jobs::{Job, JobKind, PostProblem, SeasonLength, Task};
use crate::store::{self, seasons};
use crate::ui::{self, Button, Screen};

const FIRST_TRY: Duration = Duration::from_secs(30);

pub async fn end_now(app: &App, ctx: &InteractionContext, confirmed: bool) -> Answered {
    let (guild, locale) = (ctx.managed_server()?, app.locale(ctx));
    if !confirmed {
        return Ok(Answer::Private(ui::answers::confirm(locale, "season", Button::Season)));
    }
    let now = now();
    // The scheduler takes it over if this try does not finish it.
    let podium = |season| Job {
        guild,
        channel: ctx.channel,
        due: now + FIRST_TRY,
        locale: ctx.public_locale.clone(),
        task: Task::Podium { season },
        done: Vec::new(),
    };
    let Some(job @ Job { task: Task::Podium { season }, .. }) =
        seasons::end(&app.store, ctx.scope, now, now, podium).await?
    else {
        return Ok(Answer::Replace(ui::seasons::ended(locale, None, None)));
    };
    let mut run = Run::new(app, job, now);
    let Ok(role_problem) = crown(&mut run, season).await else {
        return Ok(Answer::Replace(ui::seasons::ended(locale, Some(PostProblem::Outage), None)));
    };
    store::jobs::end(&app.store, guild, JobKind::Podium, ctx.channel).await?;
    Ok(Answer::Replace(ui::seasons::ended(locale, run.refused, role_problem)))
}

/// After a crash it can be run again, and then ends no second season.
pub async fn end_on_time(run: &Run<'_>) -> Result<Job, Unfinished> {
    let podium = |season| Job { task: Task::Podium { season }, ..run.job.clone() };
    seasons::end(&run.app.store, run.scope(), run.job.due, run.now, podium).await?;
    Ok(run.job.following(run.now))
}

pub async fn announce(run: &mut Run<'_>, season: u32) -> Result<(), Unfinished> {
    let Some(problem) = crown(run, season).await? else { return Ok(()) };
    run.post("role", Screen::line(ui::seasons::role_problem(run.locale(), problem))).await
}

/// Posts the podium and passes on the role, and says what is wrong with that role.
async fn crown(run: &mut Run<'_>, season: u32) -> Result<Option<RoleProblem>, Unfinished> {
    let (app, scope, guild, locale) = (run.app, run.scope(), run.job.guild, run.locale());
    let podium = members::podium(app, guild, seasons::contenders(&app.store, scope, season).await?).await?;
    seasons::crown(&app.store, scope, season, &champions(&podium)).await?;
    let drawn = podium.clone();
    run.post("podium", background::run_in_turn(move || ui::seasons::podium(locale, season, &drawn)).await?)
        .await?;
    match pass_role(app, guild, &podium).await? {
        Some(RoleProblem::Failed) => Err(Unfinished::default()),
        problem => Ok(problem),
    }
}

fn champions(podium: &Podium) -> Vec<PersonId> {
    podium.winners().map(|row| row.person).collect()
}

/// With no `length`, it shows how things stand.
pub async fn set_length(app: &App, ctx: &InteractionContext, length: Option<SeasonLength>) -> Answered {
    let job = match (length, jobs::find(app, ctx, JobKind::Seasons).await?) {
        (Some(SeasonLength::Off), _) | (None, None) => {
            return jobs::end(app, ctx, JobKind::Seasons).await;
        }
        (Some(length), _) => jobs::new(ctx, ctx.channel, Task::Seasons(length))?,
        (None, Some(job)) => job,
    };
    jobs::set(app, ctx, &job).await
}

/// A role that could do anything would make winning a way to gain power.
async fn check_role(app: &App, guild: GuildId, role: RoleId) -> Result<(), RoleProblem> {
    if role.0 == guild.0 {
        return Err(RoleProblem::Everyone);
    }
    match app.transport.members.find_role(guild, role).await {
        Ok(Some(Role { is_managed: true, .. })) => Err(RoleProblem::Managed),
        Ok(Some(Role { has_permissions: true, .. })) => Err(RoleProblem::HasPermissions),
        Ok(Some(_)) => Ok(()),
        Ok(None) => Err(RoleProblem::Gone),
        Err(error) => Err(problem_of(error)),
    }
}

/// Only `Failed` may pass by itself.
fn problem_of(error: SendError) -> RoleProblem {
    if error.is_temporary() { RoleProblem::Failed } else { RoleProblem::Forbidden }
}

async fn set_role(
    app: &App,
    guild: GuildId,
    role: RoleId,
    who: PersonId,
    held: bool,
) -> Result<(), RoleProblem> {
    app.transport.members.set_role(guild, role, who, held).await.map_err(problem_of)
}

/// After a season with no champion, the last one keeps it.
async fn pass_role(app: &App, guild: GuildId, podium: &Podium) -> store::Result<Option<RoleProblem>> {
    let champions = champions(podium);
    let known = seasons::champion_role(&app.store, guild).await?.filter(|_| !champions.is_empty());
    let Some(ChampionRole { role, mut holders }) = known else { return Ok(None) };
    let pass = async {
        check_role(app, guild, role).await?;
        for &last in holders.iter().filter(|last| !champions.contains(last)) {
            set_role(app, guild, role, last, false).await?;
        }
        // Even a request that seems to fail may have given it.
        holders.clone_from(&champions);
        for &champion in &champions {
            set_role(app, guild, role, champion, true).await?;
        }
        Ok(())
    };
    let problem = pass.await.err();
    let kept = (problem != Some(RoleProblem::Gone)).then_some(ChampionRole { role, holders });
    seasons::set_champion_role(&app.store, guild, kept).await?;
    Ok(problem)
}

/// Once the bot forgets who holds a role, nothing would take it from them.
pub async fn give_back_roles(app: &App, who: PersonId) -> store::Result<()> {
    for (guild, role) in seasons::roles_held(&app.store, who).await? {
        _ = set_role(app, guild, role, who, false).await;
    }
    Ok(())
}

/// With no `role`, it shows how things stand.
pub async fn choose_role(app: &App, ctx: &InteractionContext, role: Option<RoleId>) -> Answered {
    let known = seasons::champion_role(&app.store, ctx.managed_server()?).await?.map(|known| known.role);
    if role.is_some() {
        change_role(app, ctx, role).await?;
    }
    let problem = (!ctx.bot_may(Permission::ManageRoles)).then_some(RoleProblem::Forbidden);
    Ok(Answer::Private(ui::seasons::champion_role(app.locale(ctx), role.or(known), problem)))
}

pub async fn end_role(app: &App, ctx: &InteractionContext) -> Answered {
    change_role(app, ctx, None).await?;
    Ok(Answer::Replace(ui::seasons::champion_role(app.locale(ctx), None, None)))
}

async fn change_role(app: &App, ctx: &InteractionContext, to: Option<RoleId>) -> Result<(), AppError> {
    let guild = ctx.managed_server()?;
    if !ctx.manages_roles {
        return Err(Refusal::ManageRoles.into());
    }
    if let Some(role) = to {
        check_role(app, guild, role).await.map_err(Refusal::Role)?;
    }
    match seasons::champion_role(&app.store, guild).await? {
        Some(known) if Some(known.role) == to => return Ok(()),
        Some(ChampionRole { role, holders }) => {
            for holder in holders {
                _ = set_role(app, guild, role, holder, false).await;
            }
        }
        None => {}
    }
    Ok(seasons::set_champion_role(
        &app.store,
        guild,
        to.map(|role| ChampionRole { role, holders: Vec::new() }),
    )
    .await?)
}
