"""What Woodlight knows: rules, table, show and store. No Flask and no GPIO."""
