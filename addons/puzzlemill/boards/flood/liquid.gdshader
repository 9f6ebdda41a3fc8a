// Draws blobs as liquid.
//
// Each cell spreads a quadratic B-spline of weight, and a point belongs to the blob with the most.
// That keeps what touches what: a cell outweighs all others at its middle, two cells outweigh all
// others at the middle of their edge, and the four at a corner tie, which leaves a gap.
// A vec3 here is a value with its slopes along x and y, and lengths are in cells.
shader_type canvas_item;

// A texel is a cell: its blob (0 for a hole), its color, its plumpness, and 1 if it is hinted.
uniform highp sampler2D cells : filter_nearest;
uniform highp sampler2D old_cells : filter_nearest;
uniform sampler2D patterns : filter_linear_mipmap, hint_default_transparent;
uniform vec4 colors[10];
uniform vec4 ribbons[10];
uniform int ribbon_count = 1;
uniform vec4 tray_color;
uniform vec4 rim_color;
uniform vec4 mark_color;
uniform float pattern_strength;
uniform float gloss;
// The cells that the control shows: a position and a size.
uniform vec4 window;
uniform vec2 source;
// How far from `source` the new color has come, or less than 0 at rest.
uniform float front = -1.0;
uniform float triumph;
uniform bool has_hint;
uniform bool is_drained;
uniform bool has_floor;

const float GROOVE = 0.07;
const float OPACITY_OVER_FLOOR = 0.8;
const vec3 LAMP = vec3(-0.42, -0.62, 0.66);

vec3 spline(float t) {
	return vec3(0.5 * (0.5 - t) * (0.5 - t), 0.75 - t * t, 0.5 * (0.5 + t) * (0.5 + t));
}

vec4 fetch(ivec2 cell, bool is_old) {
	ivec2 size = textureSize(cells, 0);
	if (cell.x < 0 || cell.y < 0 || cell.x >= size.x || cell.y >= size.y) {
		return vec4(0.0);
	}
	return is_old ? texelFetch(old_cells, cell, 0) : texelFetch(cells, cell, 0);
}

// Gives the lead of the strongest blob over its rivals, one of its cells, and the holes' weight.
vec3 weigh(vec2 at, bool is_old, out vec4 owner, out vec3 hole) {
	vec2 t = fract(at) - 0.5;
	vec3 x = spline(t.x);
	vec3 y = spline(t.y);
	vec3 dx = vec3(t.x - 0.5, -2.0 * t.x, t.x + 0.5);
	vec3 dy = vec3(t.y - 0.5, -2.0 * t.y, t.y + 0.5);
	vec4 near[9];
	vec3 weights[9];
	hole = vec3(0.0);
	for (int i = 0; i < 9; i++) {
		ivec2 k = ivec2(i % 3, i / 3);
		near[i] = fetch(ivec2(floor(at)) + k - 1, is_old);
		// Lone cells and tips would shrink. Their extra weight ends short of their corners.
		vec2 away = t - vec2(k - 1);
		float bump = max(1.0 - 2.0 * dot(away, away), 0.0);
		weights[i] = vec3(x[k.x] * y[k.y], dx[k.x] * y[k.y], x[k.x] * dy[k.y]);
		weights[i] += near[i].b * bump * vec3(bump, -8.0 * away);
		hole += near[i].r == 0.0 ? weights[i] : vec3(0.0);
	}
	// Where a blob meets itself at a corner, only the nearer cell counts.
	for (int i = 0; i < 8; i++) {
		int block = i / 2 + i / 4;
		int side = i % 2;
		int a = block + side;
		int b = block + 4 - side;
		float blob = near[a].r;
		if (blob == near[b].r && blob != near[block + 1 - side].r && blob != near[block + 3 + side].r) {
			float keeps_a = step(weights[b].x, weights[a].x);
			weights[a] *= keeps_a;
			weights[b] *= 1.0 - keeps_a;
		}
	}
	vec3 best = vec3(0.0);
	vec3 squares = vec3(0.0);
	owner = near[4];
	for (int i = 0; i < 9; i++) {
		vec3 sum = vec3(0.0);
		for (int j = 0; j < 9; j++) {
			sum += near[j].r == near[i].r ? weights[j] : vec3(0.0);
		}
		squares += weights[i].x * sum;
		if (sum.x > best.x) {
			best = sum;
			owner = near[i];
		}
	}
	squares -= best.x * best;
	float rivals = sqrt(max(squares.x, 0.00001));
	vec3 lead = best - vec3(rivals, squares.yz / rivals);
	// Widens the gap where four edges meet, so that no eye takes it for a join.
	float beside = t.x < 0.0 ? near[3].r : near[5].r;
	float beyond = t.y < 0.0 ? near[1].r : near[7].r;
	float across = t.y < 0.0 ? (t.x < 0.0 ? near[0].r : near[2].r) : (t.x < 0.0 ? near[6].r : near[8].r);
	if (beside != near[4].r && beyond != near[4].r && beside != across && beyond != across) {
		vec2 away = t - (step(0.0, t) - 0.5);
		float dent = max(1.0 - 4.0 * dot(away, away), 0.0);
		lead -= 0.3 * dent * dent * vec3(dent, -24.0 * away);
	}
	return lead;
}

