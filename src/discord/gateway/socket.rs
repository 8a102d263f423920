//! One connection to the gateway: the login, the heartbeats, and the reason why it ended.
//!
//! serenity's own parses every event whole and three times over, hides most close codes, and can spin on a closed socket.

use std::num::NonZeroU32;
use std::time::Duration;

use futures_util::{SinkExt, StreamExt};
use miniz_oxide::inflate::decompress_to_vec_zlib;
use reqwest::Url;
use serde::Deserialize;
use serde_json::value::RawValue;
use serde_json::{Value, json};
use serenity::all::{GatewayIntents, ShardInfo};
use tokio::net::TcpStream;
use tokio::time::{Instant, sleep_until, timeout};
use tokio_tungstenite::tungstenite::Message;
use tokio_tungstenite::{MaybeTlsStream, WebSocketStream, connect_async_with_config};

use crate::discord::fields::read_fields;
use crate::discord::http_error::root_cause;
use crate::discord::rest::DEADLINE;
use crate::discord::startup::advice_for;

/// Neither is privileged. Messages arrive without their text, and show when chat has buried a table.
const INTENTS: GatewayIntents = GatewayIntents::GUILDS.union(GatewayIntents::GUILD_MESSAGES);
/// For Discord's hello, and its answer to a heartbeat. With one of those every 41 s, a dead connection shows in 50.
const PATIENCE: Duration = Duration::from_secs(9);

// Discord's opcodes.
const EVENT: u8 = 0;
const HEARTBEAT: u8 = 1;
const IDENTIFY: u8 = 2;
const RESUME: u8 = 6;
const RECONNECT: u8 = 7;
const INVALID_SESSION: u8 = 9;
const HELLO: u8 = 10;

/// Why a connection ended.
#[derive(Debug, thiserror::Error)]
pub enum End {
    #[error("{0}. {advice}", advice = advice_for(.0))]
    Broken(String),
    #[error("it went silent")]
    Silent,
    #[error("Discord asked for a new connection")]
    Reconnect,
    #[error("Discord ended it, or refused the login")]
    InvalidSession,
    #[error("Discord closed it with {code}: {reason}")]
    Closed { code: u16, reason: String },
}

impl End {
    fn broken(error: impl std::error::Error + 'static) -> Self {
        Self::Broken(root_cause(&error))
    }

    pub fn allows_resuming(&self) -> bool {
        match self {
            Self::Broken(_) | Self::Reconnect => true,
            Self::Silent | Self::InvalidSession => false,
            Self::Closed { code, .. } => !matches!(code, 4003 | 4004 | 4007 | 4009..=4014),
        }
    }
}

/// What a new connection needs to carry on where the last one ended. Discord then replays what was missed.
#[derive(Deserialize)]
pub struct Session {
    session_id: String,
    pub resume_gateway_url: String,
    #[serde(skip)]
    last_event: u64,
}

#[derive(Deserialize)]
struct Frame<'a> {
    op: u8,
    s: Option<u64>,
    t: Option<&'a str>,
    #[serde(borrow)]
    d: Option<&'a RawValue>,
}

#[derive(Deserialize)]
struct Hello {
    heartbeat_interval: NonZeroU32,
}

pub struct Socket {
    stream: WebSocketStream<MaybeTlsStream<TcpStream>>,
    session: Option<Session>,
    /// When the next is due, and the time between them. None until Discord's hello.
    heartbeat: Option<(Instant, Duration)>,
    answer_due: Option<Instant>,
}

impl Socket {
    /// Connects, without logging in yet.
    pub async fn open(url: &str, session: Option<Session>) -> Result<Self, End> {
        let mut url = Url::parse(url).map_err(End::broken)?;
        url.set_query(Some("v=10&encoding=json"));
        let connected = timeout(DEADLINE, connect_async_with_config(url.as_str(), None, true)).await;
        let (stream, _) =
            connected.map_err(|_| End::Broken("no answer in time".into()))?.map_err(End::broken)?;
        Ok(Self { stream, session, heartbeat: None, answer_due: Some(Instant::now() + PATIENCE) })
    }

    /// Hangs up without a close frame, which would end the session too.
    pub fn into_session(self) -> Option<Session> {
        self.session
    }

