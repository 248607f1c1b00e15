"""What players type: taking it in, counting its orders and passing it on."""
