//! Brings the results of background work, and calls from the page, into the world.

use std::sync::{Arc, Mutex};

use bevy::{
    prelude::*,
    tasks::ConditionalSendFuture,
    winit::{EventLoopProxy, EventLoopProxyWrapper, WinitUserEvent},
};

use crate::{platform, steps::Step};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Mailbox>();
    app.add_systems(PreUpdate, deliver.in_set(Step::Receive));
}

type Letter = Box<dyn FnOnce(&mut World) + Send>;

/// A handle through which any thread or callback can change the world at the next frame.
#[derive(Resource, Clone)]
pub struct Mailbox {
    letters: Arc<Mutex<Vec<Letter>>>,
    event_loop: Option<EventLoopProxy<WinitUserEvent>>,
}

impl FromWorld for Mailbox {
    fn from_world(world: &mut World) -> Self {
        let proxy = world.get_resource::<EventLoopProxyWrapper>();
        Self {
            letters: default(),
            event_loop: proxy.map(|proxy| (**proxy).clone()),
        }
    }
}

impl Mailbox {
    /// Runs `letter` in a frame that starts at once.
    pub fn post(&self, letter: impl FnOnce(&mut World) + Send + 'static) {
        self.post_quietly(letter);
        self.wake();
    }

    /// Runs `letter` whenever the next frame comes.
    pub fn post_quietly(&self, letter: impl FnOnce(&mut World) + Send + 'static) {
        self.letters.lock().unwrap().push(Box::new(letter));
    }

    /// Does `errand` off the frame, then hands its result to `then`.
    pub fn send_for<T: Send + 'static>(
        &self,
        errand: impl ConditionalSendFuture<Output = T> + 'static,
        then: impl FnOnce(&mut World, T) + Send + 'static,
    ) {
        let mailbox = self.clone();
        platform::spawn(async move {
            let result = errand.await;
            mailbox.post(|world| then(world, result));
        });
    }

    /// Starts a frame.
    pub fn wake(&self) {
        if let Some(event_loop) = &self.event_loop {
            // This fails only once the game is closing.
            let _ = event_loop.send_event(WinitUserEvent::WakeUp);
        }
    }
}

fn deliver(world: &mut World) {
    let letters = std::mem::take(&mut *world.resource::<Mailbox>().letters.lock().unwrap());
    for letter in letters {
        letter(world);
        world.flush();
    }
}
