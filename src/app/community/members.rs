//! Passing over people who have left a server. The bot asks about each, because a list of members needs a privileged intent.

use std::time::Duration;

use futures_util::future::join_all;
use tokio::time::{sleep, timeout};

use crate::app::App;
use crate::app::transport::SendError;
use crate::records::{BoardRow, Podium};
use crate::room::{GuildId, PersonId};

/// For a scheduled post, which nobody is waiting for.
pub(super) const UNHURRIED: Duration = Duration::from_secs(5);
/// Of a larger tie, the rest are counted.
const MOST_NAMED: usize = 10;

/// Anyone about whom Discord has not answered in time is taken to be there still.
async fn has_left(app: &App, guild: GuildId, who: PersonId, patience: Duration) -> bool {
    let ask = async {
        loop {
            match app.transport.members.is_member(guild, who).await {
                Err(SendError::RetryAfter(wait)) => sleep(wait).await,
                answer => return answer == Ok(false),
            }
        }
    };
    timeout(patience, ask).await.unwrap_or(false)
}

pub(super) async fn who_left(
    app: &App,
    guild: GuildId,
    people: &[PersonId],
    patience: Duration,
) -> Vec<PersonId> {
    let ask = async |&who: &PersonId| has_left(app, guild, who, patience).await.then_some(who);
    join_all(people.iter().map(ask)).await.into_iter().flatten().collect()
}

/// The first three places among those of a `ranking` who are still in the server.
pub(super) async fn podium(app: &App, guild: GuildId, ranking: Vec<BoardRow>) -> Podium {
    let (mut podium, mut ranked_at) = (Podium::default(), Vec::new());
    for row in ranking {
        let place = 1 + ranked_at.iter().filter(|&&other| other < row.place).count() as u32;
        if place > 3 {
            break;
        } else if podium.rows.len() == MOST_NAMED {
            podium.also_tied += 1;
        } else if !has_left(app, guild, row.person, UNHURRIED).await {
            ranked_at.push(row.place);
            podium.rows.push(BoardRow { place, ..row });
        }
    }
    podium
}
