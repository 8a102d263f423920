//! Ending a season, by hand or by itself, and the role that passes to its winner.

use super::transport::{OutboundRequest, SendError, Sent};
use super::{Answer, Answered, App, AppError, InteractionContext, background, now, scheduler};
use crate::records::jobs::{Job, JobKind, SeasonLength, Task};
use crate::records::{Board, ChampionRole, Season};
use crate::room::{GuildId, Permission, PersonId, Refusal, RoleId, RoleProblem, Scope, Timestamp};
use crate::store::{self, seasons};
use crate::ui::{self, Button, Locale, Screen};

pub async fn end_now(app: &App, ctx: &InteractionContext, confirmed: bool) -> Answered {
    let (guild, locale) = (ctx.managed_server()?, app.locale(ctx));
    if !confirmed {
        return Ok(Answer::Private(ui::answers::confirm(locale, "season", Button::Season)));
    }
    let now = now();
    let Some((season, board)) = end(app, guild, now, now).await? else {
        return Ok(Answer::Replace(ui::seasons::ended(locale, true, None)));
    };
    let champion = board.rows[0].person;
    let posted =
        app.post(ctx.channel, ctx.id.to_string(), podium(&ctx.public_locale, season, board).await).await;
    Ok(Answer::Replace(ui::seasons::ended(locale, posted.is_ok(), pass_role(app, guild, champion).await?)))
}

/// After a crash it can be run again, and then ends no second season.
pub(super) async fn end_on_time(app: &App, job: &Job, now: Timestamp) -> store::Result<()> {
    let Some((season, board)) = end(app, job.guild, job.due, now).await? else { return Ok(()) };
    let (champion, language) = (board.rows[0].person, scheduler::language(app, job));
    scheduler::post(app, job, "podium", podium(&language, season, board).await).await?;
    if let Some(problem) = pass_role(app, job.guild, champion).await? {
        let text = ui::seasons::role_problem(Locale::new(&language, None), problem);
        scheduler::post(app, job, "role", Screen::line(text)).await?;
    }
    Ok(())
}

async fn end(
    app: &App,
    guild: GuildId,
    due: Timestamp,
    now: Timestamp,
) -> store::Result<Option<(Season, Board)>> {
    let Some(season) = seasons::end(&app.store, Scope::Server(guild), due, now).await? else {
        return Ok(None);
    };
    let board = seasons::board(&app.store, Scope::Server(guild), season.number, 1, None).await?;
    Ok(Some((season, board)))
}

async fn podium(language: &str, season: Season, board: Board) -> Screen {
    let locale = Locale::new(language, None);
    background::run_in_turn(move || ui::seasons::podium(locale, &season, &board))
        .await
        .unwrap_or_else(|_| locale.line("done-season"))
}

/// With no `length`, it shows how things stand.
pub async fn set_length(app: &App, ctx: &InteractionContext, length: Option<SeasonLength>) -> Answered {
    let job = match (length, scheduler::find(app, ctx, JobKind::Seasons).await?) {
        (Some(SeasonLength::Off), _) | (None, None) => {
            return scheduler::end(app, ctx, JobKind::Seasons).await;
        }
        (Some(length), _) => scheduler::job(ctx, ctx.channel, Task::Seasons(length))?,
        (None, Some(job)) => job,
    };
    scheduler::set(app, ctx, &job).await
}

/// A role that could do anything would make winning a way to gain power.
async fn check_role(app: &App, guild: GuildId, role: RoleId) -> Result<(), RoleProblem> {
    if role.0 == guild.0 {
        return Err(RoleProblem::Everyone);
    }
    match app.transport.send(OutboundRequest::DescribeRole { guild, role }).await {
        Ok(Sent::Role { is_managed: true, .. }) => Err(RoleProblem::Managed),
        Ok(Sent::Role { has_permissions: true, .. }) => Err(RoleProblem::HasPermissions),
        Ok(Sent::Role { .. }) => Ok(()),
        Ok(_) => Err(RoleProblem::Gone),
        Err(_) => Err(RoleProblem::Failed),
    }
}

async fn set_role(
    app: &App,
    guild: GuildId,
    role: RoleId,
    who: PersonId,
    held: bool,
) -> Result<(), RoleProblem> {
    match app.transport.send(OutboundRequest::SetRole { guild, role, who, held }).await {
        Ok(_) => Ok(()),
        Err(SendError::Forbidden | SendError::NoAccess) => Err(RoleProblem::Forbidden),
        // They have left the server, and the role with it.
        Err(SendError::Rejected) if !held => Ok(()),
        Err(_) => Err(RoleProblem::Failed),
    }
}

async fn pass_role(app: &App, guild: GuildId, champion: PersonId) -> store::Result<Option<RoleProblem>> {
    let Some(ChampionRole { role, mut holder }) = seasons::champion_role(&app.store, guild).await? else {
        return Ok(None);
    };
    let pass = async {
        check_role(app, guild, role).await?;
        if let Some(last) = holder.filter(|&last| last != champion) {
            set_role(app, guild, role, last, false).await?;
        }
        // Even a request that seems to fail may have given it.
        holder = Some(champion);
        set_role(app, guild, role, champion, true).await
    };
    let problem = pass.await.err();
    let kept = (problem != Some(RoleProblem::Gone)).then_some(ChampionRole { role, holder });
    seasons::set_champion_role(&app.store, guild, kept).await?;
    Ok(problem)
}

/// Once the bot forgets who holds a role, nothing would take it from them.
pub(super) async fn give_back_roles(app: &App, who: PersonId) -> store::Result<()> {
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
        Some(ChampionRole { role, holder: Some(holder) }) => {
            _ = set_role(app, guild, role, holder, false).await
        }
        _ => {}
    }
    Ok(seasons::set_champion_role(&app.store, guild, to.map(|role| ChampionRole { role, holder: None }))
        .await?)
}
