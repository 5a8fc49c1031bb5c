//! Fair mode: a forced guess is safe.
