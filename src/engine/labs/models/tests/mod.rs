mod choosing;
mod lessons;
mod toy;
