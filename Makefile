CARGO ?= cargo

.PHONY: header test

test:
	$(CARGO) test --workspace

header:
	MAGICSQ_UPDATE_HEADER=1 $(CARGO) test --test header