// How much of a pixel has the value above the level.
float above(vec3 value, float level, float pixel) {
	return clamp((value.x - level) / (max(length(value.yz), 0.2) * pixel * 1.2) + 0.5, 0.0, 1.0);
}

vec3 shine(vec3 color, vec2 slope) {
	vec3 normal = normalize(vec3(-slope, 1.0));
	float light = dot(normal, LAMP) - LAMP.z;
	color = mix(color, color * color * 0.62, clamp(-light * 1.1, 0.0, 1.0));
	color += max(light, 0.0) * 0.22;
	float glint = smoothstep(0.9, 0.985, dot(normal, LAMP));
	float bounce = smoothstep(0.55, 0.9, dot(normal.xy, vec2(0.5, 0.86)));
	return mix(color, vec3(1.0), gloss * (glint * 0.85 + bounce * 0.16));
}

// The win: a flower of ripples opens, with a ribbon of each of the level's colors.
void bloom(vec2 at, float pixel, inout vec3 color, inout vec2 slope) {
	vec2 size = vec2(textureSize(cells, 0));
	float unit = min(size.x, size.y) / 9.0;
	vec2 away = (at - size / 2.0) / unit + 0.0001;
	float radius = length(away);
	float turn = atan(away.y, away.x) * 8.0;
	float wave = radius * (1.0 - 0.055 * cos(turn));
	float shown = smoothstep(0.0, 1.0, triumph * (length(size) / unit * 0.55 + 1.0) - wave);
	float across = (fract(wave) - 0.5) / (0.3 * shown + 0.0001);
	float ribbon = clamp((1.0 - abs(across)) * 0.3 * shown * unit / pixel, 0.0, 1.0);
	vec2 outward = normalize(away / radius + 0.44 * sin(turn) * vec2(-away.y, away.x) / radius);
	color *= 1.0 - 0.25 * shown * smoothstep(1.6, 0.9, abs(across));
	color = mix(color, ribbons[int(wave) % ribbon_count].rgb, ribbon);
	slope -= outward * across * abs(across) * ribbon * 1.6;
}

vec4 paint(vec2 at, bool is_old, float pixel, vec2 swell) {
	vec4 owner;
	vec3 hole;
	vec3 lead = weigh(at, is_old, owner, hole);
	vec3 tray = mix(tray_color.rgb, rim_color.rgb, above(hole, 0.66, pixel));
	vec3 color = colors[int(owner.g)].rgb;
	float depth = clamp((lead.x - GROOVE) / 0.8, 0.0, 1.0);
	vec2 slope = lead.yz * pow(1.0 - depth, 2.2) * 1.25 + swell;

	vec2 uv = vec2((owner.g + fract(at.x)) / 10.0, fract(at.y));
	float motif = textureGrad(patterns, uv, vec2(pixel * 0.07, 0.0), vec2(0.0, pixel * 0.7)).a;
	motif *= smoothstep(0.1, 0.4, depth) * smoothstep(0.2, 0.1, pixel) * (1.0 - min(triumph * 4.0, 1.0));
	bool is_dark = dot(color, vec3(0.3, 0.59, 0.11)) < 0.5;
	color = mix(color, is_dark ? mix(color, vec3(1.0), 0.8) : color * color * 0.45, motif * pattern_strength);
	if (triumph > 0.0) {
		bloom(at, pixel, color, slope);
	}
	color = shine(color, slope);
	if (is_drained) {
		color = mix(color, vec3(dot(color, vec3(0.3, 0.59, 0.11))), 0.6) * 0.6;
	} else if (has_hint && owner.a > 0.0) {
		color = mix(tray, color, above(lead, GROOVE + 0.27, pixel));
		color = mix(mark_color.rgb, color, above(lead, GROOVE + 0.2, pixel));
	} else if (has_hint) {
		color = mix(color, tray, 0.3);
	}
	float wet = owner.r > 0.0 ? above(lead, GROOVE, pixel) : 0.0;
	float alpha = 1.0 - above(hole, 0.74, pixel);
	if (has_floor && owner.r > 0.0 && hole.x < 0.5) {
		return vec4(color, alpha * wet * OPACITY_OVER_FLOOR);
	}
	return vec4(mix(tray, color, wet), alpha);
}

void fragment() {
	vec2 at = window.xy + UV * window.zw;
	float pixel = length(dFdx(at));
	vec2 away = at - source + 0.0001;
	float behind = front - length(away) + 0.14 * sin(at.x * 2.3 + front) * sin(at.y * 2.1 - front);
	float fresh = front < 0.0 ? 1.0 : clamp(behind / pixel + 0.5, 0.0, 1.0);
	vec2 swell = vec2(0.0);
	// Only the filled blob swells at the front.
	if (front >= 0.0 && fetch(ivec2(floor(at)), true).g != fetch(ivec2(floor(at)), false).g) {
		swell = -normalize(away) * 1.8 * exp(-max(behind, 0.0) * 5.0);
	}
	vec4 result = paint(at, fresh == 0.0, pixel, fresh == 0.0 ? vec2(0.0) : swell);
	if (fresh > 0.0 && fresh < 1.0) {
		result = mix(paint(at, true, pixel, vec2(0.0)), result, fresh);
	}
	COLOR *= result;
}
