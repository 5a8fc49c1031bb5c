//! Tests of the whole game in a headless `App`, driven by the events that a window would send.

mod access;
mod aim;
mod assets;
mod assistance;
mod clock;
mod coach;
mod daily;
mod devices;
mod editor;
mod exchange;
mod frames;
mod grades;
mod history;
mod keys;
mod layers;
mod layout;
mod merge;
mod modes;
mod mouse;
mod pad;
mod pencil;
mod player;
mod practice;
mod promises;
mod records;
mod rules;
mod schedules;
mod screens;
mod speed;
mod storage;
mod stored_formats;
mod touch;
mod view;
mod windows;

use self::player::*;
