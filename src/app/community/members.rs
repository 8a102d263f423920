//! Passing over people who have left a server. The bot asks about each, because a list of members needs a privileged intent.

use std::time::Duration;

use futures_util::future::join_all;
use tokio::time::timeout;

use crate::app::App;
use crate::app::transport::SendError;
use crate::records::{BoardRow, Podium};
use crate::room::{GuildId, PersonId};

/// How long a lobby waits to hear who has left.
const PATIENCE: Duration = Duration::from_secs(1);
/// Of a larger tie, the rest are counted.
const MOST_NAMED: usize = 10;

/// An error may pass.
async fn has_left(app: &App, guild: GuildId, who: PersonId) -> Result<bool, SendError> {
    match app.transport.members.is_member(guild, who).await {
        Err(error) if error.is_temporary() => Err(error),
        answer => Ok(answer == Ok(false)),
    }
}

/// Anyone about whom Discord has not answered in time is taken to be there still.
pub(super) async fn who_left(app: &App, guild: GuildId, people: &[PersonId]) -> Vec<PersonId> {
    let ask = |who| async move {
        (timeout(PATIENCE, has_left(app, guild, who)).await == Ok(Ok(true))).then_some(who)
    };
    join_all(people.iter().copied().map(ask)).await.into_iter().flatten().collect()
}

/// The first three places among those of a `ranking` who are still in the server.
pub(super) async fn podium(app: &App, guild: GuildId, ranking: Vec<BoardRow>) -> Result<Podium, SendError> {
    let (mut podium, mut ranked_at) = (Podium::default(), Vec::new());
    for row in ranking {
        let place = 1 + ranked_at.iter().filter(|&&other| other < row.place).count() as u32;
        if place > 3 {
            break;
        } else if podium.rows.len() == MOST_NAMED {
            podium.also_tied += 1;
        } else if !has_left(app, guild, row.person).await? {
            ranked_at.push(row.place);
            podium.rows.push(BoardRow { place, ..row });
        }
    }
    Ok(podium)
}
