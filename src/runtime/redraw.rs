//! Draws a frame only when something has changed, so that an idle game uses no power.

use std::{sync::Mutex, time::Duration};

use bevy::{
    material::descriptor::PipelineDescriptor,
    platform::time::Instant,
    prelude::*,
    render::{
        Render, RenderApp, RenderSystems,
        render_resource::{CachedPipeline, PipelineCache},
        view::{ExtractedWindows, prepare_windows},
    },
    time::{TimeSystems, TimeUpdateStrategy},
    window::RequestRedraw,
    winit::{UpdateMode, WinitSettings},
};

use super::Mailbox;
use crate::platform;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Redraw>().init_resource::<FramePace>();
    let mailbox = app.world().resource::<Mailbox>().clone();
    // Without a renderer nothing sleeps, and whoever runs the frames keeps the time.
    let Some(render_app) = app.get_sub_app_mut(RenderApp) else {
        return;
    };
    render_app.insert_resource(mailbox);
    render_app.add_systems(Render, await_pipelines.in_set(RenderSystems::Cleanup));
    render_app.add_systems(
        Render,
        retry_dropped_frame
            .after(prepare_windows)
            .in_set(RenderSystems::PrepareViews),
    );

    // Changing the wait would itself cost a frame, so it stays endless and alarms wake the game.
    let asleep = UpdateMode::reactive_low_power(Duration::MAX);
    app.insert_resource(WinitSettings {
        focused_mode: asleep,
        unfocused_mode: asleep,
    });
    app.add_systems(First, read_the_time.before(TimeSystems));
    app.add_systems(Last, (await_images, schedule).chain());
}

/// Asks for another frame. It takes `&self` so that asking never orders two systems.
#[derive(Resource, Default)]
pub struct Redraw(Mutex<Option<Duration>>);

impl Redraw {
    pub fn now(&self) {
        self.after(Duration::ZERO);
    }

    /// A request lasts for one frame: ask again in each frame for as long as it holds.
    pub fn after(&self, wait: Duration) {
        let mut soonest = self.0.lock().unwrap();
        *soonest = Some(soonest.map_or(wait, |other| other.min(wait)));
    }

    pub fn take(&self) -> Option<Duration> {
        self.0.lock().unwrap().take()
    }
}

/// Events carry no time, so all that is known is between which two frames they came.
#[derive(Resource, Default)]
pub struct FramePace {
    /// Whether this frame followed the last with no sleep between them.
    pub was_busy: bool,
}

impl FramePace {
    /// How early this frame's events may have come. One that ends a sleep is seen at once.
    pub fn earliest(&self, time: &Time<Real>) -> Duration {
        time.elapsed() - time.delta() * u32::from(self.was_busy)
    }
}

/// Bevy would use the time at which the last frame ended, which after a sleep is long ago.
fn read_the_time(mut strategy: ResMut<TimeUpdateStrategy>) {
    *strategy = TimeUpdateStrategy::ManualInstant(Instant::now());
}

/// Whatever waits for a shader is left out of the picture.
fn awaits_shader(pipelines: &PipelineCache) -> bool {
    // On WebGL2, Bevy leaves a compute pipeline waiting for ever.
    let draws = |it: &CachedPipeline| {
        matches!(
            it.descriptor,
            PipelineDescriptor::RenderPipelineDescriptor(_)
        )
    };
    pipelines
        .waiting_pipelines()
        .any(|id| pipelines.pipelines().nth(id).is_some_and(draws))
}

fn await_pipelines(pipelines: Res<PipelineCache>, mailbox: Res<Mailbox>, mut waited: Local<bool>) {
    let waiting = awaits_shader(&pipelines);
    if std::mem::replace(&mut *waited, waiting) || waiting {
        mailbox.wake();
    }
}

/// Bevy drops a frame for which the window gives it no texture. A hidden window never gives one, so the tries are few.
fn retry_dropped_frame(
    windows: Res<ExtractedWindows>,
    mailbox: Res<Mailbox>,
    mut dropped: Local<u32>,
) {
    const MOST_TRIES: u32 = 5;
    let is_drawn = windows.values().all(|it| it.swap_chain_texture.is_some());
    *dropped = if is_drawn {
        0
    } else {
        dropped.saturating_add(1)
    };
    if (1..=MOST_TRIES).contains(&dropped) {
        let wait = Duration::from_millis(10 << *dropped);
        mailbox.send_for(platform::sleep(wait), |_, ()| {});
    }
}

/// An image made late in a frame, such as a new glyph, reaches the GPU in the next one.
fn await_images(mut changes: MessageReader<AssetEvent<Image>>, redraw: Res<Redraw>) {
    if changes.read().count() > 0 {
        redraw.now();
    }
}

fn schedule(
    redraw: Res<Redraw>,
    time: Res<Time<Real>>,
    mailbox: Res<Mailbox>,
    mut pace: ResMut<FramePace>,
    mut requests: MessageWriter<RequestRedraw>,
    mut alarms: Local<Vec<Instant>>,
) {
    const SLACK: Duration = Duration::from_millis(2);
    pace.was_busy = false;
    let (Some(wait), Some(frame)) = (redraw.take(), time.last_update()) else {
        return;
    };
    let (due, now) = (frame + wait, Instant::now());
    alarms.retain(|&alarm| alarm > now);
    if due <= now {
        pace.was_busy = true;
        requests.write(RequestRedraw);
    } else if alarms.iter().all(|&alarm| alarm > due + SLACK) {
        alarms.push(due);
        mailbox.send_for(platform::sleep(due - now + SLACK), |_, ()| {});
    }
}
