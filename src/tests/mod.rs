//! Tests of the whole game in a headless `App`.
