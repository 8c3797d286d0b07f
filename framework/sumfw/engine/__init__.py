"""From a request to a result: one topic, or a batch of them."""
