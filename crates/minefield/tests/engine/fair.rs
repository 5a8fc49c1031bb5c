//! Tests of fair.
