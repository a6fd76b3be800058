$(eval $(call tool,versitygw,backup,github.com/versity/versitygw/cmd/versitygw))
$(foreach name,age age-keygen,$(eval $(call tool,$(name),backup,filippo.io/age/cmd/$(name))))

test-programs:: $(call programs,versitygw age age-keygen)
node-programs e2e node bench: $(call programs,versitygw)
faults: $(call programs,versitygw)
node-programs e2e node: $(call programs,age-keygen)
