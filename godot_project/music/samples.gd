extends RefCounted
## Turns frames into a stream.

## The frames in a second. Nothing in the music lies near half of this.
const RATE := 22050
const WAV_FLOAT := 3


## Goes by way of a WAV file in memory, since the engine reads that far faster than a loop could.
static func to_stream(frames: PackedVector2Array) -> AudioStreamWAV:
	var data := frames.to_byte_array()
	var frame_size := PackedVector2Array([Vector2.ZERO]).to_byte_array().size()
	var file := StreamPeerBuffer.new()
	file.put_data("RIFF".to_ascii_buffer())
	file.put_u32(36 + data.size())
	file.put_data("WAVEfmt ".to_ascii_buffer())
	file.put_u32(16)
	file.put_u16(WAV_FLOAT)
	file.put_u16(2)  # Channels
	file.put_u32(RATE)
	file.put_u32(RATE * frame_size)
	file.put_u16(frame_size)
	file.put_u16(frame_size * 4)  # Bits for each channel
	file.put_data("data".to_ascii_buffer())
	file.put_u32(data.size())
	return AudioStreamWAV.load_from_buffer(file.data_array + data, {"compress/mode": 0})
