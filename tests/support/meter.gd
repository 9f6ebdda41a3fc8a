extends RefCounted
## Measures a sound: its loudness by ITU-R BS.1770, its peak, its low share and its loop's seam.

const LOW_HERTZ = 200.0
## The four sections of an eighth-order Butterworth filter.
const BUTTERWORTH_QS = [0.5098, 0.6013, 0.9, 2.5629]

var rate
var frames = PackedVector2Array()

var _stream


## A mono stream counts as played on both sides.
func _init(stream):
	_stream = stream
	rate = stream.mix_rate
	var data = stream.data
	var stride = 4 if stream.stereo else 2
	frames.resize(data.size() / stride)
	for i in frames.size():
		var at = i * stride
		frames[i] = Vector2(data.decode_s16(at), data.decode_s16(at + stride - 2)) / 32768.0


func peak_db():
	var peak = Vector2.ZERO
	for frame in frames:
		peak = peak.max(frame.abs())
	return linear_to_db(maxf(peak.x, peak.y))


## The gated loudness of the whole, and that of the loudest 400 ms, in LUFS.
func loudness():
	var weighted = _filter(_filter(frames, _shelf()), _pass(38.135, 0.5003, true))
	var hop = rate / 10
	var tenths = range(0, weighted.size() + 3 * hop, hop).map(
		func(at): return _energy(weighted.slice(mini(at, weighted.size()), at + hop)) / hop
	)
	var blocks = range(tenths.size() - 3).map(func(at): return _mean(tenths.slice(at, at + 4)))
	blocks = blocks.filter(func(power): return _lufs(power) > -70.0)
	var gate = _mean(blocks) / 10.0
	var whole = _mean(blocks.filter(func(power): return power > gate))
	return {"whole": _lufs(whole), "loudest": _lufs(blocks.max())}


## The share of the energy that lies below 200 Hz.
func low_share():
	var low = frames.duplicate()
	low.resize(low.size() + rate / 10)
	for q in BUTTERWORTH_QS:
		low = _filter(low, _pass(LOW_HERTZ, q, false))
	return _energy(low) / _energy(frames)


## The greatest difference, in steps of 16 bits, between the tenth of a second that follows the
## loop's start and what would have followed its end.
func seam():
	var gap = Vector2.ZERO
	for i in rate / 10:
		gap = gap.max((frames[_stream.loop_begin + i] - frames[_stream.loop_end + i]).abs())
	return roundi(maxf(gap.x, gap.y) * 32768.0)


func _shelf():
	var k = tan(PI * 1681.974 / rate)
	var q = 0.70718
	var high = db_to_linear(3.99984)
	var band = pow(high, 0.49967) * k / q
	return _biquad([high + band + k * k, 2.0 * (k * k - high), high - band + k * k], k, q)


func _pass(hertz, q, is_high):
	var k = tan(PI * hertz / rate)
	return _biquad([1.0, -2.0, 1.0] if is_high else [k * k, 2.0 * k * k, k * k], k, q)


func _biquad(forward, k, q):
	var all = forward + [2.0 * (k * k - 1.0), 1.0 - k / q + k * k]
	return all.map(func(term): return term / (1.0 + k / q + k * k))


func _filter(input: PackedVector2Array, terms):
	var c := PackedFloat64Array(terms)
	var output := input.duplicate()
	var first := Vector2.ZERO
	var second := Vector2.ZERO
	for i in input.size():
		var y := input[i] * c[0] + first
		first = input[i] * c[1] - y * c[3] + second
		second = input[i] * c[2] - y * c[4]
		output[i] = y
	return output


func _energy(input: PackedVector2Array):
	var sum := 0.0
	for frame in input:
		sum += frame.length_squared()
	return sum


func _mean(values):
	return values.reduce(func(sum, value): return sum + value) / values.size()


func _lufs(power):
	return -0.691 + linear_to_db(power) / 2.0
