mod docs;
mod downloads;
mod every_lab;
mod lessons;
mod release;
mod resamples;
