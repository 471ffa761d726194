{
	"patcher": {
		"fileversion": 1,
		"appversion": {
			"major": 8,
			"minor": 1,
			"revision": 0,
			"architecture": "x64",
			"modernui": 1
		},
		"classnamespace": "box",
		"rect": [
			60,
			90,
			1298,
			436
		],
		"default_fontsize": 12.0,
		"default_fontname": "Arial",
		"openinpresentation": 1,
		"boxes": [
			{
				"box": {
					"id": "obj-1",
					"maxclass": "comment",
					"numinlets": 1,
					"numoutlets": 0,
					"patching_rect": [
						20,
						20,
						640,
						20
					],
					"text": "Everything here sends messages to one chime.player. See its help file."
				}
			},
			{
				"box": {
					"id": "obj-2",
					"maxclass": "newobj",
					"numinlets": 1,
					"numoutlets": 1,
					"outlettype": [
						"bang"
					],
					"patching_rect": [
						780,
						404,
						67,
						22
					],
					"text": "loadbang"
				}
			},
			{
				"box": {
					"id": "obj-3",
					"maxclass": "live.comment",
					"numinlets": 1,
					"numoutlets": 0,
					"patching_rect": [
						700,
						20,
						110,
						34
					],
					"text": "CHIME",
					"fontsize": 24.0,
					"fontface": 1,
					"presentation": 1,
					"presentation_rect": [
						16,
						12,
						110,
						34
					]
				}
			},
			{
				"box": {
					"id": "obj-4",
					"maxclass": "live.comment",
					"numinlets": 1,
					"numoutlets": 0,
					"patching_rect": [
						1700,
						44,
						100,
						18
					],
					"text": "MIDI in",
					"fontsize": 10.0,
					"presentation": 1,
					"presentation_rect": [
						18,
						277,
						100,
						18
					]
				}
			},
			{
				"box": {
					"id": "obj-5",
					"maxclass": "newobj",
					"numinlets": 1,
					"numoutlets": 1,
					"outlettype": [
						"bang"
					],
					"patching_rect": [
						20,
						60,
						67,
						22
					],
					"text": "loadbang"
				}
			},
			{
				"box": {
					"id": "obj-6",
					"maxclass": "newobj",
					"numinlets": 1,
					"numoutlets": 2,
					"outlettype": [
						"bang",
						"controllers"
					],
					"patching_rect": [
						20.0,
						100,
						140,
						22
					],
					"text": "t b controllers"
				}
			},
			{
				"box": {
					"id": "obj-7",
					"maxclass": "newobj",
					"numinlets": 2,
					"numoutlets": 1,
					"outlettype": [
						""
					],
					"patching_rect": [
						141.0,
						140,
						59,
						22
					],
					"text": "midiinfo"
				}
			},
			{
				"box": {
					"id": "obj-8",
					"maxclass": "umenu",
					"numinlets": 1,
					"numoutlets": 3,
					"outlettype": [
						"int",
						"",
						""
					],
					"patching_rect": [
						141.0,
						180,
						140,
						22
					],
					"items": "<empty>",
					"presentation": 1,
					"presentation_rect": [
						20,
						295,
						240,
						22
					]
				}
			},
			{
				"box": {
					"id": "obj-9",
					"maxclass": "message",
					"numinlets": 2,
					"numoutlets": 1,
					"outlettype": [
						""
					],
					"patching_rect": [
						20.0,
						140,
						110,
						22
					],
					"text": "insert 0 all, set 0"
				}
			},
			{
				"box": {
					"id": "obj-10",
					"maxclass": "newobj",
					"numinlets": 1,
					"numoutlets": 3,
					"outlettype": [
						"int",
						"int",
						"int"
					],
					"patching_rect": [
						340,
						60,
						100,
						22
					],
					"text": "notein"
				}
			},
			{
				"box": {
					"id": "obj-11",
					"maxclass": "newobj",
					"numinlets": 2,
					"numoutlets": 1,
					"outlettype": [
						""
					],
					"patching_rect": [
						340.0,
						100,
						63,
						22
					],
					"text": "pack 0 0"
				}
			},
			{
				"box": {
					"id": "obj-12",
					"maxclass": "kslider",
					"numinlets": 2,
					"numoutlets": 2,
					"outlettype": [
						"int",
						"int"
					],
					"patching_rect": [
						440,
						172,
						324,
						40
					],
					"mode": 2,
					"offset": 36,
					"range": 61,
					"presentation": 1,
					"presentation_rect": [
						20,
						332,
						684,
						84
					]
				}
			},
			{
				"box": {
					"id": "obj-13",
					"maxclass": "newobj",
					"numinlets": 1,
					"numoutlets": 1,
					"outlettype": [
						""
					],
					"patching_rect": [
						340.0,
						140,
						81,
						22
					],
					"text": "prepend set"
				}
			},
			{
				"box": {
					"id": "obj-14",
					"maxclass": "newobj",
					"numinlets": 3,
					"numoutlets": 2,
					"outlettype": [
						"",
						""
					],
					"patching_rect": [
						440.0,
						230,
						100,
						22
					],
					"text": "pipe 0 0 0"
				}
			},
			{
				"box": {
					"id": "obj-15",
					"maxclass": "comment",
					"numinlets": 1,
					"numoutlets": 0,
					"patching_rect": [
						550,
						228,
						130,
						34
					],
					"text": "pipe moves clicks to the timing thread"
				}
			},
			{
				"box": {
					"id": "obj-16",
					"maxclass": "newobj",
					"numinlets": 2,
					"numoutlets": 1,
					"outlettype": [
						""
					],
					"patching_rect": [
						440.0,
						270,
						100,
						22
					],
					"text": "pack 0 0"
				}
			},
			{
				"box": {
					"id": "obj-17",
					"maxclass": "newobj",
					"numinlets": 1,
					"numoutlets": 1,
					"outlettype": [
						""
					],
					"patching_rect": [
						440.0,
						310,
						23,
						22
					],
					"text": "t l"
				}
			},
			{
				"box": {
					"id": "obj-18",
					"maxclass": "newobj",
					"numinlets": 0,
					"numoutlets": 1,
					"outlettype": [
						""
					],
					"patching_rect": [
						20,
						324,
						80,
						22
					],
					"text": "r chime.app"
				}
			},
			{
				"box": {
					"id": "obj-19",
					"maxclass": "newobj",
					"numinlets": 2,
					"numoutlets": 4,
					"outlettype": [
						"",
						"",
						"",
						""
					],
					"patching_rect": [
						20.0,
						364,
						380,
						22
					],
					"text": "chime.player"
				}
			},
			{
				"box": {
					"id": "obj-20",
					"maxclass": "newobj",
					"numinlets": 1,
					"numoutlets": 3,
					"outlettype": [
						"",
						"",
						""
					],
					"patching_rect": [
						140.0,
						444,
						340,
						22
					],
					"patcher": {
						"fileversion": 1,
						"appversion": {
							"major": 8,
							"minor": 1,
							"revision": 0,
							"architecture": "x64",
							"modernui": 1
						},
						"classnamespace": "box",
						"rect": [
							60,
							90,
							1248,
							552
						],
						"default_fontsize": 12.0,
						"default_fontname": "Arial",
						"boxes": [
							{
								"box": {
									"id": "obj-1",
									"maxclass": "comment",
									"numinlets": 1,
									"numoutlets": 0,
									"patching_rect": [
										20,
										20,
										640,
										20
									],
									"text": "Whose turn it is, the bar or section, and the chord, for comment boxes."
								}
							},
							{
								"box": {
									"id": "obj-2",
									"maxclass": "comment",
									"numinlets": 1,
									"numoutlets": 0,
									"patching_rect": [
										20,
										76,
										38,
										20
									],
									"text": "tock"
								}
							},
							{
								"box": {
									"id": "obj-3",
									"maxclass": "inlet",
									"numinlets": 0,
									"numoutlets": 1,
									"outlettype": [
										""
									],
									"patching_rect": [
										20,
										100,
										30,
										30
									],
									"comment": "tock",
									"index": 1
								}
							},
							{
								"box": {
									"id": "obj-4",
									"maxclass": "newobj",
									"numinlets": 1,
									"numoutlets": 1,
									"outlettype": [
										""
									],
									"patching_rect": [
										20.0,
										148,
										62,
										22
									],
									"text": "deferlow"
								}
							},
							{
								"box": {
									"id": "obj-5",
									"maxclass": "newobj",
									"numinlets": 1,
									"numoutlets": 4,
									"outlettype": [
										"",
										"",
										"",
										"bang"
									],
									"patching_rect": [
										20.0,
										188,
										800,
										22
									],
									"text": "t l l l b"
								}
							},
							{
								"box": {
									"id": "obj-6",
									"maxclass": "newobj",
									"numinlets": 1,
									"numoutlets": 4,
									"outlettype": [
										"int",
										"int",
										"int",
										""
									],
									"patching_rect": [
										20.0,
										228,
										99,
										22
									],
									"text": "unpack 0 0 0 s"
								}
							},
							{
								"box": {
									"id": "obj-7",
									"maxclass": "newobj",
									"numinlets": 2,
									"numoutlets": 2,
									"outlettype": [
										"",
										""
									],
									"patching_rect": [
										100.0,
										308,
										70,
										22
									],
									"text": "zl.change"
								}
							},
							{
								"box": {
									"id": "obj-8",
									"maxclass": "newobj",
									"numinlets": 2,
									"numoutlets": 1,
									"outlettype": [
										"bang"
									],
									"patching_rect": [
										801.0,
										228,
										77,
										22
									],
									"text": "delay 1000"
								}
							},
							{
								"box": {
									"id": "obj-9",
									"maxclass": "newobj",
									"numinlets": 1,
									"numoutlets": 1,
									"outlettype": [
										"stopped"
									],
									"patching_rect": [
										801.0,
										268,
										67,
										22
									],
									"text": "t stopped"
								}
							},
							{
								"box": {
									"id": "obj-10",
									"maxclass": "newobj",
									"numinlets": 5,
									"numoutlets": 5,
									"outlettype": [
										"",
										"",
										"",
										"",
										""
									],
									"patching_rect": [
										100.0,
										348,
										640,
										22
									],
									"text": "route human machine count stopped"
								}
							},
							{
								"box": {
									"id": "obj-11",
									"maxclass": "comment",
									"numinlets": 1,
									"numoutlets": 0,
									"patching_rect": [
										20,
										512,
										34,
										20
									],
									"text": "turn"
								}
							},
							{
								"box": {
									"id": "obj-12",
									"maxclass": "outlet",
									"numinlets": 1,
									"numoutlets": 0,
									"patching_rect": [
										20,
										480,
										30,
										30
									],
									"comment": "turn",
									"index": 1
								}
							},
							{
								"box": {
									"id": "obj-13",
									"maxclass": "message",
									"numinlets": 2,
									"numoutlets": 1,
									"outlettype": [
										""
									],
									"patching_rect": [
										100.0,
										388,
										145,
										36
									],
									"text": "set Your turn, bgcolor 0.55 0.85 0.55 1."
								}
							},
							{
								"box": {
									"id": "obj-14",
									"maxclass": "message",
									"numinlets": 2,
									"numoutlets": 1,
									"outlettype": [
										""
									],
									"patching_rect": [
										255.0,
										388,
										145,
										36
									],
									"text": "set CHIME plays, bgcolor 1. 0.75 0.35 1."
								}
							},
							{
								"box": {
									"id": "obj-15",
									"maxclass": "message",
									"numinlets": 2,
									"numoutlets": 1,
									"outlettype": [
										""
									],
									"patching_rect": [
										410.0,
										388,
										145,
										36
									],
									"text": "set Count-in, bgcolor 0.6 0.8 1. 1."
								}
							},
							{
								"box": {
									"id": "obj-16",
									"maxclass": "message",
									"numinlets": 2,
									"numoutlets": 1,
									"outlettype": [
										""
									],
									"patching_rect": [
										566.0,
										388,
										145,
										36
									],
									"text": "set Stopped, bgcolor 0.8 0.8 0.8 1."
								}
							},
							{
								"box": {
									"id": "obj-17",
									"maxclass": "message",
									"numinlets": 2,
									"numoutlets": 1,
									"outlettype": [
										""
									],
									"patching_rect": [
										900,
										220,
										63,
										22
									],
									"text": "$7 $2 $3"
								}
							},
							{
								"box": {
									"id": "obj-18",
									"maxclass": "newobj",
									"numinlets": 2,
									"numoutlets": 2,
									"outlettype": [
										"",
										""
									],
									"patching_rect": [
										900.0,
										260,
										140,
										22
									],
									"text": "route open"
								}
							},
							{
								"box": {
									"id": "obj-19",
									"maxclass": "comment",
									"numinlets": 1,
									"numoutlets": 0,
									"patching_rect": [
										900,
										512,
										30,
										20
									],
									"text": "bar"
								}
							},
							{
								"box": {
									"id": "obj-20",
									"maxclass": "outlet",
									"numinlets": 1,
									"numoutlets": 0,
									"patching_rect": [
										900,
										480,
										30,
										30
									],
									"comment": "bar",
									"index": 2
								}
							},
							{
								"box": {
									"id": "obj-21",
									"maxclass": "message",
									"numinlets": 2,
									"numoutlets": 1,
									"outlettype": [
										""
									],
									"patching_rect": [
										900.0,
										340,
										117,
										22
									],
									"text": "set Bar $1 beat $2"
								}
							},
							{
								"box": {
									"id": "obj-22",
									"maxclass": "message",
									"numinlets": 2,
									"numoutlets": 1,
									"outlettype": [
										""
									],
									"patching_rect": [
										1021.0,
										300,
										92,
										22
									],
									"text": "set $1 $2 : $3"
								}
							},
							{
								"box": {
									"id": "obj-23",
									"maxclass": "message",
									"numinlets": 2,
									"numoutlets": 1,
									"outlettype": [
										""
									],
									"patching_rect": [
										1180,
										220,
										48,
										22
									],
									"text": "set $9"
								}
							},
							{
								"box": {
									"id": "obj-24",
									"maxclass": "comment",
									"numinlets": 1,
									"numoutlets": 0,
									"patching_rect": [
										1180,
										512,
										45,
										20
									],
									"text": "chord"
								}
							},
							{
								"box": {
									"id": "obj-25",
									"maxclass": "outlet",
									"numinlets": 1,
									"numoutlets": 0,
									"patching_rect": [
										1180,
										480,
										30,
										30
									],
									"comment": "chord",
									"index": 3
								}
							}
						],
						"lines": [
							{
								"patchline": {
									"source": [
										"obj-3",
										0
									],
									"destination": [
										"obj-4",
										0
									]
								}
							},
							{
								"patchline": {
									"source": [
										"obj-4",
										0
									],
									"destination": [
										"obj-5",
										0
									]
								}
							},
							{
								"patchline": {
									"source": [
										"obj-5",
										0
									],
									"destination": [
										"obj-6",
										0
									]
								}
							},
							{
								"patchline": {
									"source": [
										"obj-6",
										3
									],
									"destination": [
										"obj-7",
										0
									]
								}
							},
							{
								"patchline": {
									"source": [
										"obj-5",
										3
									],
									"destination": [
										"obj-8",
										0
									]
								}
							},
							{
								"patchline": {
									"source": [
										"obj-8",
										0
									],
									"destination": [
										"obj-9",
										0
									]
								}
							},
							{
								"patchline": {
									"source": [
										"obj-9",
										0
									],
									"destination": [
										"obj-7",
										0
									],
									"midpoints": [
										810.5,
										299,
										109.5,
										299
									]
								}
							},
							{
								"patchline": {
									"source": [
										"obj-7",
										0
									],
									"destination": [
										"obj-10",
										0
									]
								}
							},
							{
								"patchline": {
									"source": [
										"obj-10",
										0
									],
									"destination": [
										"obj-13",
										0
									]
								}
							},
							{
								"patchline": {
									"source": [
										"obj-13",
										0
									],
									"destination": [
										"obj-12",
										0
									],
									"midpoints": [
										109.5,
										471,
										29.5,
										471
									]
								}
							},
							{
								"patchline": {
									"source": [
										"obj-10",
										1
									],
									"destination": [
										"obj-14",
										0
									]
								}
							},
							{
								"patchline": {
									"source": [
										"obj-14",
										0
									],
									"destination": [
										"obj-12",
										0
									],
									"midpoints": [
										264.5,
										471,
										29.5,
										471
									]
								}
							},
							{
								"patchline": {
									"source": [
										"obj-10",
										2
									],
									"destination": [
										"obj-15",
										0
									]
								}
							},
							{
								"patchline": {
									"source": [
										"obj-15",
										0
									],
									"destination": [
										"obj-12",
										0
									],
									"midpoints": [
										419.5,
										471,
										29.5,
										471
									]
								}
							},
							{
								"patchline": {
									"source": [
										"obj-10",
										3
									],
									"destination": [
										"obj-16",
										0
									]
								}
							},
							{
								"patchline": {
									"source": [
										"obj-16",
										0
									],
									"destination": [
										"obj-12",
										0
									],
									"midpoints": [
										575.5,
										471,
										29.5,
										471
									]
								}
							},
							{
								"patchline": {
									"source": [
										"obj-5",
										1
									],
									"destination": [
										"obj-17",
										0
									],
									"midpoints": [
										289.8,
										217,
										830,
										217,
										830,
										213,
										909.5,
										213
									]
								}
							},
							{
								"patchline": {
									"source": [
										"obj-17",
										0
									],
									"destination": [
										"obj-18",
										0
									]
								}
							},
							{
								"patchline": {
									"source": [
										"obj-18",
										0
									],
									"destination": [
										"obj-21",
										0
									]
								}
							},
							{
								"patchline": {
									"source": [
										"obj-21",
										0
									],
									"destination": [
										"obj-20",
										0
									]
								}
							},
							{
								"patchline": {
									"source": [
										"obj-18",
										1
									],
									"destination": [
										"obj-22",
										0
									]
								}
							},
							{
								"patchline": {
									"source": [
										"obj-22",
										0
									],
									"destination": [
										"obj-20",
										0
									],
									"midpoints": [
										1030.5,
										471,
										909.5,
										471
									]
								}
							},
							{
								"patchline": {
									"source": [
										"obj-5",
										2
									],
									"destination": [
										"obj-23",
										0
									],
									"midpoints": [
										550.2,
										221,
										830,
										221,
										830,
										209,
										1189.5,
										209
									]
								}
							},
							{
								"patchline": {
									"source": [
										"obj-23",
										0
									],
									"destination": [
										"obj-25",
										0
									]
								}
							}
						]
					},
					"text": "p display"
				}
			},
			{
				"box": {
					"id": "obj-21",
					"maxclass": "comment",
					"numinlets": 1,
					"numoutlets": 0,
					"patching_rect": [
						140.0,
						484,
						150.0,
						28.0
					],
					"fontsize": 20.0,
					"text": "Stopped",
					"textcolor": [
						0.1,
						0.1,
						0.1,
						1
					],
					"bgcolor": [
						0.8,
						0.8,
						0.8,
						1
					],
					"textjustification": 1,
					"presentation": 1,
					"presentation_rect": [
						20,
						58,
						240,
						32
					]
				}
			},
			{
				"box": {
					"id": "obj-22",
					"maxclass": "live.comment",
					"numinlets": 1,
					"numoutlets": 0,
					"patching_rect": [
						300.0,
						484,
						150.0,
						28.0
					],
					"fontsize": 20.0,
					"text": "Bar 1 beat 1",
					"textjustification": 1,
					"presentation": 1,
					"presentation_rect": [
						266,
						58,
						166,
						32
					]
				}
			},
			{
				"box": {
					"id": "obj-23",
					"maxclass": "live.comment",
					"numinlets": 1,
					"numoutlets": 0,
					"patching_rect": [
						461.0,
						484,
						150.0,
						28.0
					],
					"fontsize": 20.0,
					"text": "NC",
					"textjustification": 1,
					"presentation": 1,
					"presentation_rect": [
						436,
						58,
						118,
						32
					]
				}
			},
			{
				"box": {
					"id": "obj-24",
					"maxclass": "live.comment",
					"numinlets": 1,
					"numoutlets": 0,
					"patching_rect": [
						261.0,
						404,
						260,
						18
					],
					"text": "Starting...",
					"fontsize": 10.0,
					"presentation": 1,
					"presentation_rect": [
						130,
						20,
						574,
						30
					]
				}
			},
			{
				"box": {
					"id": "obj-25",
					"maxclass": "newobj",
					"numinlets": 4,
					"numoutlets": 0,
					"patching_rect": [
						20.0,
						576,
						680,
						22
					],
					"patcher": {
						"fileversion": 1,
						"appversion": {
							"major": 8,
							"minor": 1,
							"revision": 0,
							"architecture": "x64",
							"modernui": 1
						},
						"classnamespace": "box",
						"rect": [
							60,
							90,
							905.0,
							458
						],
						"default_fontsize": 12.0,
						"default_fontname": "Arial",
						"boxes": [
							{
								"box": {
									"id": "obj-1",
									"maxclass": "comment",
									"numinlets": 1,
									"numoutlets": 0,
									"patching_rect": [
										20,
										20,
										640,
										20
									],
									"text": "General MIDI: tenor sax, bass and piano. You are on channel 4."
								}
							},
							{
								"box": {
									"id": "obj-2",
									"maxclass": "comment",
									"numinlets": 1,
									"numoutlets": 0,
									"patching_rect": [
										20,
										76,
										142,
										20
									],
									"text": "pitch velocity channel"
								}
							},
							{
								"box": {
									"id": "obj-3",
									"maxclass": "inlet",
									"numinlets": 0,
									"numoutlets": 1,
									"outlettype": [
										""
									],
									"patching_rect": [
										20,
										100,
										30,
										30
									],
									"comment": "pitch velocity channel",
									"index": 1
								}
							},
							{
								"box": {
									"id": "obj-4",
									"maxclass": "comment",
									"numinlets": 1,
									"numoutlets": 0,
									"patching_rect": [
										200,
										76,
										121,
										20
									],
									"text": "your pitch velocity"
								}
							},
							{
								"box": {
									"id": "obj-5",
									"maxclass": "inlet",
									"numinlets": 0,
									"numoutlets": 1,
									"outlettype": [
										""
									],
									"patching_rect": [
										200,
										100,
										30,
										30
									],
									"comment": "your pitch velocity",
									"index": 2
								}
							},
							{
								"box": {
									"id": "obj-6",
									"maxclass": "comment",
									"numinlets": 1,
									"numoutlets": 0,
									"patching_rect": [
										380,
										76,
										34,
										20
									],
									"text": "thru"
								}
							},
							{
								"box": {
									"id": "obj-7",
									"maxclass": "inlet",
									"numinlets": 0,
									"numoutlets": 1,
									"outlettype": [
										""
									],
									"patching_rect": [
										380,
										100,
										30,
										30
									],
									"comment": "thru",
									"index": 3
								}
							},
							{
								"box": {
									"id": "obj-8",
									"maxclass": "newobj",
									"numinlets": 1,
									"numoutlets": 2,
									"outlettype": [
										"bang",
										"int"
									],
									"patching_rect": [
										380.0,
										148,
										34,
										22
									],
									"text": "t b i"
								}
							},
							{
								"box": {
									"id": "obj-9",
									"maxclass": "newobj",
									"numinlets": 2,
									"numoutlets": 1,
									"outlettype": [
										""
									],
									"patching_rect": [
										200,
										188,
										38,
										22
									],
									"text": "gate"
								}
							},
							{
								"box": {
									"id": "obj-10",
									"maxclass": "newobj",
									"numinlets": 1,
									"numoutlets": 2,
									"outlettype": [
										"int",
										"int"
									],
									"patching_rect": [
										200.0,
										228,
										100,
										22
									],
									"text": "unpack 0 0"
								}
							},
							{
								"box": {
									"id": "obj-11",
									"maxclass": "newobj",
									"numinlets": 2,
									"numoutlets": 2,
									"outlettype": [
										"int",
										"int"
									],
									"patching_rect": [
										200.0,
										268,
										100,
										22
									],
									"text": "flush"
								}
							},
							{
								"box": {
									"id": "obj-12",
									"maxclass": "newobj",
									"numinlets": 3,
									"numoutlets": 1,
									"outlettype": [
										""
									],
									"patching_rect": [
										200.0,
										308,
										100,
										22
									],
									"text": "pack 0 0 4"
								}
							},
							{
								"box": {
									"id": "obj-13",
									"maxclass": "newobj",
									"numinlets": 1,
									"numoutlets": 3,
									"outlettype": [
										"int",
										"int",
										"int"
									],
									"patching_rect": [
										20.0,
										356,
										120,
										22
									],
									"text": "unpack 0 0 0"
								}
							},
							{
								"box": {
									"id": "obj-14",
									"maxclass": "newobj",
									"numinlets": 3,
									"numoutlets": 0,
									"patching_rect": [
										20.0,
										416,
										120,
										22
									],
									"text": "noteout"
								}
							},
							{
								"box": {
									"id": "obj-15",
									"maxclass": "comment",
									"numinlets": 1,
									"numoutlets": 0,
									"patching_rect": [
										520,
										76,
										87,
										20
									],
									"text": "MIDI device"
								}
							},
							{
								"box": {
									"id": "obj-16",
									"maxclass": "inlet",
									"numinlets": 0,
									"numoutlets": 1,
									"outlettype": [
										""
									],
									"patching_rect": [
										520,
										100,
										30,
										30
									],
									"comment": "MIDI device",
									"index": 4
								}
							},
							{
								"box": {
									"id": "obj-17",
									"maxclass": "newobj",
									"numinlets": 1,
									"numoutlets": 4,
									"outlettype": [
										"bang",
										"",
										"bang",
										"bang"
									],
									"patching_rect": [
										520.0,
										148,
										300,
										22
									],
									"text": "t b l b b"
								}
							},
							{
								"box": {
									"id": "obj-18",
									"maxclass": "message",
									"numinlets": 2,
									"numoutlets": 1,
									"outlettype": [
										""
									],
									"patching_rect": [
										801.0,
										188,
										45,
										22
									],
									"text": "panic"
								}
							},
							{
								"box": {
									"id": "obj-19",
									"maxclass": "newobj",
									"numinlets": 1,
									"numoutlets": 0,
									"patching_rect": [
										801.0,
										228,
										84,
										22
									],
									"text": "s chime.app"
								}
							},
							{
								"box": {
									"id": "obj-20",
									"maxclass": "newobj",
									"numinlets": 1,
									"numoutlets": 1,
									"outlettype": [
										"bang"
									],
									"patching_rect": [
										330,
										228,
										63,
										22
									],
									"text": "freebang"
								}
							},
							{
								"box": {
									"id": "obj-21",
									"maxclass": "message",
									"numinlets": 2,
									"numoutlets": 1,
									"outlettype": [
										""
									],
									"patching_rect": [
										520.0,
										268,
										120,
										22
									],
									"text": "67 1, 33 2, 1 3, 5 4"
								}
							},
							{
								"box": {
									"id": "obj-22",
									"maxclass": "newobj",
									"numinlets": 1,
									"numoutlets": 1,
									"outlettype": [
										"bang"
									],
									"patching_rect": [
										440,
										228,
										67,
										22
									],
									"text": "loadbang"
								}
							},
							{
								"box": {
									"id": "obj-23",
									"maxclass": "newobj",
									"numinlets": 2,
									"numoutlets": 0,
									"patching_rect": [
										520.0,
										328,
										55,
										22
									],
									"text": "pgmout"
								}
							}
						],
						"lines": [
							{
								"patchline": {
									"source": [
										"obj-7",
										0
									],
									"destination": [
										"obj-8",
										0
									]
								}
							},
							{
								"patchline": {
									"source": [
										"obj-8",
										1
									],
									"destination": [
										"obj-9",
										0
									],
									"midpoints": [
										404.5,
										175,
										209.5,
										175
									]
								}
							},
							{
								"patchline": {
									"source": [
										"obj-5",
										0
									],
									"destination": [
										"obj-9",
										1
									],
									"midpoints": [
										209.5,
										179,
										228.5,
										179
									]
								}
							},
							{
								"patchline": {
									"source": [
										"obj-9",
										0
									],
									"destination": [
										"obj-10",
										0
									]
								}
							},
							{
								"patchline": {
									"source": [
										"obj-10",
										0
									],
									"destination": [
										"obj-11",
										0
									]
								}
							},
							{
								"patchline": {
									"source": [
										"obj-10",
										1
									],
									"destination": [
										"obj-11",
										1
									]
								}
							},
							{
								"patchline": {
									"source": [
										"obj-11",
										0
									],
									"destination": [
										"obj-12",
										0
									]
								}
							},
							{
								"patchline": {
									"source": [
										"obj-11",
										1
									],
									"destination": [
										"obj-12",
										1
									],
									"midpoints": [
										290.5,
										299,
										250.0,
										299
									]
								}
							},
							{
								"patchline": {
									"source": [
										"obj-3",
										0
									],
									"destination": [
										"obj-13",
										0
									]
								}
							},
							{
								"patchline": {
									"source": [
										"obj-12",
										0
									],
									"destination": [
										"obj-13",
										0
									],
									"midpoints": [
										209.5,
										347,
										29.5,
										347
									]
								}
							},
							{
								"patchline": {
									"source": [
										"obj-13",
										0
									],
									"destination": [
										"obj-14",
										0
									]
								}
							},
							{
								"patchline": {
									"source": [
										"obj-13",
										1
									],
									"destination": [
										"obj-14",
										1
									]
								}
							},
							{
								"patchline": {
									"source": [
										"obj-13",
										2
									],
									"destination": [
										"obj-14",
										2
									]
								}
							},
							{
								"patchline": {
									"source": [
										"obj-16",
										0
									],
									"destination": [
										"obj-17",
										0
									]
								}
							},
							{
								"patchline": {
									"source": [
										"obj-17",
										3
									],
									"destination": [
										"obj-18",
										0
									]
								}
							},
							{
								"patchline": {
									"source": [
										"obj-18",
										0
									],
									"destination": [
										"obj-19",
										0
									]
								}
							},
							{
								"patchline": {
									"source": [
										"obj-8",
										0
									],
									"destination": [
										"obj-11",
										0
									],
									"midpoints": [
										389.5,
										181,
										310,
										181,
										310,
										261,
										209.5,
										261
									]
								}
							},
							{
								"patchline": {
									"source": [
										"obj-17",
										2
									],
									"destination": [
										"obj-11",
										0
									],
									"midpoints": [
										716.8,
										255,
										209.5,
										255
									]
								}
							},
							{
								"patchline": {
									"source": [
										"obj-20",
										0
									],
									"destination": [
										"obj-11",
										0
									],
									"midpoints": [
										339.5,
										259,
										209.5,
										259
									]
								}
							},
							{
								"patchline": {
									"source": [
										"obj-17",
										0
									],
									"destination": [
										"obj-21",
										0
									]
								}
							},
							{
								"patchline": {
									"source": [
										"obj-22",
										0
									],
									"destination": [
										"obj-21",
										0
									],
									"midpoints": [
										449.5,
										259,
										529.5,
										259
									]
								}
							},
							{
								"patchline": {
									"source": [
										"obj-21",
										0
									],
									"destination": [
										"obj-23",
										0
									]
								}
							},
							{
								"patchline": {
									"source": [
										"obj-17",
										1
									],
									"destination": [
										"obj-23",
										0
									],
									"midpoints": [
										623.2,
										177,
										646,
										177,
										646,
										321,
										529.5,
										321
									]
								}
							},
							{
								"patchline": {
									"source": [
										"obj-17",
										1
									],
									"destination": [
										"obj-14",
										0
									],
									"midpoints": [
										623.2,
										189,
										318,
										189,
										318,
										409,
										29.5,
										409
									]
								}
							}
						]
					},
					"text": "p sound"
				}
			},
			{
				"box": {
					"id": "obj-26",
					"maxclass": "live.text",
					"numinlets": 1,
					"numoutlets": 2,
					"outlettype": [
						"",
						""
					],
					"patching_rect": [
						460,
						536,
						44,
						18
					],
					"varname": "Thru",
					"annotation_name": "Thru",
					"annotation": "Play your notes too. Turn it off if your instrument has its own sound.",
					"parameter_enable": 1,
					"saved_attribute_attributes": {
						"valueof": {
							"parameter_longname": "Thru",
							"parameter_shortname": "Thru",
							"parameter_type": 2,
							"parameter_enum": [
								"off",
								"on"
							],
							"parameter_mmax": 1,
							"parameter_initial": [
								1
							],
							"parameter_initial_enable": 1
						}
					},
					"mode": 1,
					"text": "Thru",
					"texton": "Thru",
					"fontsize": 10.0,
					"presentation": 1,
					"presentation_rect": [
						560,
						297,
						44,
						18
					]
				}
			},
			{
				"box": {
					"id": "obj-27",
					"maxclass": "live.comment",
					"numinlets": 1,
					"numoutlets": 0,
					"patching_rect": [
						1700,
						68,
						100,
						18
					],
					"text": "MIDI out",
					"fontsize": 10.0,
					"presentation": 1,
					"presentation_rect": [
						282,
						277,
						100,
						18
					]
				}
			},
			{
				"box": {
					"id": "obj-28",
					"maxclass": "newobj",
					"numinlets": 1,
					"numoutlets": 1,
					"outlettype": [
						"bang"
					],
					"patching_rect": [
						620,
						416,
						67,
						22
					],
					"text": "loadbang"
				}
			},
			{
				"box": {
					"id": "obj-29",
					"maxclass": "newobj",
					"numinlets": 2,
					"numoutlets": 1,
					"outlettype": [
						""
					],
					"patching_rect": [
						620.0,
						456,
						59,
						22
					],
					"text": "midiinfo"
				}
			},
			{
				"box": {
					"id": "obj-30",
					"maxclass": "umenu",
					"numinlets": 1,
					"numoutlets": 3,
					"outlettype": [
						"int",
						"",
						""
					],
					"patching_rect": [
						620.0,
						496,
						140,
						22
					],
					"items": "<empty>",
					"presentation": 1,
					"presentation_rect": [
						284,
						295,
						240,
						22
					]
				}
			},
			{
				"box": {
					"id": "obj-31",
					"maxclass": "newobj",
					"numinlets": 3,
					"numoutlets": 0,
					"patching_rect": [
						960,
						220,
						240,
						22
					],
					"patcher": {
						"fileversion": 1,
						"appversion": {
							"major": 8,
							"minor": 1,
							"revision": 0,
							"architecture": "x64",
							"modernui": 1
						},
						"classnamespace": "box",
						"rect": [
							60,
							90,
							680,
							290
						],
						"default_fontsize": 12.0,
						"default_fontname": "Arial",
						"boxes": [
							{
								"box": {
									"id": "obj-1",
									"maxclass": "comment",
									"numinlets": 1,
									"numoutlets": 0,
									"patching_rect": [
										20,
										20,
										640,
										20
									],
									"text": "Max's global transport. Play goes back to bar 1 first."
								}
							},
							{
								"box": {
									"id": "obj-2",
									"maxclass": "comment",
									"numinlets": 1,
									"numoutlets": 0,
									"patching_rect": [
										20,
										76,
										38,
										20
									],
									"text": "play"
								}
							},
							{
								"box": {
									"id": "obj-3",
									"maxclass": "inlet",
									"numinlets": 0,
									"numoutlets": 1,
									"outlettype": [
										""
									],
									"patching_rect": [
										20,
										100,
										30,
										30
									],
									"comment": "play",
									"index": 1
								}
							},
							{
								"box": {
									"id": "obj-4",
									"maxclass": "newobj",
									"numinlets": 2,
									"numoutlets": 2,
									"outlettype": [
										"bang",
										""
									],
									"patching_rect": [
										20.0,
										148,
										180,
										22
									],
									"text": "sel 1"
								}
							},
							{
								"box": {
									"id": "obj-5",
									"maxclass": "newobj",
									"numinlets": 1,
									"numoutlets": 2,
									"outlettype": [
										"int",
										"float"
									],
									"patching_rect": [
										20.0,
										188,
										100,
										22
									],
									"text": "t 1 0."
								}
							},
							{
								"box": {
									"id": "obj-6",
									"maxclass": "newobj",
									"numinlets": 2,
									"numoutlets": 9,
									"outlettype": [
										"int",
										"int",
										"float",
										"float",
										"float",
										"",
										"int",
										"float",
										""
									],
									"patching_rect": [
										20.0,
										248,
										144,
										22
									],
									"text": "transport"
								}
							},
							{
								"box": {
									"id": "obj-7",
									"maxclass": "comment",
									"numinlets": 1,
									"numoutlets": 0,
									"patching_rect": [
										260,
										76,
										48,
										20
									],
									"text": "tempo"
								}
							},
							{
								"box": {
									"id": "obj-8",
									"maxclass": "inlet",
									"numinlets": 0,
									"numoutlets": 1,
									"outlettype": [
										""
									],
									"patching_rect": [
										260,
										100,
										30,
										30
									],
									"comment": "tempo",
									"index": 2
								}
							},
							{
								"box": {
									"id": "obj-9",
									"maxclass": "message",
									"numinlets": 2,
									"numoutlets": 1,
									"outlettype": [
										""
									],
									"patching_rect": [
										260.0,
										148,
										66,
										22
									],
									"text": "tempo $1"
								}
							},
							{
								"box": {
									"id": "obj-10",
									"maxclass": "comment",
									"numinlets": 1,
									"numoutlets": 0,
									"patching_rect": [
										360,
										76,
										45,
										20
									],
									"text": "beats"
								}
							},
							{
								"box": {
									"id": "obj-11",
									"maxclass": "inlet",
									"numinlets": 0,
									"numoutlets": 1,
									"outlettype": [
										""
									],
									"patching_rect": [
										360,
										100,
										30,
										30
									],
									"comment": "beats",
									"index": 3
								}
							},
							{
								"box": {
									"id": "obj-12",
									"maxclass": "message",
									"numinlets": 2,
									"numoutlets": 1,
									"outlettype": [
										""
									],
									"patching_rect": [
										360.0,
										148,
										84,
										22
									],
									"text": "timesig $1 4"
								}
							}
						],
						"lines": [
							{
								"patchline": {
									"source": [
										"obj-3",
										0
									],
									"destination": [
										"obj-4",
										0
									]
								}
							},
							{
								"patchline": {
									"source": [
										"obj-4",
										0
									],
									"destination": [
										"obj-5",
										0
									]
								}
							},
							{
								"patchline": {
									"source": [
										"obj-5",
										0
									],
									"destination": [
										"obj-6",
										0
									]
								}
							},
							{
								"patchline": {
									"source": [
										"obj-5",
										1
									],
									"destination": [
										"obj-6",
										1
									],
									"midpoints": [
										110.5,
										239,
										154.5,
										239
									]
								}
							},
							{
								"patchline": {
									"source": [
										"obj-4",
										1
									],
									"destination": [
										"obj-6",
										0
									],
									"midpoints": [
										190.5,
										235,
										29.5,
										235
									]
								}
							},
							{
								"patchline": {
									"source": [
										"obj-8",
										0
									],
									"destination": [
										"obj-9",
										0
									]
								}
							},
							{
								"patchline": {
									"source": [
										"obj-9",
										0
									],
									"destination": [
										"obj-6",
										0
									],
									"midpoints": [
										269.5,
										235,
										29.5,
										235
									]
								}
							},
							{
								"patchline": {
									"source": [
										"obj-11",
										0
									],
									"destination": [
										"obj-12",
										0
									]
								}
							},
							{
								"patchline": {
									"source": [
										"obj-12",
										0
									],
									"destination": [
										"obj-6",
										0
									],
									"midpoints": [
										369.5,
										235,
										29.5,
										235
									]
								}
							}
						]
					},
					"text": "p transport"
				}
			},
			{
				"box": {
					"id": "obj-32",
					"maxclass": "live.text",
					"numinlets": 1,
					"numoutlets": 2,
					"outlettype": [
						"",
						""
					],
					"patching_rect": [
						960,
						100,
						130,
						32
					],
					"varname": "Play",
					"annotation_name": "Play",
					"annotation": "Start Max's transport from bar 1.",
					"parameter_enable": 1,
					"saved_attribute_attributes": {
						"valueof": {
							"parameter_longname": "Play",
							"parameter_shortname": "Play",
							"parameter_type": 2,
							"parameter_enum": [
								"off",
								"on"
							],
							"parameter_mmax": 1,
							"parameter_initial": [
								0
							],
							"parameter_initial_enable": 1
						}
					},
					"mode": 1,
					"text": "Play",
					"texton": "Stop",
					"fontsize": 10.0,
					"presentation": 1,
					"presentation_rect": [
						560,
						58,
						144,
						32
					]
				}
			},
			{
				"box": {
					"id": "obj-33",
					"maxclass": "newobj",
					"numinlets": 1,
					"numoutlets": 1,
					"outlettype": [
						""
					],
					"patching_rect": [
						1100,
						60,
						60,
						22
					],
					"patcher": {
						"fileversion": 1,
						"appversion": {
							"major": 8,
							"minor": 1,
							"revision": 0,
							"architecture": "x64",
							"modernui": 1
						},
						"classnamespace": "box",
						"rect": [
							60,
							90,
							680,
							452
						],
						"default_fontsize": 12.0,
						"default_fontname": "Arial",
						"boxes": [
							{
								"box": {
									"id": "obj-1",
									"maxclass": "comment",
									"numinlets": 1,
									"numoutlets": 0,
									"patching_rect": [
										20,
										20,
										640,
										20
									],
									"text": "Stops the transport once the tune has ended."
								}
							},
							{
								"box": {
									"id": "obj-2",
									"maxclass": "comment",
									"numinlets": 1,
									"numoutlets": 0,
									"patching_rect": [
										20,
										76,
										38,
										20
									],
									"text": "tock"
								}
							},
							{
								"box": {
									"id": "obj-3",
									"maxclass": "inlet",
									"numinlets": 0,
									"numoutlets": 1,
									"outlettype": [
										""
									],
									"patching_rect": [
										20,
										100,
										30,
										30
									],
									"comment": "tock",
									"index": 1
								}
							},
							{
								"box": {
									"id": "obj-4",
									"maxclass": "newobj",
									"numinlets": 1,
									"numoutlets": 7,
									"outlettype": [
										"int",
										"int",
										"int",
										"",
										"",
										"int",
										""
									],
									"patching_rect": [
										20.0,
										148,
										200,
										22
									],
									"text": "unpack 0 0 0 s s 0 s"
								}
							},
							{
								"box": {
									"id": "obj-5",
									"maxclass": "newobj",
									"numinlets": 2,
									"numoutlets": 2,
									"outlettype": [
										"",
										""
									],
									"patching_rect": [
										201.0,
										188,
										70,
										22
									],
									"text": "zl.change"
								}
							},
							{
								"box": {
									"id": "obj-6",
									"maxclass": "newobj",
									"numinlets": 2,
									"numoutlets": 2,
									"outlettype": [
										"",
										""
									],
									"patching_rect": [
										201.0,
										228,
										70,
										22
									],
									"text": "route over"
								}
							},
							{
								"box": {
									"id": "obj-7",
									"maxclass": "newobj",
									"numinlets": 1,
									"numoutlets": 1,
									"outlettype": [
										""
									],
									"patching_rect": [
										201.0,
										268,
										62,
										22
									],
									"text": "deferlow"
								}
							},
							{
								"box": {
									"id": "obj-8",
									"maxclass": "newobj",
									"numinlets": 1,
									"numoutlets": 1,
									"outlettype": [
										"int"
									],
									"patching_rect": [
										201.0,
										308,
										27,
										22
									],
									"text": "t 0"
								}
							},
							{
								"box": {
									"id": "obj-9",
									"maxclass": "comment",
									"numinlets": 1,
									"numoutlets": 0,
									"patching_rect": [
										201.0,
										412,
										81,
										20
									],
									"text": "0 at the end"
								}
							},
							{
								"box": {
									"id": "obj-10",
									"maxclass": "outlet",
									"numinlets": 1,
									"numoutlets": 0,
									"patching_rect": [
										201.0,
										380,
										30,
										30
									],
									"comment": "0 at the end",
									"index": 1
								}
							}
						],
						"lines": [
							{
								"patchline": {
									"source": [
										"obj-3",
										0
									],
									"destination": [
										"obj-4",
										0
									]
								}
							},
							{
								"patchline": {
									"source": [
										"obj-4",
										6
									],
									"destination": [
										"obj-5",
										0
									]
								}
							},
							{
								"patchline": {
									"source": [
										"obj-5",
										0
									],
									"destination": [
										"obj-6",
										0
									]
								}
							},
							{
								"patchline": {
									"source": [
										"obj-6",
										0
									],
									"destination": [
										"obj-7",
										0
									]
								}
							},
							{
								"patchline": {
									"source": [
										"obj-7",
										0
									],
									"destination": [
										"obj-8",
										0
									]
								}
							},
							{
								"patchline": {
									"source": [
										"obj-8",
										0
									],
									"destination": [
										"obj-10",
										0
									]
								}
							}
						]
					},
					"text": "p over"
				}
			},
			{
				"box": {
					"id": "obj-34",
					"maxclass": "live.comment",
					"numinlets": 1,
					"numoutlets": 0,
					"patching_rect": [
						1700,
						92,
						73,
						18
					],
					"text": "Tempo",
					"fontsize": 10.0,
					"presentation": 1,
					"presentation_rect": [
						282,
						234,
						73,
						18
					]
				}
			},
			{
				"box": {
					"id": "obj-35",
					"maxclass": "live.numbox",
					"numinlets": 1,
					"numoutlets": 2,
					"outlettype": [
						"",
						"float"
					],
					"patching_rect": [
						1070,
						160,
						69,
						15
					],
					"varname": "Tempo",
					"annotation_name": "Tempo",
					"annotation": "Beats a minute.",
					"parameter_enable": 1,
					"saved_attribute_attributes": {
						"valueof": {
							"parameter_longname": "Tempo",
							"parameter_shortname": "Tempo",
							"parameter_type": 0,
							"parameter_mmin": 30,
							"parameter_mmax": 320,
							"parameter_initial": [
								120
							],
							"parameter_unitstyle": 0,
							"parameter_initial_enable": 1
						}
					},
					"fontsize": 10.0,
					"presentation": 1,
					"presentation_rect": [
						284,
						252,
						69,
						15
					]
				}
			},
			{
				"box": {
					"id": "obj-36",
					"maxclass": "newobj",
					"numinlets": 4,
					"numoutlets": 1,
					"outlettype": [
						""
					],
					"patching_rect": [
						1300,
						220,
						200,
						22
					],
					"patcher": {
						"fileversion": 1,
						"appversion": {
							"major": 8,
							"minor": 1,
							"revision": 0,
							"architecture": "x64",
							"modernui": 1
						},
						"classnamespace": "box",
						"rect": [
							60,
							90,
							800.0,
							712
						],
						"default_fontsize": 12.0,
						"default_fontname": "Arial",
						"boxes": [
							{
								"box": {
									"id": "obj-1",
									"maxclass": "comment",
									"numinlets": 1,
									"numoutlets": 0,
									"patching_rect": [
										20,
										20,
										640,
										20
									],
									"text": "Each new chorus adds tempo_step. Stopping takes it all back."
								}
							},
							{
								"box": {
									"id": "obj-2",
									"maxclass": "comment",
									"numinlets": 1,
									"numoutlets": 0,
									"patching_rect": [
										20,
										76,
										38,
										20
									],
									"text": "tock"
								}
							},
							{
								"box": {
									"id": "obj-3",
									"maxclass": "inlet",
									"numinlets": 0,
									"numoutlets": 1,
									"outlettype": [
										""
									],
									"patching_rect": [
										20,
										100,
										30,
										30
									],
									"comment": "tock",
									"index": 1
								}
							},
							{
								"box": {
									"id": "obj-4",
									"maxclass": "newobj",
									"numinlets": 1,
									"numoutlets": 1,
									"outlettype": [
										""
									],
									"patching_rect": [
										20.0,
										148,
										62,
										22
									],
									"text": "deferlow"
								}
							},
							{
								"box": {
									"id": "obj-5",
									"maxclass": "newobj",
									"numinlets": 1,
									"numoutlets": 8,
									"outlettype": [
										"int",
										"int",
										"int",
										"",
										"",
										"int",
										"",
										"int"
									],
									"patching_rect": [
										20.0,
										188,
										160,
										22
									],
									"text": "unpack 0 0 0 s s 0 s 0"
								}
							},
							{
								"box": {
									"id": "obj-6",
									"maxclass": "newobj",
									"numinlets": 2,
									"numoutlets": 1,
									"outlettype": [
										""
									],
									"patching_rect": [
										20,
										260,
										38,
										22
									],
									"text": "gate"
								}
							},
							{
								"box": {
									"id": "obj-7",
									"maxclass": "newobj",
									"numinlets": 3,
									"numoutlets": 2,
									"outlettype": [
										"int",
										"int"
									],
									"patching_rect": [
										20.0,
										300,
										88,
										22
									],
									"text": "split 1 32767"
								}
							},
							{
								"box": {
									"id": "obj-8",
									"maxclass": "newobj",
									"numinlets": 1,
									"numoutlets": 2,
									"outlettype": [
										"int",
										"int"
									],
									"patching_rect": [
										20.0,
										340,
										100,
										22
									],
									"text": "t i i"
								}
							},
							{
								"box": {
									"id": "obj-9",
									"maxclass": "newobj",
									"numinlets": 3,
									"numoutlets": 1,
									"outlettype": [
										""
									],
									"patching_rect": [
										101.0,
										380,
										240,
										22
									],
									"text": "pack 1 1 0"
								}
							},
							{
								"box": {
									"id": "obj-10",
									"maxclass": "comment",
									"numinlets": 1,
									"numoutlets": 0,
									"patching_rect": [
										320,
										76,
										73,
										20
									],
									"text": "messages"
								}
							},
							{
								"box": {
									"id": "obj-11",
									"maxclass": "inlet",
									"numinlets": 0,
									"numoutlets": 1,
									"outlettype": [
										""
									],
									"patching_rect": [
										320,
										100,
										30,
										30
									],
									"comment": "messages",
									"index": 2
								}
							},
							{
								"box": {
									"id": "obj-12",
									"maxclass": "newobj",
									"numinlets": 2,
									"numoutlets": 2,
									"outlettype": [
										"",
										""
									],
									"patching_rect": [
										320.0,
										148,
										113,
										22
									],
									"text": "route tempo_step"
								}
							},
							{
								"box": {
									"id": "obj-13",
									"maxclass": "newobj",
									"numinlets": 3,
									"numoutlets": 1,
									"outlettype": [
										""
									],
									"patching_rect": [
										101.0,
										420,
										131,
										22
									],
									"text": "expr ($i1 - $i2) * $i3"
								}
							},
							{
								"box": {
									"id": "obj-14",
									"maxclass": "newobj",
									"numinlets": 2,
									"numoutlets": 2,
									"outlettype": [
										"bang",
										""
									],
									"patching_rect": [
										101.0,
										460,
										41,
										22
									],
									"text": "sel 0"
								}
							},
							{
								"box": {
									"id": "obj-15",
									"maxclass": "newobj",
									"numinlets": 2,
									"numoutlets": 1,
									"outlettype": [
										"int"
									],
									"patching_rect": [
										123.0,
										500,
										48,
										22
									],
									"text": "+ 120."
								}
							},
							{
								"box": {
									"id": "obj-16",
									"maxclass": "newobj",
									"numinlets": 3,
									"numoutlets": 1,
									"outlettype": [
										""
									],
									"patching_rect": [
										123.0,
										540,
										85,
										22
									],
									"text": "clip 30. 320."
								}
							},
							{
								"box": {
									"id": "obj-17",
									"maxclass": "newobj",
									"numinlets": 1,
									"numoutlets": 2,
									"outlettype": [
										"",
										""
									],
									"patching_rect": [
										123.0,
										580,
										32,
										22
									],
									"text": "t l l"
								}
							},
							{
								"box": {
									"id": "obj-18",
									"maxclass": "comment",
									"numinlets": 1,
									"numoutlets": 0,
									"patching_rect": [
										123.0,
										672,
										48,
										20
									],
									"text": "tempo"
								}
							},
							{
								"box": {
									"id": "obj-19",
									"maxclass": "outlet",
									"numinlets": 1,
									"numoutlets": 0,
									"patching_rect": [
										123.0,
										640,
										30,
										30
									],
									"comment": "tempo",
									"index": 1
								}
							},
							{
								"box": {
									"id": "obj-20",
									"maxclass": "comment",
									"numinlets": 1,
									"numoutlets": 0,
									"patching_rect": [
										480,
										76,
										158,
										20
									],
									"text": "the tempo that was given"
								}
							},
							{
								"box": {
									"id": "obj-21",
									"maxclass": "inlet",
									"numinlets": 0,
									"numoutlets": 1,
									"outlettype": [
										""
									],
									"patching_rect": [
										480,
										100,
										30,
										30
									],
									"comment": "the tempo that was given",
									"index": 3
								}
							},
							{
								"box": {
									"id": "obj-22",
									"maxclass": "comment",
									"numinlets": 1,
									"numoutlets": 0,
									"patching_rect": [
										680,
										76,
										38,
										20
									],
									"text": "play"
								}
							},
							{
								"box": {
									"id": "obj-23",
									"maxclass": "inlet",
									"numinlets": 0,
									"numoutlets": 1,
									"outlettype": [
										""
									],
									"patching_rect": [
										680,
										100,
										30,
										30
									],
									"comment": "play",
									"index": 4
								}
							},
							{
								"box": {
									"id": "obj-24",
									"maxclass": "newobj",
									"numinlets": 1,
									"numoutlets": 3,
									"outlettype": [
										"",
										"int",
										"int"
									],
									"patching_rect": [
										680.0,
										148,
										56,
										22
									],
									"text": "change"
								}
							},
							{
								"box": {
									"id": "obj-25",
									"maxclass": "newobj",
									"numinlets": 1,
									"numoutlets": 3,
									"outlettype": [
										"bang",
										"int",
										"int"
									],
									"patching_rect": [
										680.0,
										188,
										100,
										22
									],
									"text": "t b 1 i"
								}
							},
							{
								"box": {
									"id": "obj-26",
									"maxclass": "newobj",
									"numinlets": 2,
									"numoutlets": 2,
									"outlettype": [
										"",
										""
									],
									"patching_rect": [
										680.0,
										268,
										70,
										22
									],
									"text": "zl.reg 120"
								}
							}
						],
						"lines": [
							{
								"patchline": {
									"source": [
										"obj-3",
										0
									],
									"destination": [
										"obj-4",
										0
									]
								}
							},
							{
								"patchline": {
									"source": [
										"obj-4",
										0
									],
									"destination": [
										"obj-5",
										0
									]
								}
							},
							{
								"patchline": {
									"source": [
										"obj-5",
										7
									],
									"destination": [
										"obj-6",
										1
									],
									"midpoints": [
										170.5,
										251,
										48.5,
										251
									]
								}
							},
							{
								"patchline": {
									"source": [
										"obj-6",
										0
									],
									"destination": [
										"obj-7",
										0
									]
								}
							},
							{
								"patchline": {
									"source": [
										"obj-7",
										0
									],
									"destination": [
										"obj-8",
										0
									]
								}
							},
							{
								"patchline": {
									"source": [
										"obj-8",
										1
									],
									"destination": [
										"obj-9",
										0
									]
								}
							},
							{
								"patchline": {
									"source": [
										"obj-8",
										0
									],
									"destination": [
										"obj-9",
										1
									],
									"midpoints": [
										29.5,
										371,
										221.0,
										371
									]
								}
							},
							{
								"patchline": {
									"source": [
										"obj-11",
										0
									],
									"destination": [
										"obj-12",
										0
									]
								}
							},
							{
								"patchline": {
									"source": [
										"obj-12",
										0
									],
									"destination": [
										"obj-9",
										2
									]
								}
							},
							{
								"patchline": {
									"source": [
										"obj-9",
										0
									],
									"destination": [
										"obj-13",
										0
									]
								}
							},
							{
								"patchline": {
									"source": [
										"obj-13",
										0
									],
									"destination": [
										"obj-14",
										0
									]
								}
							},
							{
								"patchline": {
									"source": [
										"obj-14",
										1
									],
									"destination": [
										"obj-15",
										0
									]
								}
							},
							{
								"patchline": {
									"source": [
										"obj-15",
										0
									],
									"destination": [
										"obj-16",
										0
									]
								}
							},
							{
								"patchline": {
									"source": [
										"obj-16",
										0
									],
									"destination": [
										"obj-17",
										0
									]
								}
							},
							{
								"patchline": {
									"source": [
										"obj-17",
										1
									],
									"destination": [
										"obj-15",
										1
									],
									"midpoints": [
										145.5,
										609,
										118,
										609,
										118,
										493,
										161.5,
										493
									]
								}
							},
							{
								"patchline": {
									"source": [
										"obj-17",
										0
									],
									"destination": [
										"obj-19",
										0
									]
								}
							},
							{
								"patchline": {
									"source": [
										"obj-23",
										0
									],
									"destination": [
										"obj-24",
										0
									]
								}
							},
							{
								"patchline": {
									"source": [
										"obj-24",
										0
									],
									"destination": [
										"obj-25",
										0
									]
								}
							},
							{
								"patchline": {
									"source": [
										"obj-25",
										2
									],
									"destination": [
										"obj-6",
										0
									],
									"midpoints": [
										770.5,
										247,
										29.5,
										247
									]
								}
							},
							{
								"patchline": {
									"source": [
										"obj-25",
										1
									],
									"destination": [
										"obj-9",
										1
									],
									"midpoints": [
										730.0,
										263,
										221.0,
										263
									]
								}
							},
							{
								"patchline": {
									"source": [
										"obj-25",
										0
									],
									"destination": [
										"obj-26",
										0
									]
								}
							},
							{
								"patchline": {
									"source": [
										"obj-21",
										0
									],
									"destination": [
										"obj-26",
										1
									],
									"midpoints": [
										489.5,
										259,
										740.5,
										259
									]
								}
							},
							{
								"patchline": {
									"source": [
										"obj-21",
										0
									],
									"destination": [
										"obj-15",
										1
									],
									"midpoints": [
										489.5,
										491,
										161.5,
										491
									]
								}
							},
							{
								"patchline": {
									"source": [
										"obj-26",
										0
									],
									"destination": [
										"obj-17",
										0
									],
									"midpoints": [
										689.5,
										571,
										132.5,
										571
									]
								}
							}
						]
					},
					"text": "p tempo-step"
				}
			},
			{
				"box": {
					"id": "obj-37",
					"maxclass": "newobj",
					"numinlets": 0,
					"numoutlets": 1,
					"outlettype": [
						""
					],
					"patching_rect": [
						1300,
						160,
						80,
						22
					],
					"text": "r chime.app"
				}
			},
			{
				"box": {
					"id": "obj-38",
					"maxclass": "message",
					"numinlets": 2,
					"numoutlets": 1,
					"outlettype": [
						""
					],
					"patching_rect": [
						1300.0,
						260,
						48,
						22
					],
					"text": "set $1"
				}
			},
			{
				"box": {
					"id": "obj-39",
					"maxclass": "live.comment",
					"numinlets": 1,
					"numoutlets": 0,
					"patching_rect": [
						1700,
						116,
						73,
						18
					],
					"text": "Beats",
					"fontsize": 10.0,
					"presentation": 1,
					"presentation_rect": [
						357,
						234,
						73,
						18
					]
				}
			},
			{
				"box": {
					"id": "obj-40",
					"maxclass": "live.numbox",
					"numinlets": 1,
					"numoutlets": 2,
					"outlettype": [
						"",
						"float"
					],
					"patching_rect": [
						1181,
						160,
						69,
						15
					],
					"varname": "Beats",
					"annotation_name": "Beats",
					"annotation": "Beats in a bar.",
					"parameter_enable": 1,
					"saved_attribute_attributes": {
						"valueof": {
							"parameter_longname": "Beats",
							"parameter_shortname": "Beats",
							"parameter_type": 1,
							"parameter_mmin": 2,
							"parameter_mmax": 7,
							"parameter_initial": [
								4
							],
							"parameter_unitstyle": 0,
							"parameter_initial_enable": 1
						}
					},
					"fontsize": 10.0,
					"presentation": 1,
					"presentation_rect": [
						359,
						252,
						69,
						15
					]
				}
			},
			{
				"box": {
					"id": "obj-41",
					"maxclass": "umenu",
					"numinlets": 1,
					"numoutlets": 3,
					"outlettype": [
						"int",
						"",
						""
					],
					"patching_rect": [
						800,
						284,
						100,
						20
					],
					"items": [
						"Charts",
						",",
						"blues",
						",",
						"jazz-blues",
						",",
						"minor-blues",
						",",
						"rhythm-changes",
						",",
						"ii-v-i",
						",",
						"modal",
						",",
						"waltz"
					],
					"fontsize": 10.0,
					"presentation": 1,
					"presentation_rect": [
						20,
						106,
						104,
						20
					]
				}
			},
			{
				"box": {
					"id": "obj-42",
					"maxclass": "newobj",
					"numinlets": 2,
					"numoutlets": 2,
					"outlettype": [
						"",
						""
					],
					"patching_rect": [
						840.0,
						324,
						81,
						22
					],
					"text": "route Charts"
				}
			},
			{
				"box": {
					"id": "obj-43",
					"maxclass": "newobj",
					"numinlets": 1,
					"numoutlets": 3,
					"outlettype": [
						"bang",
						"",
						"bang"
					],
					"patching_rect": [
						902.0,
						364,
						220,
						22
					],
					"text": "t b l b"
				}
			},
			{
				"box": {
					"id": "obj-44",
					"maxclass": "message",
					"numinlets": 2,
					"numoutlets": 1,
					"outlettype": [
						""
					],
					"patching_rect": [
						1103.0,
						404,
						41,
						22
					],
					"text": "set 0"
				}
			},
			{
				"box": {
					"id": "obj-45",
					"maxclass": "textedit",
					"numinlets": 1,
					"numoutlets": 4,
					"outlettype": [
						"",
						"int",
						"",
						""
					],
					"patching_rect": [
						902.0,
						460,
						130,
						48
					],
					"varname": "Chart",
					"annotation_name": "Chart",
					"annotation": "Chords such as Dm7 G7 | Cmaj7, a chart's name or an iReal Pro link. Press Return.",
					"parameter_enable": 1,
					"saved_attribute_attributes": {
						"valueof": {
							"parameter_longname": "Chart",
							"parameter_shortname": "Chart",
							"parameter_type": 3,
							"parameter_invisible": 1,
							"parameter_initial": [
								"blues"
							],
							"parameter_initial_enable": 1
						}
					},
					"text": "blues",
					"fontsize": 11.0,
					"keymode": 1,
					"outputmode": 1,
					"nosymquotes": 1,
					"presentation": 1,
					"presentation_rect": [
						20,
						130,
						240,
						132
					]
				}
			},
			{
				"box": {
					"id": "obj-46",
					"maxclass": "newobj",
					"numinlets": 2,
					"numoutlets": 2,
					"outlettype": [
						"",
						""
					],
					"patching_rect": [
						902.0,
						526,
						138,
						22
					],
					"text": "substitute text chart 1"
				}
			},
			{
				"box": {
					"id": "obj-47",
					"maxclass": "newobj",
					"numinlets": 1,
					"numoutlets": 0,
					"patching_rect": [
						902.0,
						566,
						84,
						22
					],
					"text": "s chime.app"
				}
			},
			{
				"box": {
					"id": "obj-48",
					"maxclass": "newobj",
					"numinlets": 1,
					"numoutlets": 1,
					"outlettype": [
						""
					],
					"patching_rect": [
						1002.0,
						404,
						81,
						22
					],
					"text": "prepend set"
				}
			},
			{
				"box": {
					"id": "obj-49",
					"maxclass": "newobj",
					"numinlets": 2,
					"numoutlets": 2,
					"outlettype": [
						"bang",
						""
					],
					"patching_rect": [
						1170,
						404,
						70,
						22
					],
					"text": "sel waltz"
				}
			},
			{
				"box": {
					"id": "obj-50",
					"maxclass": "newobj",
					"numinlets": 1,
					"numoutlets": 1,
					"outlettype": [
						"int"
					],
					"patching_rect": [
						1170.0,
						444,
						27,
						22
					],
					"text": "t 3"
				}
			},
			{
				"box": {
					"id": "obj-51",
					"maxclass": "newobj",
					"numinlets": 1,
					"numoutlets": 1,
					"outlettype": [
						"int"
					],
					"patching_rect": [
						1221.0,
						444,
						27,
						22
					],
					"text": "t 4"
				}
			},
			{
				"box": {
					"id": "obj-52",
					"maxclass": "live.comment",
					"numinlets": 1,
					"numoutlets": 0,
					"patching_rect": [
						1700,
						140,
						140,
						18
					],
					"text": "or type chords, then Return",
					"fontsize": 10.0,
					"presentation": 1,
					"presentation_rect": [
						126,
						107,
						140,
						18
					]
				}
			},
			{
				"box": {
					"id": "obj-53",
					"maxclass": "live.comment",
					"numinlets": 1,
					"numoutlets": 0,
					"patching_rect": [
						1700,
						164,
						55,
						18
					],
					"text": "Mode",
					"fontsize": 10.0,
					"presentation": 1,
					"presentation_rect": [
						282,
						100,
						55,
						18
					]
				}
			},
			{
				"box": {
					"id": "obj-54",
					"maxclass": "live.menu",
					"numinlets": 1,
					"numoutlets": 3,
					"outlettype": [
						"",
						"",
						"float"
					],
					"patching_rect": [
						20,
						660,
						51,
						15
					],
					"varname": "Mode",
					"annotation_name": "Mode",
					"annotation": "Who plays when.",
					"parameter_enable": 1,
					"saved_attribute_attributes": {
						"valueof": {
							"parameter_longname": "Mode",
							"parameter_shortname": "Mode",
							"parameter_type": 2,
							"parameter_enum": [
								"trade",
								"solo",
								"answer",
								"duet",
								"listen"
							],
							"parameter_mmax": 4,
							"parameter_initial": [
								0
							],
							"parameter_initial_enable": 1
						}
					},
					"fontsize": 10.0,
					"presentation": 1,
					"presentation_rect": [
						284,
						118,
						51,
						15
					]
				}
			},
			{
				"box": {
					"id": "obj-55",
					"maxclass": "message",
					"numinlets": 2,
					"numoutlets": 1,
					"outlettype": [
						""
					],
					"patching_rect": [
						36.0,
						700,
						62,
						22
					],
					"text": "mode $1"
				}
			},
			{
				"box": {
					"id": "obj-56",
					"maxclass": "newobj",
					"numinlets": 1,
					"numoutlets": 0,
					"patching_rect": [
						36.0,
						740,
						84,
						22
					],
					"text": "s chime.app"
				}
			},
			{
				"box": {
					"id": "obj-57",
					"maxclass": "live.comment",
					"numinlets": 1,
					"numoutlets": 0,
					"patching_rect": [
						1700,
						188,
						48,
						18
					],
					"text": "Bars",
					"fontsize": 10.0,
					"presentation": 1,
					"presentation_rect": [
						339,
						100,
						48,
						18
					]
				}
			},
			{
				"box": {
					"id": "obj-58",
					"maxclass": "live.numbox",
					"numinlets": 1,
					"numoutlets": 2,
					"outlettype": [
						"",
						"float"
					],
					"patching_rect": [
						420,
						660,
						44,
						15
					],
					"varname": "Bars",
					"annotation_name": "Bars",
					"annotation": "The length of a turn.",
					"parameter_enable": 1,
					"saved_attribute_attributes": {
						"valueof": {
							"parameter_longname": "Bars",
							"parameter_shortname": "Bars",
							"parameter_type": 1,
							"parameter_mmin": 1,
							"parameter_mmax": 32,
							"parameter_initial": [
								4
							],
							"parameter_unitstyle": 0,
							"parameter_initial_enable": 1
						}
					},
					"fontsize": 10.0,
					"presentation": 1,
					"presentation_rect": [
						341,
						118,
						44,
						15
					]
				}
			},
			{
				"box": {
					"id": "obj-59",
					"maxclass": "message",
					"numinlets": 2,
					"numoutlets": 1,
					"outlettype": [
						""
					],
					"patching_rect": [
						420.0,
						700,
						56,
						22
					],
					"text": "bars $1"
				}
			},
			{
				"box": {
					"id": "obj-60",
					"maxclass": "newobj",
					"numinlets": 1,
					"numoutlets": 0,
					"patching_rect": [
						420.0,
						740,
						84,
						22
					],
					"text": "s chime.app"
				}
			},
			{
				"box": {
					"id": "obj-61",
					"maxclass": "live.comment",
					"numinlets": 1,
					"numoutlets": 0,
					"patching_rect": [
						1700,
						212,
						62,
						18
					],
					"text": "First",
					"fontsize": 10.0,
					"presentation": 1,
					"presentation_rect": [
						389,
						100,
						62,
						18
					]
				}
			},
			{
				"box": {
					"id": "obj-62",
					"maxclass": "live.menu",
					"numinlets": 1,
					"numoutlets": 3,
					"outlettype": [
						"",
						"",
						"float"
					],
					"patching_rect": [
						820,
						660,
						58,
						15
					],
					"varname": "First",
					"annotation_name": "First",
					"annotation": "Who takes the first turn.",
					"parameter_enable": 1,
					"saved_attribute_attributes": {
						"valueof": {
							"parameter_longname": "First",
							"parameter_shortname": "First",
							"parameter_type": 2,
							"parameter_enum": [
								"human",
								"machine"
							],
							"parameter_mmax": 1,
							"parameter_initial": [
								0
							],
							"parameter_initial_enable": 1
						}
					},
					"fontsize": 10.0,
					"presentation": 1,
					"presentation_rect": [
						391,
						118,
						58,
						15
					]
				}
			},
			{
				"box": {
					"id": "obj-63",
					"maxclass": "message",
					"numinlets": 2,
					"numoutlets": 1,
					"outlettype": [
						""
					],
					"patching_rect": [
						840.0,
						700,
						52,
						22
					],
					"text": "first $1"
				}
			},
			{
				"box": {
					"id": "obj-64",
					"maxclass": "newobj",
					"numinlets": 1,
					"numoutlets": 0,
					"patching_rect": [
						840.0,
						740,
						84,
						22
					],
					"text": "s chime.app"
				}
			},
			{
				"box": {
					"id": "obj-65",
					"maxclass": "live.dial",
					"numinlets": 1,
					"numoutlets": 2,
					"outlettype": [
						"",
						"float"
					],
					"patching_rect": [
						1220,
						660,
						50,
						48
					],
					"varname": "Swing",
					"annotation_name": "Swing",
					"annotation": "0 is straight; 1 is natural for the tempo.",
					"parameter_enable": 1,
					"saved_attribute_attributes": {
						"valueof": {
							"parameter_longname": "Swing",
							"parameter_shortname": "Swing",
							"parameter_type": 0,
							"parameter_mmin": 0,
							"parameter_mmax": 2,
							"parameter_initial": [
								1.0
							],
							"parameter_unitstyle": 1,
							"parameter_initial_enable": 1
						}
					},
					"fontsize": 10.0,
					"presentation": 1,
					"presentation_rect": [
						284,
						148,
						50,
						48
					]
				}
			},
			{
				"box": {
					"id": "obj-66",
					"maxclass": "message",
					"numinlets": 2,
					"numoutlets": 1,
					"outlettype": [
						""
					],
					"patching_rect": [
						1220.0,
						726,
						66,
						22
					],
					"text": "swing $1"
				}
			},
			{
				"box": {
					"id": "obj-67",
					"maxclass": "newobj",
					"numinlets": 1,
					"numoutlets": 0,
					"patching_rect": [
						1220.0,
						766,
						84,
						22
					],
					"text": "s chime.app"
				}
			},
			{
				"box": {
					"id": "obj-68",
					"maxclass": "live.dial",
					"numinlets": 1,
					"numoutlets": 2,
					"outlettype": [
						"",
						"float"
					],
					"patching_rect": [
						20,
						940,
						50,
						48
					],
					"varname": "Feel",
					"annotation_name": "Feel",
					"annotation": "How much human timing and touch; 1 is as learned.",
					"parameter_enable": 1,
					"saved_attribute_attributes": {
						"valueof": {
							"parameter_longname": "Feel",
							"parameter_shortname": "Feel",
							"parameter_type": 0,
							"parameter_mmin": 0,
							"parameter_mmax": 2,
							"parameter_initial": [
								1.0
							],
							"parameter_unitstyle": 1,
							"parameter_initial_enable": 1
						}
					},
					"fontsize": 10.0,
					"presentation": 1,
					"presentation_rect": [
						335,
						148,
						50,
						48
					]
				}
			},
			{
				"box": {
					"id": "obj-69",
					"maxclass": "message",
					"numinlets": 2,
					"numoutlets": 1,
					"outlettype": [
						""
					],
					"patching_rect": [
						20.0,
						1006,
						52,
						22
					],
					"text": "feel $1"
				}
			},
			{
				"box": {
					"id": "obj-70",
					"maxclass": "newobj",
					"numinlets": 1,
					"numoutlets": 0,
					"patching_rect": [
						20.0,
						1046,
						84,
						22
					],
					"text": "s chime.app"
				}
			},
			{
				"box": {
					"id": "obj-71",
					"maxclass": "live.comment",
					"numinlets": 1,
					"numoutlets": 0,
					"patching_rect": [
						1700,
						236,
						56,
						18
					],
					"text": "Grid",
					"fontsize": 10.0,
					"presentation": 1,
					"presentation_rect": [
						453,
						100,
						56,
						18
					]
				}
			},
			{
				"box": {
					"id": "obj-72",
					"maxclass": "live.menu",
					"numinlets": 1,
					"numoutlets": 3,
					"outlettype": [
						"",
						"",
						"float"
					],
					"patching_rect": [
						420,
						940,
						52,
						15
					],
					"varname": "Grid",
					"annotation_name": "Grid",
					"annotation": "Divisions of a beat on which notes start.",
					"parameter_enable": 1,
					"saved_attribute_attributes": {
						"valueof": {
							"parameter_longname": "Grid",
							"parameter_shortname": "Grid",
							"parameter_type": 2,
							"parameter_enum": [
								"eighths",
								"triplets",
								"16ths",
								"free"
							],
							"parameter_mmax": 3,
							"parameter_initial": [
								3
							],
							"parameter_initial_enable": 1
						}
					},
					"fontsize": 10.0,
					"presentation": 1,
					"presentation_rect": [
						455,
						118,
						52,
						15
					]
				}
			},
			{
				"box": {
					"id": "obj-73",
					"maxclass": "newobj",
					"numinlets": 1,
					"numoutlets": 1,
					"outlettype": [
						""
					],
					"patching_rect": [
						420.0,
						980,
						315,
						22
					],
					"text": "expr 2*($i1==0)+3*($i1==1)+4*($i1==2)+12*($i1==3)"
				}
			},
			{
				"box": {
					"id": "obj-74",
					"maxclass": "message",
					"numinlets": 2,
					"numoutlets": 1,
					"outlettype": [
						""
					],
					"patching_rect": [
						420.0,
						1020,
						52,
						22
					],
					"text": "grid $1"
				}
			},
			{
				"box": {
					"id": "obj-75",
					"maxclass": "newobj",
					"numinlets": 1,
					"numoutlets": 0,
					"patching_rect": [
						420.0,
						1060,
						84,
						22
					],
					"text": "s chime.app"
				}
			},
			{
				"box": {
					"id": "obj-76",
					"maxclass": "live.dial",
					"numinlets": 1,
					"numoutlets": 2,
					"outlettype": [
						"",
						"float"
					],
					"patching_rect": [
						820,
						940,
						50,
						48
					],
					"varname": "Temperature",
					"annotation_name": "Temperature",
					"annotation": "Lower is safer, higher is wilder; 1 is as trained.",
					"parameter_enable": 1,
					"saved_attribute_attributes": {
						"valueof": {
							"parameter_longname": "Temperature",
							"parameter_shortname": "Temp",
							"parameter_type": 0,
							"parameter_mmin": 0.1,
							"parameter_mmax": 2,
							"parameter_initial": [
								1.0
							],
							"parameter_unitstyle": 1,
							"parameter_initial_enable": 1
						}
					},
					"fontsize": 10.0,
					"presentation": 1,
					"presentation_rect": [
						386,
						148,
						50,
						48
					]
				}
			},
			{
				"box": {
					"id": "obj-77",
					"maxclass": "message",
					"numinlets": 2,
					"numoutlets": 1,
					"outlettype": [
						""
					],
					"patching_rect": [
						820.0,
						1006,
						98,
						22
					],
					"text": "temperature $1"
				}
			},
			{
				"box": {
					"id": "obj-78",
					"maxclass": "newobj",
					"numinlets": 1,
					"numoutlets": 0,
					"patching_rect": [
						820.0,
						1046,
						84,
						22
					],
					"text": "s chime.app"
				}
			},
			{
				"box": {
					"id": "obj-79",
					"maxclass": "live.dial",
					"numinlets": 1,
					"numoutlets": 2,
					"outlettype": [
						"",
						"float"
					],
					"patching_rect": [
						1220,
						940,
						50,
						48
					],
					"varname": "Density",
					"annotation_name": "Density",
					"annotation": "From sparse to busy; 0.5 is as trained.",
					"parameter_enable": 1,
					"saved_attribute_attributes": {
						"valueof": {
							"parameter_longname": "Density",
							"parameter_shortname": "Density",
							"parameter_type": 0,
							"parameter_mmin": 0,
							"parameter_mmax": 1,
							"parameter_initial": [
								0.5
							],
							"parameter_unitstyle": 1,
							"parameter_initial_enable": 1
						}
					},
					"fontsize": 10.0,
					"presentation": 1,
					"presentation_rect": [
						437,
						148,
						50,
						48
					]
				}
			},
			{
				"box": {
					"id": "obj-80",
					"maxclass": "message",
					"numinlets": 2,
					"numoutlets": 1,
					"outlettype": [
						""
					],
					"patching_rect": [
						1220.0,
						1006,
						74,
						22
					],
					"text": "density $1"
				}
			},
			{
				"box": {
					"id": "obj-81",
					"maxclass": "newobj",
					"numinlets": 1,
					"numoutlets": 0,
					"patching_rect": [
						1220.0,
						1046,
						84,
						22
					],
					"text": "s chime.app"
				}
			},
			{
				"box": {
					"id": "obj-82",
					"maxclass": "live.dial",
					"numinlets": 1,
					"numoutlets": 2,
					"outlettype": [
						"",
						"float"
					],
					"patching_rect": [
						20,
						1220,
						50,
						48
					],
					"varname": "Energy",
					"annotation_name": "Energy",
					"annotation": "How high, busy and loud; auto lets a solo build by itself.",
					"parameter_enable": 1,
					"saved_attribute_attributes": {
						"valueof": {
							"parameter_longname": "Energy",
							"parameter_shortname": "Energy",
							"parameter_type": 2,
							"parameter_enum": [
								"auto",
								"0.00",
								"0.05",
								"0.10",
								"0.15",
								"0.20",
								"0.25",
								"0.30",
								"0.35",
								"0.40",
								"0.45",
								"0.50",
								"0.55",
								"0.60",
								"0.65",
								"0.70",
								"0.75",
								"0.80",
								"0.85",
								"0.90",
								"0.95",
								"1.00"
							],
							"parameter_mmax": 21,
							"parameter_initial": [
								0
							],
							"parameter_unitstyle": 1,
							"parameter_initial_enable": 1
						}
					},
					"fontsize": 10.0,
					"presentation": 1,
					"presentation_rect": [
						488,
						148,
						50,
						48
					]
				}
			},
			{
				"box": {
					"id": "obj-83",
					"maxclass": "newobj",
					"numinlets": 2,
					"numoutlets": 2,
					"outlettype": [
						"bang",
						""
					],
					"patching_rect": [
						20.0,
						1278,
						140,
						22
					],
					"text": "sel 0"
				}
			},
			{
				"box": {
					"id": "obj-84",
					"maxclass": "message",
					"numinlets": 2,
					"numoutlets": 1,
					"outlettype": [
						""
					],
					"patching_rect": [
						20.0,
						1318,
						81,
						22
					],
					"text": "energy auto"
				}
			},
			{
				"box": {
					"id": "obj-85",
					"maxclass": "newobj",
					"numinlets": 1,
					"numoutlets": 0,
					"patching_rect": [
						20.0,
						1358,
						84,
						22
					],
					"text": "s chime.app"
				}
			},
			{
				"box": {
					"id": "obj-86",
					"maxclass": "newobj",
					"numinlets": 1,
					"numoutlets": 1,
					"outlettype": [
						""
					],
					"patching_rect": [
						141.0,
						1358,
						128,
						22
					],
					"text": "expr 0+($f1-1)*0.05"
				}
			},
			{
				"box": {
					"id": "obj-87",
					"maxclass": "message",
					"numinlets": 2,
					"numoutlets": 1,
					"outlettype": [
						""
					],
					"patching_rect": [
						141.0,
						1398,
						70,
						22
					],
					"text": "energy $1"
				}
			},
			{
				"box": {
					"id": "obj-88",
					"maxclass": "newobj",
					"numinlets": 1,
					"numoutlets": 0,
					"patching_rect": [
						141.0,
						1438,
						84,
						22
					],
					"text": "s chime.app"
				}
			},
			{
				"box": {
					"id": "obj-89",
					"maxclass": "live.dial",
					"numinlets": 1,
					"numoutlets": 2,
					"outlettype": [
						"",
						"float"
					],
					"patching_rect": [
						420,
						1220,
						50,
						48
					],
					"varname": "Outside",
					"annotation_name": "Outside",
					"annotation": "How far it steps outside the chords; 0.5 is as trained.",
					"parameter_enable": 1,
					"saved_attribute_attributes": {
						"valueof": {
							"parameter_longname": "Outside",
							"parameter_shortname": "Outside",
							"parameter_type": 0,
							"parameter_mmin": 0,
							"parameter_mmax": 1,
							"parameter_initial": [
								0.5
							],
							"parameter_unitstyle": 1,
							"parameter_initial_enable": 1
						}
					},
					"fontsize": 10.0,
					"presentation": 1,
					"presentation_rect": [
						539,
						148,
						50,
						48
					]
				}
			},
			{
				"box": {
					"id": "obj-90",
					"maxclass": "message",
					"numinlets": 2,
					"numoutlets": 1,
					"outlettype": [
						""
					],
					"patching_rect": [
						420.0,
						1286,
						74,
						22
					],
					"text": "outside $1"
				}
			},
			{
				"box": {
					"id": "obj-91",
					"maxclass": "newobj",
					"numinlets": 1,
					"numoutlets": 0,
					"patching_rect": [
						420.0,
						1326,
						84,
						22
					],
					"text": "s chime.app"
				}
			},
			{
				"box": {
					"id": "obj-92",
					"maxclass": "live.dial",
					"numinlets": 1,
					"numoutlets": 2,
					"outlettype": [
						"",
						"float"
					],
					"patching_rect": [
						820,
						1220,
						50,
						48
					],
					"varname": "Imitation",
					"annotation_name": "Imitation",
					"annotation": "How much it quotes the human; 0.5 is as trained.",
					"parameter_enable": 1,
					"saved_attribute_attributes": {
						"valueof": {
							"parameter_longname": "Imitation",
							"parameter_shortname": "Imitation",
							"parameter_type": 0,
							"parameter_mmin": 0,
							"parameter_mmax": 1,
							"parameter_initial": [
								0.5
							],
							"parameter_unitstyle": 1,
							"parameter_initial_enable": 1
						}
					},
					"fontsize": 10.0,
					"presentation": 1,
					"presentation_rect": [
						590,
						148,
						50,
						48
					]
				}
			},
			{
				"box": {
					"id": "obj-93",
					"maxclass": "message",
					"numinlets": 2,
					"numoutlets": 1,
					"outlettype": [
						""
					],
					"patching_rect": [
						820.0,
						1286,
						80,
						22
					],
					"text": "imitation $1"
				}
			},
			{
				"box": {
					"id": "obj-94",
					"maxclass": "newobj",
					"numinlets": 1,
					"numoutlets": 0,
					"patching_rect": [
						820.0,
						1326,
						84,
						22
					],
					"text": "s chime.app"
				}
			},
			{
				"box": {
					"id": "obj-95",
					"maxclass": "live.comment",
					"numinlets": 1,
					"numoutlets": 0,
					"patching_rect": [
						1700,
						260,
						59,
						18
					],
					"text": "Chart key",
					"fontsize": 10.0,
					"presentation": 1,
					"presentation_rect": [
						511,
						100,
						59,
						18
					]
				}
			},
			{
				"box": {
					"id": "obj-96",
					"maxclass": "live.numbox",
					"numinlets": 1,
					"numoutlets": 2,
					"outlettype": [
						"",
						"float"
					],
					"patching_rect": [
						1220,
						1220,
						55,
						15
					],
					"varname": "Chart key",
					"annotation_name": "Chart key",
					"annotation": "Semitones added to the chart.",
					"parameter_enable": 1,
					"saved_attribute_attributes": {
						"valueof": {
							"parameter_longname": "Chart key",
							"parameter_shortname": "Chart key",
							"parameter_type": 1,
							"parameter_mmin": -12,
							"parameter_mmax": 12,
							"parameter_initial": [
								0
							],
							"parameter_unitstyle": 7,
							"parameter_initial_enable": 1
						}
					},
					"fontsize": 10.0,
					"presentation": 1,
					"presentation_rect": [
						513,
						118,
						55,
						15
					]
				}
			},
			{
				"box": {
					"id": "obj-97",
					"maxclass": "message",
					"numinlets": 2,
					"numoutlets": 1,
					"outlettype": [
						""
					],
					"patching_rect": [
						1220.0,
						1260,
						124,
						22
					],
					"text": "chart_transpose $1"
				}
			},
			{
				"box": {
					"id": "obj-98",
					"maxclass": "newobj",
					"numinlets": 1,
					"numoutlets": 0,
					"patching_rect": [
						1220.0,
						1300,
						84,
						22
					],
					"text": "s chime.app"
				}
			},
			{
				"box": {
					"id": "obj-99",
					"maxclass": "live.comment",
					"numinlets": 1,
					"numoutlets": 0,
					"patching_rect": [
						1700,
						284,
						62,
						18
					],
					"text": "Input key",
					"fontsize": 10.0,
					"presentation": 1,
					"presentation_rect": [
						572,
						100,
						62,
						18
					]
				}
			},
			{
				"box": {
					"id": "obj-100",
					"maxclass": "live.numbox",
					"numinlets": 1,
					"numoutlets": 2,
					"outlettype": [
						"",
						"float"
					],
					"patching_rect": [
						20,
						1500,
						58,
						15
					],
					"varname": "Input key",
					"annotation_name": "Input key",
					"annotation": "Semitones added to the notes that come in.",
					"parameter_enable": 1,
					"saved_attribute_attributes": {
						"valueof": {
							"parameter_longname": "Input key",
							"parameter_shortname": "Input key",
							"parameter_type": 1,
							"parameter_mmin": -24,
							"parameter_mmax": 24,
							"parameter_initial": [
								0
							],
							"parameter_unitstyle": 7,
							"parameter_initial_enable": 1
						}
					},
					"fontsize": 10.0,
					"presentation": 1,
					"presentation_rect": [
						574,
						118,
						58,
						15
					]
				}
			},
			{
				"box": {
					"id": "obj-101",
					"maxclass": "message",
					"numinlets": 2,
					"numoutlets": 1,
					"outlettype": [
						""
					],
					"patching_rect": [
						20.0,
						1540,
						124,
						22
					],
					"text": "input_transpose $1"
				}
			},
			{
				"box": {
					"id": "obj-102",
					"maxclass": "newobj",
					"numinlets": 1,
					"numoutlets": 0,
					"patching_rect": [
						20.0,
						1580,
						84,
						22
					],
					"text": "s chime.app"
				}
			},
			{
				"box": {
					"id": "obj-103",
					"maxclass": "live.comment",
					"numinlets": 1,
					"numoutlets": 0,
					"patching_rect": [
						1700,
						308,
						51,
						18
					],
					"text": "Latency",
					"fontsize": 10.0,
					"presentation": 1,
					"presentation_rect": [
						636,
						100,
						51,
						18
					]
				}
			},
			{
				"box": {
					"id": "obj-104",
					"maxclass": "live.numbox",
					"numinlets": 1,
					"numoutlets": 2,
					"outlettype": [
						"",
						"float"
					],
					"patching_rect": [
						420,
						1500,
						47,
						15
					],
					"varname": "Latency",
					"annotation_name": "Latency",
					"annotation": "Milliseconds by which human notes arrive late.",
					"parameter_enable": 1,
					"saved_attribute_attributes": {
						"valueof": {
							"parameter_longname": "Latency",
							"parameter_shortname": "Latency",
							"parameter_type": 1,
							"parameter_mmin": 0,
							"parameter_mmax": 250,
							"parameter_initial": [
								0
							],
							"parameter_unitstyle": 2,
							"parameter_initial_enable": 1
						}
					},
					"fontsize": 10.0,
					"presentation": 1,
					"presentation_rect": [
						638,
						118,
						47,
						15
					]
				}
			},
			{
				"box": {
					"id": "obj-105",
					"maxclass": "message",
					"numinlets": 2,
					"numoutlets": 1,
					"outlettype": [
						""
					],
					"patching_rect": [
						420.0,
						1540,
						110,
						22
					],
					"text": "input_latency $1"
				}
			},
			{
				"box": {
					"id": "obj-106",
					"maxclass": "newobj",
					"numinlets": 1,
					"numoutlets": 0,
					"patching_rect": [
						420.0,
						1580,
						84,
						22
					],
					"text": "s chime.app"
				}
			},
			{
				"box": {
					"id": "obj-107",
					"maxclass": "live.text",
					"numinlets": 1,
					"numoutlets": 2,
					"outlettype": [
						"",
						""
					],
					"patching_rect": [
						820,
						1500,
						44,
						18
					],
					"varname": "Learn",
					"annotation_name": "Learn",
					"annotation": "1 goes on learning while it plays.",
					"parameter_enable": 1,
					"saved_attribute_attributes": {
						"valueof": {
							"parameter_longname": "Learn",
							"parameter_shortname": "Learn",
							"parameter_type": 2,
							"parameter_enum": [
								"off",
								"on"
							],
							"parameter_mmax": 1,
							"parameter_initial": [
								1
							],
							"parameter_initial_enable": 1
						}
					},
					"mode": 1,
					"text": "Learn",
					"texton": "Learn",
					"fontsize": 10.0,
					"presentation": 1,
					"presentation_rect": [
						284,
						210,
						44,
						18
					]
				}
			},
			{
				"box": {
					"id": "obj-108",
					"maxclass": "message",
					"numinlets": 2,
					"numoutlets": 1,
					"outlettype": [
						""
					],
					"patching_rect": [
						820.0,
						1540,
						59,
						22
					],
					"text": "learn $1"
				}
			},
			{
				"box": {
					"id": "obj-109",
					"maxclass": "newobj",
					"numinlets": 1,
					"numoutlets": 0,
					"patching_rect": [
						820.0,
						1580,
						84,
						22
					],
					"text": "s chime.app"
				}
			},
			{
				"box": {
					"id": "obj-110",
					"maxclass": "live.text",
					"numinlets": 1,
					"numoutlets": 2,
					"outlettype": [
						"",
						""
					],
					"patching_rect": [
						1220,
						1500,
						44,
						18
					],
					"varname": "Band",
					"annotation_name": "Band",
					"annotation": "1 adds bass, comping and drums.",
					"parameter_enable": 1,
					"saved_attribute_attributes": {
						"valueof": {
							"parameter_longname": "Band",
							"parameter_shortname": "Band",
							"parameter_type": 2,
							"parameter_enum": [
								"off",
								"on"
							],
							"parameter_mmax": 1,
							"parameter_initial": [
								1
							],
							"parameter_initial_enable": 1
						}
					},
					"mode": 1,
					"text": "Band",
					"texton": "Band",
					"fontsize": 10.0,
					"presentation": 1,
					"presentation_rect": [
						334,
						210,
						44,
						18
					]
				}
			},
			{
				"box": {
					"id": "obj-111",
					"maxclass": "message",
					"numinlets": 2,
					"numoutlets": 1,
					"outlettype": [
						""
					],
					"patching_rect": [
						1220.0,
						1540,
						59,
						22
					],
					"text": "band $1"
				}
			},
			{
				"box": {
					"id": "obj-112",
					"maxclass": "newobj",
					"numinlets": 1,
					"numoutlets": 0,
					"patching_rect": [
						1220.0,
						1580,
						84,
						22
					],
					"text": "s chime.app"
				}
			},
			{
				"box": {
					"id": "obj-113",
					"maxclass": "live.comment",
					"numinlets": 1,
					"numoutlets": 0,
					"patching_rect": [
						1700,
						332,
						77,
						18
					],
					"text": "Groove",
					"fontsize": 10.0,
					"presentation": 1,
					"presentation_rect": [
						689,
						100,
						77,
						18
					]
				}
			},
			{
				"box": {
					"id": "obj-114",
					"maxclass": "live.menu",
					"numinlets": 1,
					"numoutlets": 3,
					"outlettype": [
						"",
						"",
						"float"
					],
					"patching_rect": [
						20,
						1780,
						73,
						15
					],
					"varname": "Groove",
					"annotation_name": "Groove",
					"annotation": "What the band plays, and whether eighths swing; auto follows the chart's style.",
					"parameter_enable": 1,
					"saved_attribute_attributes": {
						"valueof": {
							"parameter_longname": "Groove",
							"parameter_shortname": "Groove",
							"parameter_type": 2,
							"parameter_enum": [
								"auto",
								"swing",
								"two-feel",
								"ballad",
								"shuffle",
								"bossa",
								"samba",
								"afro-cuban",
								"funk",
								"straight"
							],
							"parameter_mmax": 9,
							"parameter_initial": [
								0
							],
							"parameter_initial_enable": 1
						}
					},
					"fontsize": 10.0,
					"presentation": 1,
					"presentation_rect": [
						691,
						118,
						73,
						15
					]
				}
			},
			{
				"box": {
					"id": "obj-115",
					"maxclass": "message",
					"numinlets": 2,
					"numoutlets": 1,
					"outlettype": [
						""
					],
					"patching_rect": [
						47.0,
						1820,
						70,
						22
					],
					"text": "groove $1"
				}
			},
			{
				"box": {
					"id": "obj-116",
					"maxclass": "newobj",
					"numinlets": 1,
					"numoutlets": 0,
					"patching_rect": [
						47.0,
						1860,
						84,
						22
					],
					"text": "s chime.app"
				}
			},
			{
				"box": {
					"id": "obj-117",
					"maxclass": "live.text",
					"numinlets": 1,
					"numoutlets": 2,
					"outlettype": [
						"",
						""
					],
					"patching_rect": [
						420,
						1780,
						44,
						18
					],
					"varname": "Bass",
					"annotation_name": "Bass",
					"annotation": "0 has the band's bass sit out.",
					"parameter_enable": 1,
					"saved_attribute_attributes": {
						"valueof": {
							"parameter_longname": "Bass",
							"parameter_shortname": "Bass",
							"parameter_type": 2,
							"parameter_enum": [
								"off",
								"on"
							],
							"parameter_mmax": 1,
							"parameter_initial": [
								1
							],
							"parameter_initial_enable": 1
						}
					},
					"mode": 1,
					"text": "Bass",
					"texton": "Bass",
					"fontsize": 10.0,
					"presentation": 1,
					"presentation_rect": [
						384,
						210,
						44,
						18
					]
				}
			},
			{
				"box": {
					"id": "obj-118",
					"maxclass": "message",
					"numinlets": 2,
					"numoutlets": 1,
					"outlettype": [
						""
					],
					"patching_rect": [
						420.0,
						1820,
						59,
						22
					],
					"text": "bass $1"
				}
			},
			{
				"box": {
					"id": "obj-119",
					"maxclass": "newobj",
					"numinlets": 1,
					"numoutlets": 0,
					"patching_rect": [
						420.0,
						1860,
						84,
						22
					],
					"text": "s chime.app"
				}
			},
			{
				"box": {
					"id": "obj-120",
					"maxclass": "live.text",
					"numinlets": 1,
					"numoutlets": 2,
					"outlettype": [
						"",
						""
					],
					"patching_rect": [
						820,
						1780,
						50,
						18
					],
					"varname": "Comping",
					"annotation_name": "Comping",
					"annotation": "0 has the band's piano sit out.",
					"parameter_enable": 1,
					"saved_attribute_attributes": {
						"valueof": {
							"parameter_longname": "Comping",
							"parameter_shortname": "Comping",
							"parameter_type": 2,
							"parameter_enum": [
								"off",
								"on"
							],
							"parameter_mmax": 1,
							"parameter_initial": [
								1
							],
							"parameter_initial_enable": 1
						}
					},
					"mode": 1,
					"text": "Comping",
					"texton": "Comping",
					"fontsize": 10.0,
					"presentation": 1,
					"presentation_rect": [
						434,
						210,
						50,
						18
					]
				}
			},
			{
				"box": {
					"id": "obj-121",
					"maxclass": "message",
					"numinlets": 2,
					"numoutlets": 1,
					"outlettype": [
						""
					],
					"patching_rect": [
						820.0,
						1820,
						80,
						22
					],
					"text": "comping $1"
				}
			},
			{
				"box": {
					"id": "obj-122",
					"maxclass": "newobj",
					"numinlets": 1,
					"numoutlets": 0,
					"patching_rect": [
						820.0,
						1860,
						84,
						22
					],
					"text": "s chime.app"
				}
			},
			{
				"box": {
					"id": "obj-123",
					"maxclass": "live.text",
					"numinlets": 1,
					"numoutlets": 2,
					"outlettype": [
						"",
						""
					],
					"patching_rect": [
						1220,
						1780,
						44,
						18
					],
					"varname": "Drums",
					"annotation_name": "Drums",
					"annotation": "0 has the band's drums sit out.",
					"parameter_enable": 1,
					"saved_attribute_attributes": {
						"valueof": {
							"parameter_longname": "Drums",
							"parameter_shortname": "Drums",
							"parameter_type": 2,
							"parameter_enum": [
								"off",
								"on"
							],
							"parameter_mmax": 1,
							"parameter_initial": [
								1
							],
							"parameter_initial_enable": 1
						}
					},
					"mode": 1,
					"text": "Drums",
					"texton": "Drums",
					"fontsize": 10.0,
					"presentation": 1,
					"presentation_rect": [
						490,
						210,
						44,
						18
					]
				}
			},
			{
				"box": {
					"id": "obj-124",
					"maxclass": "message",
					"numinlets": 2,
					"numoutlets": 1,
					"outlettype": [
						""
					],
					"patching_rect": [
						1220.0,
						1820,
						66,
						22
					],
					"text": "drums $1"
				}
			},
			{
				"box": {
					"id": "obj-125",
					"maxclass": "newobj",
					"numinlets": 1,
					"numoutlets": 0,
					"patching_rect": [
						1220.0,
						1860,
						84,
						22
					],
					"text": "s chime.app"
				}
			},
			{
				"box": {
					"id": "obj-126",
					"maxclass": "live.comment",
					"numinlets": 1,
					"numoutlets": 0,
					"patching_rect": [
						1700,
						356,
						55,
						18
					],
					"text": "Key step",
					"fontsize": 10.0,
					"presentation": 1,
					"presentation_rect": [
						768,
						100,
						55,
						18
					]
				}
			},
			{
				"box": {
					"id": "obj-127",
					"maxclass": "live.numbox",
					"numinlets": 1,
					"numoutlets": 2,
					"outlettype": [
						"",
						"float"
					],
					"patching_rect": [
						20,
						2060,
						51,
						15
					],
					"varname": "Key step",
					"annotation_name": "Key step",
					"annotation": "Semitones added to the chart at each chorus.",
					"parameter_enable": 1,
					"saved_attribute_attributes": {
						"valueof": {
							"parameter_longname": "Key step",
							"parameter_shortname": "Key step",
							"parameter_type": 1,
							"parameter_mmin": -12,
							"parameter_mmax": 12,
							"parameter_initial": [
								0
							],
							"parameter_unitstyle": 7,
							"parameter_initial_enable": 1
						}
					},
					"fontsize": 10.0,
					"presentation": 1,
					"presentation_rect": [
						770,
						118,
						51,
						15
					]
				}
			},
			{
				"box": {
					"id": "obj-128",
					"maxclass": "message",
					"numinlets": 2,
					"numoutlets": 1,
					"outlettype": [
						""
					],
					"patching_rect": [
						20.0,
						2100,
						85,
						22
					],
					"text": "key_step $1"
				}
			},
			{
				"box": {
					"id": "obj-129",
					"maxclass": "newobj",
					"numinlets": 1,
					"numoutlets": 0,
					"patching_rect": [
						20.0,
						2140,
						84,
						22
					],
					"text": "s chime.app"
				}
			},
			{
				"box": {
					"id": "obj-130",
					"maxclass": "live.comment",
					"numinlets": 1,
					"numoutlets": 0,
					"patching_rect": [
						1700,
						380,
						72,
						18
					],
					"text": "Tempo step",
					"fontsize": 10.0,
					"presentation": 1,
					"presentation_rect": [
						825,
						100,
						72,
						18
					]
				}
			},
			{
				"box": {
					"id": "obj-131",
					"maxclass": "live.numbox",
					"numinlets": 1,
					"numoutlets": 2,
					"outlettype": [
						"",
						"float"
					],
					"patching_rect": [
						420,
						2060,
						68,
						15
					],
					"varname": "Tempo step",
					"annotation_name": "Tempo step",
					"annotation": "BPM added at each chorus, unless a DAW keeps the time.",
					"parameter_enable": 1,
					"saved_attribute_attributes": {
						"valueof": {
							"parameter_longname": "Tempo step",
							"parameter_shortname": "Tempo step",
							"parameter_type": 1,
							"parameter_mmin": -60,
							"parameter_mmax": 60,
							"parameter_initial": [
								0
							],
							"parameter_unitstyle": 0,
							"parameter_initial_enable": 1
						}
					},
					"fontsize": 10.0,
					"presentation": 1,
					"presentation_rect": [
						827,
						118,
						68,
						15
					]
				}
			},
			{
				"box": {
					"id": "obj-132",
					"maxclass": "message",
					"numinlets": 2,
					"numoutlets": 1,
					"outlettype": [
						""
					],
					"patching_rect": [
						420.0,
						2100,
						98,
						22
					],
					"text": "tempo_step $1"
				}
			},
			{
				"box": {
					"id": "obj-133",
					"maxclass": "newobj",
					"numinlets": 1,
					"numoutlets": 0,
					"patching_rect": [
						420.0,
						2140,
						84,
						22
					],
					"text": "s chime.app"
				}
			},
			{
				"box": {
					"id": "obj-134",
					"maxclass": "live.comment",
					"numinlets": 1,
					"numoutlets": 0,
					"patching_rect": [
						1700,
						404,
						69,
						18
					],
					"text": "Instrument",
					"fontsize": 10.0,
					"presentation": 1,
					"presentation_rect": [
						899,
						100,
						69,
						18
					]
				}
			},
			{
				"box": {
					"id": "obj-135",
					"maxclass": "live.menu",
					"numinlets": 1,
					"numoutlets": 3,
					"outlettype": [
						"",
						"",
						"float"
					],
					"patching_rect": [
						820,
						2060,
						65,
						15
					],
					"varname": "Instrument",
					"annotation_name": "Instrument",
					"annotation": "Whose written pitch is shown.",
					"parameter_enable": 1,
					"saved_attribute_attributes": {
						"valueof": {
							"parameter_longname": "Instrument",
							"parameter_shortname": "Instrument",
							"parameter_type": 2,
							"parameter_enum": [
								"concert",
								"c",
								"bb",
								"eb",
								"f",
								"trumpet",
								"clarinet",
								"soprano",
								"alto",
								"tenor",
								"baritone",
								"horn",
								"guitar",
								"bass"
							],
							"parameter_mmax": 13,
							"parameter_initial": [
								0
							],
							"parameter_initial_enable": 1
						}
					},
					"fontsize": 10.0,
					"presentation": 1,
					"presentation_rect": [
						901,
						118,
						65,
						15
					]
				}
			},
			{
				"box": {
					"id": "obj-136",
					"maxclass": "message",
					"numinlets": 2,
					"numoutlets": 1,
					"outlettype": [
						""
					],
					"patching_rect": [
						843.0,
						2100,
						91,
						22
					],
					"text": "instrument $1"
				}
			},
			{
				"box": {
					"id": "obj-137",
					"maxclass": "newobj",
					"numinlets": 1,
					"numoutlets": 0,
					"patching_rect": [
						843.0,
						2140,
						84,
						22
					],
					"text": "s chime.app"
				}
			},
			{
				"box": {
					"id": "obj-138",
					"maxclass": "live.text",
					"numinlets": 1,
					"numoutlets": 2,
					"outlettype": [
						"",
						""
					],
					"patching_rect": [
						1220,
						2060,
						44,
						18
					],
					"varname": "Panic",
					"annotation_name": "Panic",
					"annotation": "End every note now.",
					"parameter_enable": 1,
					"saved_attribute_attributes": {
						"valueof": {
							"parameter_longname": "Panic",
							"parameter_shortname": "Panic",
							"parameter_type": 2,
							"parameter_enum": [
								"off",
								"on"
							],
							"parameter_mmax": 1
						}
					},
					"mode": 0,
					"text": "Panic",
					"fontsize": 10.0,
					"presentation": 1,
					"presentation_rect": [
						540,
						210,
						44,
						18
					]
				}
			},
			{
				"box": {
					"id": "obj-139",
					"maxclass": "message",
					"numinlets": 2,
					"numoutlets": 1,
					"outlettype": [
						""
					],
					"patching_rect": [
						1220.0,
						2100,
						45,
						22
					],
					"text": "panic"
				}
			},
			{
				"box": {
					"id": "obj-140",
					"maxclass": "newobj",
					"numinlets": 1,
					"numoutlets": 0,
					"patching_rect": [
						1220.0,
						2140,
						84,
						22
					],
					"text": "s chime.app"
				}
			},
			{
				"box": {
					"id": "obj-141",
					"maxclass": "live.text",
					"numinlets": 1,
					"numoutlets": 2,
					"outlettype": [
						"",
						""
					],
					"patching_rect": [
						20,
						2340,
						44,
						18
					],
					"varname": "End",
					"annotation_name": "End",
					"annotation": "Finish at the end of this chorus, with an ending.",
					"parameter_enable": 1,
					"saved_attribute_attributes": {
						"valueof": {
							"parameter_longname": "End",
							"parameter_shortname": "End",
							"parameter_type": 2,
							"parameter_enum": [
								"off",
								"on"
							],
							"parameter_mmax": 1
						}
					},
					"mode": 0,
					"text": "End",
					"fontsize": 10.0,
					"presentation": 1,
					"presentation_rect": [
						590,
						210,
						44,
						18
					]
				}
			},
			{
				"box": {
					"id": "obj-142",
					"maxclass": "message",
					"numinlets": 2,
					"numoutlets": 1,
					"outlettype": [
						""
					],
					"patching_rect": [
						20.0,
						2380,
						34,
						22
					],
					"text": "end"
				}
			},
			{
				"box": {
					"id": "obj-143",
					"maxclass": "newobj",
					"numinlets": 1,
					"numoutlets": 0,
					"patching_rect": [
						20.0,
						2420,
						84,
						22
					],
					"text": "s chime.app"
				}
			},
			{
				"box": {
					"id": "obj-144",
					"maxclass": "live.text",
					"numinlets": 1,
					"numoutlets": 2,
					"outlettype": [
						"",
						""
					],
					"patching_rect": [
						420,
						2340,
						84,
						36
					],
					"varname": "Thumbs up",
					"annotation_name": "Thumbs up",
					"annotation": "Your verdict on the phrase just heard.",
					"parameter_enable": 1,
					"saved_attribute_attributes": {
						"valueof": {
							"parameter_longname": "Thumbs up",
							"parameter_shortname": "Thumbs up",
							"parameter_type": 2,
							"parameter_enum": [
								"off",
								"on"
							],
							"parameter_mmax": 1
						}
					},
					"mode": 0,
					"text": "Thumbs up",
					"fontsize": 10.0,
					"presentation": 1,
					"presentation_rect": [
						648,
						148,
						84,
						36
					]
				}
			},
			{
				"box": {
					"id": "obj-145",
					"maxclass": "message",
					"numinlets": 2,
					"numoutlets": 1,
					"outlettype": [
						""
					],
					"patching_rect": [
						420.0,
						2394,
						62,
						22
					],
					"text": "reward 1"
				}
			},
			{
				"box": {
					"id": "obj-146",
					"maxclass": "newobj",
					"numinlets": 1,
					"numoutlets": 0,
					"patching_rect": [
						420.0,
						2434,
						84,
						22
					],
					"text": "s chime.app"
				}
			},
			{
				"box": {
					"id": "obj-147",
					"maxclass": "live.text",
					"numinlets": 1,
					"numoutlets": 2,
					"outlettype": [
						"",
						""
					],
					"patching_rect": [
						820,
						2340,
						84,
						36
					],
					"varname": "Thumbs down",
					"annotation_name": "Thumbs down",
					"annotation": "Your verdict on the phrase just heard.",
					"parameter_enable": 1,
					"saved_attribute_attributes": {
						"valueof": {
							"parameter_longname": "Thumbs down",
							"parameter_shortname": "Thumbs down",
							"parameter_type": 2,
							"parameter_enum": [
								"off",
								"on"
							],
							"parameter_mmax": 1
						}
					},
					"mode": 0,
					"text": "Thumbs down",
					"fontsize": 10.0,
					"presentation": 1,
					"presentation_rect": [
						738,
						148,
						84,
						36
					]
				}
			},
			{
				"box": {
					"id": "obj-148",
					"maxclass": "message",
					"numinlets": 2,
					"numoutlets": 1,
					"outlettype": [
						""
					],
					"patching_rect": [
						820.0,
						2394,
						69,
						22
					],
					"text": "reward -1"
				}
			},
			{
				"box": {
					"id": "obj-149",
					"maxclass": "newobj",
					"numinlets": 1,
					"numoutlets": 0,
					"patching_rect": [
						820.0,
						2434,
						84,
						22
					],
					"text": "s chime.app"
				}
			},
			{
				"box": {
					"id": "obj-150",
					"maxclass": "live.comment",
					"numinlets": 1,
					"numoutlets": 0,
					"patching_rect": [
						1700,
						428,
						150,
						18
					],
					"text": "Scale",
					"fontsize": 10.0,
					"presentation": 1,
					"presentation_rect": [
						970,
						100,
						150,
						18
					]
				}
			},
			{
				"box": {
					"id": "obj-151",
					"maxclass": "textedit",
					"numinlets": 1,
					"numoutlets": 4,
					"outlettype": [
						"",
						"int",
						"",
						""
					],
					"patching_rect": [
						1220,
						2340,
						130,
						44
					],
					"varname": "Scale",
					"annotation_name": "Scale",
					"annotation": "Every pitched part stays in this scale. Takes text such as \"D dorian\", or none. Press Return.",
					"parameter_enable": 1,
					"saved_attribute_attributes": {
						"valueof": {
							"parameter_longname": "Scale",
							"parameter_shortname": "Scale",
							"parameter_type": 3,
							"parameter_invisible": 1,
							"parameter_initial": [
								"none"
							],
							"parameter_initial_enable": 1
						}
					},
					"text": "none",
					"fontsize": 11.0,
					"keymode": 1,
					"outputmode": 1,
					"nosymquotes": 1,
					"presentation": 1,
					"presentation_rect": [
						972,
						118,
						150,
						44
					]
				}
			},
			{
				"box": {
					"id": "obj-152",
					"maxclass": "newobj",
					"numinlets": 2,
					"numoutlets": 2,
					"outlettype": [
						"",
						""
					],
					"patching_rect": [
						1220.0,
						2402,
						142,
						22
					],
					"text": "substitute text scale 1"
				}
			},
			{
				"box": {
					"id": "obj-153",
					"maxclass": "newobj",
					"numinlets": 1,
					"numoutlets": 0,
					"patching_rect": [
						1220.0,
						2442,
						84,
						22
					],
					"text": "s chime.app"
				}
			},
			{
				"box": {
					"id": "obj-154",
					"maxclass": "live.comment",
					"numinlets": 1,
					"numoutlets": 0,
					"patching_rect": [
						1700,
						452,
						150,
						18
					],
					"text": "Routine",
					"fontsize": 10.0,
					"presentation": 1,
					"presentation_rect": [
						970,
						164,
						150,
						18
					]
				}
			},
			{
				"box": {
					"id": "obj-155",
					"maxclass": "textedit",
					"numinlets": 1,
					"numoutlets": 4,
					"outlettype": [
						"",
						"int",
						"",
						""
					],
					"patching_rect": [
						20,
						2620,
						130,
						44
					],
					"varname": "Routine",
					"annotation_name": "Routine",
					"annotation": "The choruses to play, in place of mode and bars. Takes text such as \"head, you 2, chime 2, fours 2, head, end\", or none. Press Return.",
					"parameter_enable": 1,
					"saved_attribute_attributes": {
						"valueof": {
							"parameter_longname": "Routine",
							"parameter_shortname": "Routine",
							"parameter_type": 3,
							"parameter_invisible": 1,
							"parameter_initial": [
								"none"
							],
							"parameter_initial_enable": 1
						}
					},
					"text": "none",
					"fontsize": 11.0,
					"keymode": 1,
					"outputmode": 1,
					"nosymquotes": 1,
					"presentation": 1,
					"presentation_rect": [
						972,
						182,
						150,
						44
					]
				}
			},
			{
				"box": {
					"id": "obj-156",
					"maxclass": "newobj",
					"numinlets": 2,
					"numoutlets": 2,
					"outlettype": [
						"",
						""
					],
					"patching_rect": [
						20.0,
						2682,
						149,
						22
					],
					"text": "substitute text routine 1"
				}
			},
			{
				"box": {
					"id": "obj-157",
					"maxclass": "newobj",
					"numinlets": 1,
					"numoutlets": 0,
					"patching_rect": [
						20.0,
						2722,
						84,
						22
					],
					"text": "s chime.app"
				}
			},
			{
				"box": {
					"id": "obj-158",
					"maxclass": "live.comment",
					"numinlets": 1,
					"numoutlets": 0,
					"patching_rect": [
						1700,
						476,
						150,
						18
					],
					"text": "Chart loop",
					"fontsize": 10.0,
					"presentation": 1,
					"presentation_rect": [
						1126,
						100,
						150,
						18
					]
				}
			},
			{
				"box": {
					"id": "obj-159",
					"maxclass": "textedit",
					"numinlets": 1,
					"numoutlets": 4,
					"outlettype": [
						"",
						"int",
						"",
						""
					],
					"patching_rect": [
						420,
						2620,
						130,
						44
					],
					"varname": "Chart loop",
					"annotation_name": "Chart loop",
					"annotation": "The only bars to play. Takes text such as \"9-12\", or none. Press Return.",
					"parameter_enable": 1,
					"saved_attribute_attributes": {
						"valueof": {
							"parameter_longname": "Chart loop",
							"parameter_shortname": "Chart loop",
							"parameter_type": 3,
							"parameter_invisible": 1,
							"parameter_initial": [
								"none"
							],
							"parameter_initial_enable": 1
						}
					},
					"text": "none",
					"fontsize": 11.0,
					"keymode": 1,
					"outputmode": 1,
					"nosymquotes": 1,
					"presentation": 1,
					"presentation_rect": [
						1128,
						118,
						150,
						44
					]
				}
			},
			{
				"box": {
					"id": "obj-160",
					"maxclass": "newobj",
					"numinlets": 2,
					"numoutlets": 2,
					"outlettype": [
						"",
						""
					],
					"patching_rect": [
						420.0,
						2682,
						171,
						22
					],
					"text": "substitute text chart_loop 1"
				}
			},
			{
				"box": {
					"id": "obj-161",
					"maxclass": "newobj",
					"numinlets": 1,
					"numoutlets": 0,
					"patching_rect": [
						420.0,
						2722,
						84,
						22
					],
					"text": "s chime.app"
				}
			}
		],
		"lines": [
			{
				"patchline": {
					"source": [
						"obj-5",
						0
					],
					"destination": [
						"obj-6",
						0
					]
				}
			},
			{
				"patchline": {
					"source": [
						"obj-6",
						1
					],
					"destination": [
						"obj-7",
						0
					]
				}
			},
			{
				"patchline": {
					"source": [
						"obj-7",
						0
					],
					"destination": [
						"obj-8",
						0
					]
				}
			},
			{
				"patchline": {
					"source": [
						"obj-6",
						0
					],
					"destination": [
						"obj-9",
						0
					]
				}
			},
			{
				"patchline": {
					"source": [
						"obj-9",
						0
					],
					"destination": [
						"obj-8",
						0
					],
					"midpoints": [
						29.5,
						171,
						150.5,
						171
					]
				}
			},
			{
				"patchline": {
					"source": [
						"obj-8",
						1
					],
					"destination": [
						"obj-10",
						0
					],
					"midpoints": [
						211.0,
						209,
						286,
						209,
						286,
						53,
						349.5,
						53
					]
				}
			},
			{
				"patchline": {
					"source": [
						"obj-10",
						0
					],
					"destination": [
						"obj-11",
						0
					]
				}
			},
			{
				"patchline": {
					"source": [
						"obj-10",
						1
					],
					"destination": [
						"obj-11",
						1
					]
				}
			},
			{
				"patchline": {
					"source": [
						"obj-11",
						0
					],
					"destination": [
						"obj-13",
						0
					]
				}
			},
			{
				"patchline": {
					"source": [
						"obj-13",
						0
					],
					"destination": [
						"obj-12",
						0
					],
					"midpoints": [
						349.5,
						169,
						430,
						169,
						430,
						165,
						449.5,
						165
					]
				}
			},
			{
				"patchline": {
					"source": [
						"obj-12",
						0
					],
					"destination": [
						"obj-14",
						0
					]
				}
			},
			{
				"patchline": {
					"source": [
						"obj-12",
						1
					],
					"destination": [
						"obj-14",
						1
					],
					"midpoints": [
						754.5,
						221,
						490.0,
						221
					]
				}
			},
			{
				"patchline": {
					"source": [
						"obj-14",
						0
					],
					"destination": [
						"obj-16",
						0
					]
				}
			},
			{
				"patchline": {
					"source": [
						"obj-14",
						1
					],
					"destination": [
						"obj-16",
						1
					]
				}
			},
			{
				"patchline": {
					"source": [
						"obj-16",
						0
					],
					"destination": [
						"obj-17",
						0
					]
				}
			},
			{
				"patchline": {
					"source": [
						"obj-11",
						0
					],
					"destination": [
						"obj-17",
						0
					],
					"midpoints": [
						349.5,
						129,
						430,
						129,
						430,
						303,
						449.5,
						303
					]
				}
			},
			{
				"patchline": {
					"source": [
						"obj-18",
						0
					],
					"destination": [
						"obj-19",
						0
					]
				}
			},
			{
				"patchline": {
					"source": [
						"obj-17",
						0
					],
					"destination": [
						"obj-19",
						1
					],
					"midpoints": [
						449.5,
						355,
						390.5,
						355
					]
				}
			},
			{
				"patchline": {
					"source": [
						"obj-19",
						1
					],
					"destination": [
						"obj-20",
						0
					]
				}
			},
			{
				"patchline": {
					"source": [
						"obj-20",
						0
					],
					"destination": [
						"obj-21",
						0
					]
				}
			},
			{
				"patchline": {
					"source": [
						"obj-20",
						1
					],
					"destination": [
						"obj-22",
						0
					]
				}
			},
			{
				"patchline": {
					"source": [
						"obj-20",
						2
					],
					"destination": [
						"obj-23",
						0
					]
				}
			},
			{
				"patchline": {
					"source": [
						"obj-19",
						2
					],
					"destination": [
						"obj-24",
						0
					]
				}
			},
			{
				"patchline": {
					"source": [
						"obj-19",
						0
					],
					"destination": [
						"obj-25",
						0
					]
				}
			},
			{
				"patchline": {
					"source": [
						"obj-17",
						0
					],
					"destination": [
						"obj-25",
						1
					],
					"midpoints": [
						449.5,
						351,
						14,
						351,
						14,
						569,
						249.8,
						569
					]
				}
			},
			{
				"patchline": {
					"source": [
						"obj-26",
						0
					],
					"destination": [
						"obj-25",
						2
					]
				}
			},
			{
				"patchline": {
					"source": [
						"obj-28",
						0
					],
					"destination": [
						"obj-29",
						0
					]
				}
			},
			{
				"patchline": {
					"source": [
						"obj-29",
						0
					],
					"destination": [
						"obj-30",
						0
					]
				}
			},
			{
				"patchline": {
					"source": [
						"obj-30",
						1
					],
					"destination": [
						"obj-25",
						3
					]
				}
			},
			{
				"patchline": {
					"source": [
						"obj-32",
						0
					],
					"destination": [
						"obj-31",
						0
					]
				}
			},
			{
				"patchline": {
					"source": [
						"obj-19",
						1
					],
					"destination": [
						"obj-33",
						0
					]
				}
			},
			{
				"patchline": {
					"source": [
						"obj-33",
						0
					],
					"destination": [
						"obj-32",
						0
					],
					"midpoints": [
						1109.5,
						91,
						969.5,
						91
					]
				}
			},
			{
				"patchline": {
					"source": [
						"obj-35",
						0
					],
					"destination": [
						"obj-31",
						1
					]
				}
			},
			{
				"patchline": {
					"source": [
						"obj-19",
						1
					],
					"destination": [
						"obj-36",
						0
					]
				}
			},
			{
				"patchline": {
					"source": [
						"obj-37",
						0
					],
					"destination": [
						"obj-36",
						1
					],
					"midpoints": [
						1309.5,
						211,
						1369.8,
						211
					]
				}
			},
			{
				"patchline": {
					"source": [
						"obj-35",
						0
					],
					"destination": [
						"obj-36",
						2
					],
					"midpoints": [
						1079.5,
						207,
						1430.2,
						207
					]
				}
			},
			{
				"patchline": {
					"source": [
						"obj-32",
						0
					],
					"destination": [
						"obj-36",
						3
					],
					"midpoints": [
						969.5,
						203,
						1490.5,
						203
					]
				}
			},
			{
				"patchline": {
					"source": [
						"obj-36",
						0
					],
					"destination": [
						"obj-31",
						1
					],
					"midpoints": [
						1309.5,
						249,
						1206,
						249,
						1206,
						213,
						1080.0,
						213
					]
				}
			},
			{
				"patchline": {
					"source": [
						"obj-36",
						0
					],
					"destination": [
						"obj-38",
						0
					]
				}
			},
			{
				"patchline": {
					"source": [
						"obj-38",
						0
					],
					"destination": [
						"obj-35",
						0
					],
					"midpoints": [
						1309.5,
						289,
						1254,
						289,
						1254,
						153,
						1079.5,
						153
					]
				}
			},
			{
				"patchline": {
					"source": [
						"obj-40",
						0
					],
					"destination": [
						"obj-31",
						2
					]
				}
			},
			{
				"patchline": {
					"source": [
						"obj-41",
						1
					],
					"destination": [
						"obj-42",
						0
					]
				}
			},
			{
				"patchline": {
					"source": [
						"obj-42",
						1
					],
					"destination": [
						"obj-43",
						0
					]
				}
			},
			{
				"patchline": {
					"source": [
						"obj-43",
						2
					],
					"destination": [
						"obj-44",
						0
					]
				}
			},
			{
				"patchline": {
					"source": [
						"obj-44",
						0
					],
					"destination": [
						"obj-41",
						0
					],
					"midpoints": [
						1112.5,
						433,
						774,
						433,
						774,
						277,
						809.5,
						277
					]
				}
			},
			{
				"patchline": {
					"source": [
						"obj-45",
						0
					],
					"destination": [
						"obj-46",
						0
					]
				}
			},
			{
				"patchline": {
					"source": [
						"obj-46",
						0
					],
					"destination": [
						"obj-47",
						0
					]
				}
			},
			{
				"patchline": {
					"source": [
						"obj-43",
						1
					],
					"destination": [
						"obj-48",
						0
					]
				}
			},
			{
				"patchline": {
					"source": [
						"obj-48",
						0
					],
					"destination": [
						"obj-45",
						0
					],
					"midpoints": [
						1011.5,
						451,
						911.5,
						451
					]
				}
			},
			{
				"patchline": {
					"source": [
						"obj-43",
						0
					],
					"destination": [
						"obj-45",
						0
					]
				}
			},
			{
				"patchline": {
					"source": [
						"obj-2",
						0
					],
					"destination": [
						"obj-45",
						0
					],
					"midpoints": [
						789.5,
						451,
						911.5,
						451
					]
				}
			},
			{
				"patchline": {
					"source": [
						"obj-43",
						1
					],
					"destination": [
						"obj-49",
						0
					],
					"midpoints": [
						1012.0,
						395,
						1179.5,
						395
					]
				}
			},
			{
				"patchline": {
					"source": [
						"obj-49",
						0
					],
					"destination": [
						"obj-50",
						0
					]
				}
			},
			{
				"patchline": {
					"source": [
						"obj-50",
						0
					],
					"destination": [
						"obj-40",
						0
					],
					"midpoints": [
						1179.5,
						473,
						1262,
						473,
						1262,
						149,
						1190.5,
						149
					]
				}
			},
			{
				"patchline": {
					"source": [
						"obj-49",
						1
					],
					"destination": [
						"obj-51",
						0
					]
				}
			},
			{
				"patchline": {
					"source": [
						"obj-51",
						0
					],
					"destination": [
						"obj-40",
						0
					],
					"midpoints": [
						1230.5,
						473,
						1262,
						473,
						1262,
						149,
						1190.5,
						149
					]
				}
			},
			{
				"patchline": {
					"source": [
						"obj-54",
						1
					],
					"destination": [
						"obj-55",
						0
					]
				}
			},
			{
				"patchline": {
					"source": [
						"obj-55",
						0
					],
					"destination": [
						"obj-56",
						0
					]
				}
			},
			{
				"patchline": {
					"source": [
						"obj-58",
						0
					],
					"destination": [
						"obj-59",
						0
					]
				}
			},
			{
				"patchline": {
					"source": [
						"obj-59",
						0
					],
					"destination": [
						"obj-60",
						0
					]
				}
			},
			{
				"patchline": {
					"source": [
						"obj-62",
						1
					],
					"destination": [
						"obj-63",
						0
					]
				}
			},
			{
				"patchline": {
					"source": [
						"obj-63",
						0
					],
					"destination": [
						"obj-64",
						0
					]
				}
			},
			{
				"patchline": {
					"source": [
						"obj-65",
						0
					],
					"destination": [
						"obj-66",
						0
					]
				}
			},
			{
				"patchline": {
					"source": [
						"obj-66",
						0
					],
					"destination": [
						"obj-67",
						0
					]
				}
			},
			{
				"patchline": {
					"source": [
						"obj-68",
						0
					],
					"destination": [
						"obj-69",
						0
					]
				}
			},
			{
				"patchline": {
					"source": [
						"obj-69",
						0
					],
					"destination": [
						"obj-70",
						0
					]
				}
			},
			{
				"patchline": {
					"source": [
						"obj-72",
						0
					],
					"destination": [
						"obj-73",
						0
					]
				}
			},
			{
				"patchline": {
					"source": [
						"obj-73",
						0
					],
					"destination": [
						"obj-74",
						0
					]
				}
			},
			{
				"patchline": {
					"source": [
						"obj-74",
						0
					],
					"destination": [
						"obj-75",
						0
					]
				}
			},
			{
				"patchline": {
					"source": [
						"obj-76",
						0
					],
					"destination": [
						"obj-77",
						0
					]
				}
			},
			{
				"patchline": {
					"source": [
						"obj-77",
						0
					],
					"destination": [
						"obj-78",
						0
					]
				}
			},
			{
				"patchline": {
					"source": [
						"obj-79",
						0
					],
					"destination": [
						"obj-80",
						0
					]
				}
			},
			{
				"patchline": {
					"source": [
						"obj-80",
						0
					],
					"destination": [
						"obj-81",
						0
					]
				}
			},
			{
				"patchline": {
					"source": [
						"obj-82",
						0
					],
					"destination": [
						"obj-83",
						0
					]
				}
			},
			{
				"patchline": {
					"source": [
						"obj-83",
						0
					],
					"destination": [
						"obj-84",
						0
					]
				}
			},
			{
				"patchline": {
					"source": [
						"obj-84",
						0
					],
					"destination": [
						"obj-85",
						0
					]
				}
			},
			{
				"patchline": {
					"source": [
						"obj-83",
						1
					],
					"destination": [
						"obj-86",
						0
					]
				}
			},
			{
				"patchline": {
					"source": [
						"obj-86",
						0
					],
					"destination": [
						"obj-87",
						0
					]
				}
			},
			{
				"patchline": {
					"source": [
						"obj-87",
						0
					],
					"destination": [
						"obj-88",
						0
					]
				}
			},
			{
				"patchline": {
					"source": [
						"obj-89",
						0
					],
					"destination": [
						"obj-90",
						0
					]
				}
			},
			{
				"patchline": {
					"source": [
						"obj-90",
						0
					],
					"destination": [
						"obj-91",
						0
					]
				}
			},
			{
				"patchline": {
					"source": [
						"obj-92",
						0
					],
					"destination": [
						"obj-93",
						0
					]
				}
			},
			{
				"patchline": {
					"source": [
						"obj-93",
						0
					],
					"destination": [
						"obj-94",
						0
					]
				}
			},
			{
				"patchline": {
					"source": [
						"obj-96",
						0
					],
					"destination": [
						"obj-97",
						0
					]
				}
			},
			{
				"patchline": {
					"source": [
						"obj-97",
						0
					],
					"destination": [
						"obj-98",
						0
					]
				}
			},
			{
				"patchline": {
					"source": [
						"obj-100",
						0
					],
					"destination": [
						"obj-101",
						0
					]
				}
			},
			{
				"patchline": {
					"source": [
						"obj-101",
						0
					],
					"destination": [
						"obj-102",
						0
					]
				}
			},
			{
				"patchline": {
					"source": [
						"obj-104",
						0
					],
					"destination": [
						"obj-105",
						0
					]
				}
			},
			{
				"patchline": {
					"source": [
						"obj-105",
						0
					],
					"destination": [
						"obj-106",
						0
					]
				}
			},
			{
				"patchline": {
					"source": [
						"obj-107",
						0
					],
					"destination": [
						"obj-108",
						0
					]
				}
			},
			{
				"patchline": {
					"source": [
						"obj-108",
						0
					],
					"destination": [
						"obj-109",
						0
					]
				}
			},
			{
				"patchline": {
					"source": [
						"obj-110",
						0
					],
					"destination": [
						"obj-111",
						0
					]
				}
			},
			{
				"patchline": {
					"source": [
						"obj-111",
						0
					],
					"destination": [
						"obj-112",
						0
					]
				}
			},
			{
				"patchline": {
					"source": [
						"obj-114",
						1
					],
					"destination": [
						"obj-115",
						0
					]
				}
			},
			{
				"patchline": {
					"source": [
						"obj-115",
						0
					],
					"destination": [
						"obj-116",
						0
					]
				}
			},
			{
				"patchline": {
					"source": [
						"obj-117",
						0
					],
					"destination": [
						"obj-118",
						0
					]
				}
			},
			{
				"patchline": {
					"source": [
						"obj-118",
						0
					],
					"destination": [
						"obj-119",
						0
					]
				}
			},
			{
				"patchline": {
					"source": [
						"obj-120",
						0
					],
					"destination": [
						"obj-121",
						0
					]
				}
			},
			{
				"patchline": {
					"source": [
						"obj-121",
						0
					],
					"destination": [
						"obj-122",
						0
					]
				}
			},
			{
				"patchline": {
					"source": [
						"obj-123",
						0
					],
					"destination": [
						"obj-124",
						0
					]
				}
			},
			{
				"patchline": {
					"source": [
						"obj-124",
						0
					],
					"destination": [
						"obj-125",
						0
					]
				}
			},
			{
				"patchline": {
					"source": [
						"obj-127",
						0
					],
					"destination": [
						"obj-128",
						0
					]
				}
			},
			{
				"patchline": {
					"source": [
						"obj-128",
						0
					],
					"destination": [
						"obj-129",
						0
					]
				}
			},
			{
				"patchline": {
					"source": [
						"obj-131",
						0
					],
					"destination": [
						"obj-132",
						0
					]
				}
			},
			{
				"patchline": {
					"source": [
						"obj-132",
						0
					],
					"destination": [
						"obj-133",
						0
					]
				}
			},
			{
				"patchline": {
					"source": [
						"obj-135",
						1
					],
					"destination": [
						"obj-136",
						0
					]
				}
			},
			{
				"patchline": {
					"source": [
						"obj-136",
						0
					],
					"destination": [
						"obj-137",
						0
					]
				}
			},
			{
				"patchline": {
					"source": [
						"obj-138",
						0
					],
					"destination": [
						"obj-139",
						0
					]
				}
			},
			{
				"patchline": {
					"source": [
						"obj-139",
						0
					],
					"destination": [
						"obj-140",
						0
					]
				}
			},
			{
				"patchline": {
					"source": [
						"obj-141",
						0
					],
					"destination": [
						"obj-142",
						0
					]
				}
			},
			{
				"patchline": {
					"source": [
						"obj-142",
						0
					],
					"destination": [
						"obj-143",
						0
					]
				}
			},
			{
				"patchline": {
					"source": [
						"obj-144",
						0
					],
					"destination": [
						"obj-145",
						0
					]
				}
			},
			{
				"patchline": {
					"source": [
						"obj-145",
						0
					],
					"destination": [
						"obj-146",
						0
					]
				}
			},
			{
				"patchline": {
					"source": [
						"obj-147",
						0
					],
					"destination": [
						"obj-148",
						0
					]
				}
			},
			{
				"patchline": {
					"source": [
						"obj-148",
						0
					],
					"destination": [
						"obj-149",
						0
					]
				}
			},
			{
				"patchline": {
					"source": [
						"obj-151",
						0
					],
					"destination": [
						"obj-152",
						0
					]
				}
			},
			{
				"patchline": {
					"source": [
						"obj-152",
						0
					],
					"destination": [
						"obj-153",
						0
					]
				}
			},
			{
				"patchline": {
					"source": [
						"obj-2",
						0
					],
					"destination": [
						"obj-151",
						0
					],
					"midpoints": [
						789.5,
						2331,
						1229.5,
						2331
					]
				}
			},
			{
				"patchline": {
					"source": [
						"obj-155",
						0
					],
					"destination": [
						"obj-156",
						0
					]
				}
			},
			{
				"patchline": {
					"source": [
						"obj-156",
						0
					],
					"destination": [
						"obj-157",
						0
					]
				}
			},
			{
				"patchline": {
					"source": [
						"obj-2",
						0
					],
					"destination": [
						"obj-155",
						0
					],
					"midpoints": [
						789.5,
						2611,
						29.5,
						2611
					]
				}
			},
			{
				"patchline": {
					"source": [
						"obj-159",
						0
					],
					"destination": [
						"obj-160",
						0
					]
				}
			},
			{
				"patchline": {
					"source": [
						"obj-160",
						0
					],
					"destination": [
						"obj-161",
						0
					]
				}
			},
			{
				"patchline": {
					"source": [
						"obj-2",
						0
					],
					"destination": [
						"obj-159",
						0
					],
					"midpoints": [
						789.5,
						2611,
						429.5,
						2611
					]
				}
			}
		]
	}
}
