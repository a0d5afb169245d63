mod docs;
mod every_lab;
mod lessons;
mod release;
mod resamples;
