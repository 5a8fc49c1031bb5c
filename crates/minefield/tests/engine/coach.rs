//! Tests of coach.