    /// Waits for a sign of life, and does what the protocol asks meanwhile. An event's name and JSON go to `read`.
    pub async fn next<T>(
        &mut self,
        token: &str,
        shard: ShardInfo,
        read: impl FnOnce(&str, &RawValue) -> Option<T>,
    ) -> Result<Option<T>, End> {
        let text = self.receive().await?;
        let Ok(Frame { op, s, t, d }) = serde_json::from_str(&text) else {
            tracing::warn!("could not read a frame from Discord's gateway; the bot may need an update");
            return Ok(None);
        };
        let data = d.unwrap_or(RawValue::NULL);
        match op {
            EVENT => {
                if t == Some("READY") {
                    self.session = read_fields(data).ok();
                }
                if let (Some(session), Some(number)) = (&mut self.session, s) {
                    session.last_event = number;
                }
                return Ok(t.and_then(|name| read(name, data)));
            }
            HELLO => {
                let hello: Hello = read_fields(data).map_err(|field| End::Broken(format!("no {field}")))?;
                let gap = Duration::from_millis(hello.heartbeat_interval.get().into());
                // Discord asks for this, so that bots that connect together do not beat together.
                self.heartbeat = Some((Instant::now() + gap.mul_f64(rand::random()), gap));
                self.log_in(token, shard).await?;
            }
            HEARTBEAT => self.send_heartbeat().await?,
            RECONNECT => return Err(End::Reconnect),
            INVALID_SESSION if data.get() == "true" => return Err(End::Reconnect),
            INVALID_SESSION => return Err(End::InvalidSession),
            _ => {}
        }
        Ok(None)
    }

    async fn receive(&mut self) -> Result<String, End> {
        loop {
            let beat = self.heartbeat.map(|(due, _)| due);
            let due = [beat, self.answer_due].into_iter().flatten().min();
            let message = tokio::select! {
                // So that a process that was frozen reads what came meanwhile, before it gives up.
                biased;
                message = self.stream.next(), if beat.is_none_or(|beat| Instant::now() < beat) => message,
                () = sleep_until(due.unwrap_or_else(|| Instant::now() + PATIENCE)) => {
                    match &mut self.heartbeat {
                        Some((next, gap)) if *next <= Instant::now() => *next = Instant::now() + *gap,
                        _ => return Err(End::Silent),
                    }
                    self.send_heartbeat().await?;
                    continue;
                }
            };
            self.answer_due = None;
            return match message.transpose().map_err(End::broken)? {
                Some(Message::Text(text)) => Ok(text),
                Some(Message::Binary(bytes)) => Ok(inflate(&bytes).unwrap_or_default()),
                Some(Message::Close(Some(frame))) => {
                    Err(End::Closed { code: frame.code.into(), reason: frame.reason.into() })
                }
                Some(Message::Close(None)) | None => Err(End::Reconnect),
                Some(_) => continue,
            };
        }
    }

    async fn log_in(&mut self, token: &str, shard: ShardInfo) -> Result<(), End> {
        if let Some(Session { session_id, last_event, .. }) = &self.session {
            return self
                .send(RESUME, json!({ "token": token, "session_id": session_id, "seq": last_event }))
                .await;
        }
        let properties = json!({ "os": std::env::consts::OS, "browser": "liarsdice", "device": "liarsdice" });
        let (intents, shard) = (INTENTS.bits(), [shard.id.0, shard.total]);
        let login = json!({ "token": token, "intents": intents, "shard": shard, "compress": true, "properties": properties });
        self.send(IDENTIFY, login).await
    }

    async fn send_heartbeat(&mut self) -> Result<(), End> {
        self.answer_due.get_or_insert(Instant::now() + PATIENCE);
        self.send(HEARTBEAT, json!(self.session.as_ref().map(|session| session.last_event))).await
    }

    async fn send(&mut self, op: u8, data: Value) -> Result<(), End> {
        self.stream.send(Message::Text(json!({ "op": op, "d": data }).to_string())).await.map_err(End::broken)
    }
}

fn inflate(bytes: &[u8]) -> Option<String> {
    String::from_utf8(decompress_to_vec_zlib(bytes).ok()?).ok()
}
