package text

// Channel is a link to a channel.
func Channel(id string) Message { return Message{{Style: ChannelMention, ID: id, Text: id}} }
