mod damage;
mod examples;
mod styles;
