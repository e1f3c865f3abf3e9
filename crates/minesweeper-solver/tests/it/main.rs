mod no_guess;
mod oracle;
mod probabilities;
