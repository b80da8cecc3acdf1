mod examples;
mod styles;
