//! Runs serenity's gateway on a thread of its own, and hands its events to the main one.
//!
//! serenity can spin without yielding on a socket that was closed with no code, which must not freeze the
//! games. One thread for each side also costs far less per tap than a pool whose workers wake one another.

use std::sync::Arc;

use serenity::all::{Client, Context, Framework, FullEvent};
use tokio::runtime::{Builder, Handle};
use tokio::sync::oneshot;

/// Passes interactions and logins on to poise.
pub struct Relay<F> {
    framework: Arc<F>,
    main: Handle,
}

impl<F> Relay<F> {
    pub fn to_this_thread(framework: F) -> Self {
        Self { framework: Arc::new(framework), main: Handle::current() }
    }
}

#[serenity::async_trait]
impl<F: Framework + 'static> Framework for Relay<F> {
    async fn init(&mut self, client: &Client) {
        Arc::get_mut(&mut self.framework).expect("no event has been relayed yet").init(client).await;
    }

    async fn dispatch(&self, ctx: Context, event: FullEvent) {
        if matches!(event, FullEvent::InteractionCreate { .. } | FullEvent::Ready { .. }) {
            let framework = self.framework.clone();
            self.main.spawn(async move { framework.dispatch(ctx, event).await });
        }
    }
}

/// A handle to a runtime on a new thread, which ends when the sender is dropped.
pub fn gateway_thread() -> std::io::Result<(Handle, oneshot::Sender<()>)> {
    let (runtime, (keep, dropped)) =
        (Builder::new_current_thread().enable_all().build()?, oneshot::channel());
    let handle = runtime.handle().clone();
    std::thread::Builder::new().name("gateway".into()).spawn(move || runtime.block_on(dropped))?;
    Ok((handle, keep))
}
