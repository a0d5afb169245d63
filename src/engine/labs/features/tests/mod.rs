mod lesson;
mod results;
