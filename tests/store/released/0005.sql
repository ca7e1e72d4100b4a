BEGIN TRANSACTION;
CREATE TABLE accounts (
	player_id TEXT NOT NULL, 
	username TEXT NOT NULL, 
	username_key TEXT NOT NULL, 
	password_hash TEXT NOT NULL, 
	recovery_hash TEXT NOT NULL, 
	created_at BIGINT NOT NULL, 
	PRIMARY KEY (player_id)
);
INSERT INTO "accounts" VALUES('5f28d1dc7cc967491a039c03b26ce0c6','keeper','keeper','$argon2id$v=19$m=8,t=1,p=1$PsyaOBXGib8$LmQxVg','04ee5c7d4c67107d753aaac11dfa22cec138c297ce19dd37caa8d22dc15e265f',1798759455905);
CREATE TABLE activity (
	day INTEGER NOT NULL, 
	players INTEGER NOT NULL, 
	returning_players INTEGER NOT NULL, 
	games INTEGER NOT NULL, 
	races INTEGER NOT NULL, 
	counted_at BIGINT NOT NULL, 
	PRIMARY KEY (day)
);
INSERT INTO "activity" VALUES(20792,0,0,0,0,1799018675279);
INSERT INTO "activity" VALUES(20793,0,0,0,0,1799018675279);
INSERT INTO "activity" VALUES(20794,0,0,0,0,1799018675279);
INSERT INTO "activity" VALUES(20795,0,0,0,0,1799018675279);
INSERT INTO "activity" VALUES(20796,0,0,0,0,1799018675279);
INSERT INTO "activity" VALUES(20797,0,0,0,0,1799018675279);
INSERT INTO "activity" VALUES(20798,0,0,0,0,1799018675279);
INSERT INTO "activity" VALUES(20799,0,0,0,0,1799018675279);
INSERT INTO "activity" VALUES(20800,0,0,0,0,1799018675279);
INSERT INTO "activity" VALUES(20801,0,0,0,0,1799018675279);
INSERT INTO "activity" VALUES(20802,0,0,0,0,1799018675279);
INSERT INTO "activity" VALUES(20803,0,0,0,0,1799018675279);
INSERT INTO "activity" VALUES(20804,0,0,0,0,1799018675279);
INSERT INTO "activity" VALUES(20805,0,0,0,0,1799018675279);
INSERT INTO "activity" VALUES(20806,0,0,0,0,1799018675279);
INSERT INTO "activity" VALUES(20807,0,0,0,0,1799018675279);
INSERT INTO "activity" VALUES(20808,0,0,0,0,1799018675279);
INSERT INTO "activity" VALUES(20809,0,0,0,0,1799018675279);
INSERT INTO "activity" VALUES(20810,0,0,0,0,1799018675279);
INSERT INTO "activity" VALUES(20811,0,0,0,0,1799018675279);
INSERT INTO "activity" VALUES(20812,0,0,0,0,1799018675279);
INSERT INTO "activity" VALUES(20813,0,0,0,0,1799018675279);
INSERT INTO "activity" VALUES(20814,0,0,0,0,1799018675279);
INSERT INTO "activity" VALUES(20815,0,0,0,0,1799018675279);
INSERT INTO "activity" VALUES(20816,0,0,0,0,1799018675279);
INSERT INTO "activity" VALUES(20817,0,0,0,0,1799018675279);
INSERT INTO "activity" VALUES(20818,2,0,6,1,1799018675279);
INSERT INTO "activity" VALUES(20819,0,0,0,0,1799018675279);
INSERT INTO "activity" VALUES(20820,0,0,0,0,1799018675279);
INSERT INTO "activity" VALUES(20821,0,0,0,0,1799018675279);
CREATE TABLE acts (
	id TEXT NOT NULL, 
	at BIGINT NOT NULL, 
	admin_id TEXT, 
	kind TEXT NOT NULL, 
	reason TEXT NOT NULL, 
	subject TEXT, 
	player_id TEXT, 
	name TEXT NOT NULL, 
	table_code TEXT, 
	line_id BIGINT, 
	until BIGINT, 
	taken TEXT, 
	told BOOLEAN NOT NULL, 
	undone_at BIGINT, 
	undone_by TEXT, 
	PRIMARY KEY (id)
);
CREATE TABLE admins (
	player_id TEXT NOT NULL, 
	PRIMARY KEY (player_id)
);
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0005');
CREATE TABLE backups (
	made_at BIGINT NOT NULL, 
	PRIMARY KEY (made_at)
);
CREATE TABLE chat (
	table_code TEXT NOT NULL, 
	id BIGINT NOT NULL, 
	at BIGINT NOT NULL, 
	kind TEXT NOT NULL, 
	member TEXT, 
	text TEXT NOT NULL, message_key TEXT, message_values TEXT, 
	PRIMARY KEY (table_code, id)
);
INSERT INTO "chat" VALUES('4wfv-64jp-bfck',200,1798759471896,'joined','cZervhs1.8a133c6558488b7a','','seated','{}');
INSERT INTO "chat" VALUES('4wfv-64jp-bfck',300,1798759471928,'joined','B5sWZ2Og','','seated','{}');
INSERT INTO "chat" VALUES('4wfv-64jp-bfck',600,1798759474992,'said','cZervhs1.8a133c6558488b7a','Good luck 🂡',NULL,NULL);
INSERT INTO "chat" VALUES('4wfv-64jp-bfck',900,1798759475015,'said','B5sWZ2Og','Good luck 🂡',NULL,NULL);
INSERT INTO "chat" VALUES('4wfv-64jp-bfck',1100,1798759475023,'result',NULL,'','no_score','{"round":1}');
CREATE TABLE daily_challenges (
	day TEXT NOT NULL, 
	level TEXT NOT NULL, 
	PRIMARY KEY (day)
);
CREATE TABLE daily_deals (
	day TEXT NOT NULL, 
	game TEXT NOT NULL, 
	cards TEXT NOT NULL, marks TEXT, 
	PRIMARY KEY (day, game)
);
INSERT INTO "daily_deals" VALUES('2026-12-31','pyramid','Ah Jc 5h 6h 7s 8h 6d 6c 9d Kc 2d Ac 3s Ad 7d 2s 8d 4h 8c Qs 3d Qd 7h Jd 4d 2h 6s Qc 5d 7c 3c Kd Td Js 5s 4s Kh 9s 2c Tc As 8s 9c 3h 9h Jh 4c Ts 5c Th Qh Ks','{"bots":{"casual":{"score":24,"moves":73},"steady":{"score":28,"moves":72},"expert":{"score":28,"moves":78}},"fewest_moves":61}');
CREATE TABLE deal_pool (
	cards TEXT NOT NULL, 
	game TEXT NOT NULL, 
	grade TEXT NOT NULL, 
	PRIMARY KEY (cards)
);
CREATE TABLE gatherings (
	game TEXT NOT NULL, 
	table_code TEXT NOT NULL, 
	closes_at BIGINT NOT NULL, 
	PRIMARY KEY (game)
);
CREATE TABLE level_results (
	player_id TEXT NOT NULL, 
	level TEXT NOT NULL, 
	stars SMALLINT NOT NULL, 
	assisted BOOLEAN NOT NULL, 
	moves TEXT NOT NULL, 
	ended_at BIGINT NOT NULL, 
	PRIMARY KEY (player_id, level)
);
INSERT INTO "level_results" VALUES('5f28d1dc7cc967491a039c03b26ce0c6','1',3,0,'[["Kh","Kc","9h+4d","draw","draw","draw","draw","draw","draw","draw","draw","draw","6h+7d","8s+5c","Kd","draw","draw","draw","draw","5s+8d"]]',1798759475075);
INSERT INTO "level_results" VALUES('5f28d1dc7cc967491a039c03b26ce0c6','2',2,1,'[["4h+9s","7d+6h","8c+5d","draw","9c+4c","draw","draw","draw","Kd","draw","draw","draw","draw","draw","draw","draw","9d+4s","8d+5c","draw","draw","9h+4d","Js+2s","Ah+Qd","7s+6c","Jd+2h","As+Qc","3c+Td","6s+7h","Ts+3d","draw","draw","draw","draw","draw","draw","Ks","draw","draw","draw","2d+Jc"]]',1798759471106);
CREATE TABLE log (
	table_code TEXT NOT NULL, 
	seq INTEGER NOT NULL, 
	at BIGINT NOT NULL, 
	actor TEXT, 
	command_id TEXT NOT NULL, 
	format SMALLINT NOT NULL, 
	events TEXT NOT NULL, 
	PRIMARY KEY (table_code, seq)
)
 WITHOUT ROWID

;
INSERT INTO "log" VALUES('0ad52b5e4f1bc704b7f3416b',1,1798759455996,'solo','hYAB7I6qbLnB',4,'[{"type":"snapshot","kind":"solo","settings":{"rules":{"game":"pyramid","passes":3,"open_stock":false,"covered_partner":false,"clear_all":false,"draw":1,"face_down":false},"mode":"solo","time_limit":null,"deals":"any","rounds":0},"members":[{"id":"solo","status":"seated","colour":0,"bot":null,"wins":0,"points":0,"ms":0}],"host":"solo","locked":true,"hosts_away":[],"host_key":null,"chat_off":false},{"type":"round_dealt","number":1,"mode":"solo","rules":{"game":"pyramid","passes":3,"open_stock":false,"covered_partner":false,"clear_all":false,"draw":1,"face_down":false},"cards":"4c 5h 3s Td Kd 3d Kc Ah 8s 2d 3c Jc 4d 5s 6h 6d 7d Ks 8h 9c 9h Tc Qd 4s Qh Qs 7h 7c Ts 7s 8d 2h Jh 9s 9d 5c 5d As 3h 2s Qc 2c 4h 6c Ac Th Js Ad 6s Kh 8c Jd","deal_number":8,"ranked":false,"daily":null,"starts_at":1798759455996,"ends_at":null,"players":["solo"]},{"type":"shelved","set_aside":false}]');
INSERT INTO "log" VALUES('0ad52b5e4f1bc704b7f3416b',2,1798759456044,'solo','465d874f1b05',4,'[{"type":"moved","member":"solo","move":"draw","ms":0,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('0ad52b5e4f1bc704b7f3416b',3,1798759456141,NULL,'nv4XBChlAlBV',4,'[{"type":"shelved","set_aside":true}]');
INSERT INTO "log" VALUES('0ad52b5e4f1bc704b7f3416b',4,1798759456141,NULL,'bNYVFLfu10iu',4,'[{"type":"shelved","set_aside":true}]');
INSERT INTO "log" VALUES('39596b3003f510bc604f18e2',1,1798759455773,'solo','open',4,'[{"type":"snapshot","kind":"solo","settings":{"rules":{"game":"pharaoh","passes":1,"open_stock":false,"covered_partner":false,"clear_all":false,"draw":1,"face_down":false},"mode":"solo","time_limit":null,"deals":"any","rounds":0},"members":[{"id":"solo","status":"seated","colour":0,"bot":null,"wins":0,"points":0,"ms":0}],"host":"solo","locked":true,"hosts_away":[],"host_key":null,"chat_off":false},{"type":"round_dealt","number":1,"mode":"solo","rules":{"game":"pharaoh","passes":1,"open_stock":false,"covered_partner":false,"clear_all":false,"draw":1,"face_down":false},"cards":"5h 8h 8d 5c 4s Qc Ad Kh Ks Ah 2c 4h 9c 4d 7d 4c 9h Ac 5d 8c Jd Tc 6h 3d Qd As Jh 3h Ts Qs 6s Jc 3c 2h 9s 3s 7s Qh Kc 9d Th 5s 7h 8s Td 2s 6d Js Kd 7c 6c 2d","deal_number":137,"ranked":false,"daily":null,"starts_at":1798759455773,"ends_at":null,"players":["solo"]},{"type":"shelved","set_aside":false}]');
INSERT INTO "log" VALUES('39596b3003f510bc604f18e2',2,1798759455773,'solo','3fbb132ded44',4,'[{"type":"moved","member":"solo","move":"Tc+3d","ms":100,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('39596b3003f510bc604f18e2',3,1798759455773,'solo','69bfbd7e4f90',4,'[{"type":"moved","member":"solo","move":"3h+Ts","ms":200,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('39596b3003f510bc604f18e2',4,1798759455773,'solo','e397f94fbfed',4,'[{"type":"moved","member":"solo","move":"Qd+As","ms":300,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('39596b3003f510bc604f18e2',5,1798759455773,'solo','00dce3814193',4,'[{"type":"moved","member":"solo","move":"Jh+2h","ms":400,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('39596b3003f510bc604f18e2',6,1798759455773,'solo','738991102c01',4,'[{"type":"moved","member":"solo","move":"Ac+Qs","ms":500,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('39596b3003f510bc604f18e2',7,1798759455773,'solo','d011009cfdd7',4,'[{"type":"moved","member":"solo","move":"5d+8c","ms":600,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('39596b3003f510bc604f18e2',8,1798759455773,'solo','e027c55b2861',4,'[{"type":"moved","member":"solo","move":"4d+9s","ms":700,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('39596b3003f510bc604f18e2',9,1798759455773,'solo','1f5002887f48',4,'[{"type":"moved","member":"solo","move":"draw","ms":800,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('39596b3003f510bc604f18e2',10,1798759455773,'solo','6f1ff4c7516f',4,'[{"type":"moved","member":"solo","move":"draw","ms":900,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('39596b3003f510bc604f18e2',11,1798759455773,'solo','df916cca8a29',4,'[{"type":"moved","member":"solo","move":"6h+7s","ms":1000,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('39596b3003f510bc604f18e2',12,1798759455773,'solo','bf369635bdf1',4,'[{"type":"moved","member":"solo","move":"4c+9h","ms":1100,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('39596b3003f510bc604f18e2',13,1798759455773,'solo','ed08c65ae1d1',4,'[{"type":"moved","member":"solo","move":"2c+Jd","ms":1200,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('39596b3003f510bc604f18e2',14,1798759455773,'solo','6cda13fd319f',4,'[{"type":"moved","member":"solo","move":"4h+9c","ms":1300,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('39596b3003f510bc604f18e2',15,1798759455773,'solo','b22c6bb1b897',4,'[{"type":"moved","member":"solo","move":"Ks","ms":1400,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('39596b3003f510bc604f18e2',16,1798759455773,'solo','a5e03b1d6eaf',4,'[{"type":"moved","member":"solo","move":"Kh","ms":1500,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('39596b3003f510bc604f18e2',17,1798759455773,'solo','cf74187bf681',4,'[{"type":"moved","member":"solo","move":"7d+6s","ms":1600,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('39596b3003f510bc604f18e2',18,1798759455773,'solo','fcf37ecae058',4,'[{"type":"moved","member":"solo","move":"draw","ms":1700,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('39596b3003f510bc604f18e2',19,1798759455773,'solo','5628f5b12a5d',4,'[{"type":"moved","member":"solo","move":"Ah+Qh","ms":1800,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('39596b3003f510bc604f18e2',20,1798759455773,'solo','460869ee5e20',4,'[{"type":"moved","member":"solo","move":"Qc+Ad","ms":1900,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('39596b3003f510bc604f18e2',21,1798759455773,'solo','0f898cd0c7db',4,'[{"type":"moved","member":"solo","move":"draw","ms":2000,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('39596b3003f510bc604f18e2',22,1798759455773,'solo','b9922302f075',4,'[{"type":"moved","member":"solo","move":"Kc","ms":2100,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('39596b3003f510bc604f18e2',23,1798759455773,'solo','911d67688150',4,'[{"type":"moved","member":"solo","move":"draw","ms":2200,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('39596b3003f510bc604f18e2',24,1798759455773,'solo','afd82806a737',4,'[{"type":"moved","member":"solo","move":"4s+9d","ms":2300,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('39596b3003f510bc604f18e2',25,1798759455773,'solo','2d447d67586d',4,'[{"type":"moved","member":"solo","move":"8d+5c","ms":2400,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('39596b3003f510bc604f18e2',26,1798759455773,'solo','c53f0a61d5f2',4,'[{"type":"moved","member":"solo","move":"draw","ms":2500,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('39596b3003f510bc604f18e2',27,1798759455773,'solo','d4775453bc47',4,'[{"type":"moved","member":"solo","move":"3c+Th","ms":2600,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('39596b3003f510bc604f18e2',28,1798759455773,'solo','b62a4702b33d',4,'[{"type":"moved","member":"solo","move":"draw","ms":2700,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('39596b3003f510bc604f18e2',29,1798759455773,'solo','ff1ab3b9e560',4,'[{"type":"moved","member":"solo","move":"8h+5s","ms":2800,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('39596b3003f510bc604f18e2',30,1798759455773,'solo','f0d689fb6b98',4,'[{"type":"moved","member":"solo","move":"draw","ms":2900,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('39596b3003f510bc604f18e2',31,1798759455773,'solo','5faa409a946b',4,'[{"type":"moved","member":"solo","move":"draw","ms":3000,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('39596b3003f510bc604f18e2',32,1798759455773,'solo','938b3c9235a4',4,'[{"type":"moved","member":"solo","move":"5h+8s","ms":3100,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('4wfv-64jp-bfck',1,1798759471866,NULL,'DdzX08uqdkwS',4,'[{"type":"snapshot","kind":"friends","settings":{"rules":{"game":"pyramid","passes":3,"open_stock":false,"covered_partner":false,"clear_all":false,"draw":1,"face_down":false},"mode":"race","time_limit":300,"deals":"any","rounds":0},"members":[],"host":null,"locked":false,"hosts_away":["cZervhs1.8a133c6558488b7a"],"host_key":null,"chat_off":false}]');
INSERT INTO "log" VALUES('4wfv-64jp-bfck',2,1798759471896,'cZervhs1.8a133c6558488b7a','186b006aa62b',4,'[{"type":"placed","member":"cZervhs1.8a133c6558488b7a","status":"seated","colour":0,"bot":null},{"type":"host_passed","member":"cZervhs1.8a133c6558488b7a","hosts_away":[]}]');
INSERT INTO "log" VALUES('4wfv-64jp-bfck',3,1798759471928,'B5sWZ2Og','c36601a8d1c6',4,'[{"type":"placed","member":"B5sWZ2Og","status":"seated","colour":1,"bot":null}]');
INSERT INTO "log" VALUES('4wfv-64jp-bfck',4,1798759471948,'cZervhs1.8a133c6558488b7a','431c9c2bbe55',4,'[{"type":"snapshot","kind":"friends","settings":{"rules":{"game":"pyramid","passes":3,"open_stock":false,"covered_partner":false,"clear_all":false,"draw":1,"face_down":false},"mode":"race","time_limit":300,"deals":"any","rounds":0},"members":[{"id":"cZervhs1.8a133c6558488b7a","status":"seated","colour":0,"bot":null,"wins":0,"points":0,"ms":0},{"id":"B5sWZ2Og","status":"seated","colour":1,"bot":null,"wins":0,"points":0,"ms":0}],"host":"cZervhs1.8a133c6558488b7a","locked":false,"hosts_away":[],"host_key":null,"chat_off":false},{"type":"round_dealt","number":1,"mode":"race","rules":{"game":"pyramid","passes":3,"open_stock":false,"covered_partner":false,"clear_all":false,"draw":1,"face_down":false},"cards":"5c 6d 6s 8h Ad 5d Jh 5h 7s 4d Ac 8c Jd Qs 7c Qh Js 2d 9h 2s 7h Ts 3c 2h Ks 4c 3d 8d Jc 9s Qd Qc 8s 4s 5s 3h Tc Th 2c Kd Kh 9d 4h 6c 3s As Td Kc Ah 7d 9c 6h","deal_number":null,"ranked":true,"daily":null,"starts_at":1798759474948,"ends_at":1798759774948,"players":["cZervhs1.8a133c6558488b7a","B5sWZ2Og"]}]');
INSERT INTO "log" VALUES('4wfv-64jp-bfck',5,1798759474969,NULL,'d8rxUrYtZ2gw',4,'[{"type":"play_began"}]');
INSERT INTO "log" VALUES('4wfv-64jp-bfck',6,1798759474992,'cZervhs1.8a133c6558488b7a','5ec670e2e8d9',4,'[{"type":"said","member":"cZervhs1.8a133c6558488b7a"}]');
INSERT INTO "log" VALUES('4wfv-64jp-bfck',7,1798759475000,'cZervhs1.8a133c6558488b7a','0109ac2cf8a4',4,'[{"type":"moved","member":"cZervhs1.8a133c6558488b7a","move":"draw","ms":52,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('4wfv-64jp-bfck',8,1798759475004,'cZervhs1.8a133c6558488b7a','01338e773f24',4,'[{"type":"board_ended","member":"cZervhs1.8a133c6558488b7a","state":"gave_up","ms":56}]');
INSERT INTO "log" VALUES('4wfv-64jp-bfck',9,1798759475015,'B5sWZ2Og','f4e7511d7273',4,'[{"type":"said","member":"B5sWZ2Og"}]');
INSERT INTO "log" VALUES('4wfv-64jp-bfck',10,1798759475019,'B5sWZ2Og','f218c4068176',4,'[{"type":"moved","member":"B5sWZ2Og","move":"draw","ms":71,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('4wfv-64jp-bfck',11,1798759475023,'B5sWZ2Og','f0254824ad1e',4,'[{"type":"board_ended","member":"B5sWZ2Og","state":"gave_up","ms":75},{"type":"round_ended","winners":[]}]');
INSERT INTO "log" VALUES('75619fdf3efa940084c60ceb',1,1798759404106,'solo','open',4,'[{"type":"snapshot","kind":"solo","settings":{"rules":{"game":"pyramid","passes":3,"open_stock":false,"covered_partner":false,"clear_all":false,"draw":1,"face_down":false},"mode":"solo","time_limit":null,"deals":"any","rounds":0},"members":[{"id":"solo","status":"seated","colour":0,"bot":null,"wins":0,"points":0,"ms":0}],"host":"solo","locked":true,"hosts_away":[],"host_key":null,"chat_off":false},{"type":"round_dealt","number":1,"mode":"solo","rules":{"game":"pyramid","passes":3,"open_stock":false,"covered_partner":false,"clear_all":false,"draw":1,"face_down":false},"cards":"Qd Qc Kc 3c 4c 2c Kd 5c 4d Jd Js 6h Qs 6d 2d 9c Td Jc 8c 6c 8s 4s 5d Qh 7s 9d Ks 7c 6s 4h Ac 8h Ah 9s Tc 2s 3s Ts 9h 2h 3h Ad 7h 3d 5h 8d Kh 7d As 5s Th Jh","deal_number":2,"ranked":false,"daily":null,"starts_at":1798759404106,"ends_at":null,"players":["solo"]},{"type":"board_of_run","terms":{"level":null,"deals":[],"allowance":3,"goal":null,"par":null},"first_deal":2,"earlier":{"boards":0,"points":0,"taken":0,"moves":0,"dealt":0},"ms":0,"assisted":false},{"type":"shelved","set_aside":false}]');
INSERT INTO "log" VALUES('75619fdf3efa940084c60ceb',2,1798759404106,'solo','1867db2a2c5c',4,'[{"type":"moved","member":"solo","move":"4s+9d","ms":0,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('75619fdf3efa940084c60ceb',3,1798759405106,'solo','033c41fc2b88',4,'[{"type":"moved","member":"solo","move":"Ks","ms":1000,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('75619fdf3efa940084c60ceb',4,1798759406106,'solo','f276e01f8d5f',4,'[{"type":"moved","member":"solo","move":"draw","ms":2000,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('75619fdf3efa940084c60ceb',5,1798759407106,'solo','6b08f82fec05',4,'[{"type":"moved","member":"solo","move":"6c+7s","ms":3000,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('75619fdf3efa940084c60ceb',6,1798759408106,'solo','d96d7c1d1962',4,'[{"type":"moved","member":"solo","move":"7c+6s","ms":4000,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('75619fdf3efa940084c60ceb',7,1798759409106,'solo','e9a838dddca1',4,'[{"type":"moved","member":"solo","move":"8s+5d","ms":5000,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('75619fdf3efa940084c60ceb',8,1798759410106,'solo','c55801b398b1',4,'[{"type":"moved","member":"solo","move":"draw","ms":6000,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('75619fdf3efa940084c60ceb',9,1798759411106,'solo','e68c7446e6f2',4,'[{"type":"moved","member":"solo","move":"9c+4h","ms":7000,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('75619fdf3efa940084c60ceb',10,1798759412106,'solo','731d7320f62a',4,'[{"type":"moved","member":"solo","move":"draw","ms":8000,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('75619fdf3efa940084c60ceb',11,1798759413106,'solo','6502e156edbc',4,'[{"type":"moved","member":"solo","move":"Qh+Ac","ms":9000,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('75619fdf3efa940084c60ceb',12,1798759414106,'solo','7b380fa60a58',4,'[{"type":"moved","member":"solo","move":"2d+Jc","ms":10000,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('75619fdf3efa940084c60ceb',13,1798759415106,'solo','5baa406e66c2',4,'[{"type":"moved","member":"solo","move":"draw","ms":11000,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('75619fdf3efa940084c60ceb',14,1798759416106,'solo','ea0ad112932e',4,'[{"type":"moved","member":"solo","move":"draw","ms":12000,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('75619fdf3efa940084c60ceb',15,1798759417106,'solo','0c7dd686f87b',4,'[{"type":"moved","member":"solo","move":"draw","ms":13000,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('75619fdf3efa940084c60ceb',16,1798759418106,'solo','0b254ae88405',4,'[{"type":"moved","member":"solo","move":"draw","ms":14000,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('75619fdf3efa940084c60ceb',17,1798759419106,'solo','552b1899c222',4,'[{"type":"moved","member":"solo","move":"draw","ms":15000,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('75619fdf3efa940084c60ceb',18,1798759420106,'solo','979bd8a53458',4,'[{"type":"moved","member":"solo","move":"draw","ms":16000,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('75619fdf3efa940084c60ceb',19,1798759421106,'solo','95672dd0a257',4,'[{"type":"moved","member":"solo","move":"Td+3s","ms":17000,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('75619fdf3efa940084c60ceb',20,1798759422106,'solo','64353b42843d',4,'[{"type":"moved","member":"solo","move":"Js+2s","ms":18000,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('75619fdf3efa940084c60ceb',21,1798759423106,'solo','1abcef0ff9e1',4,'[{"type":"moved","member":"solo","move":"draw","ms":19000,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('75619fdf3efa940084c60ceb',22,1798759424106,'solo','a357a01bde1c',4,'[{"type":"moved","member":"solo","move":"draw","ms":20000,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('75619fdf3efa940084c60ceb',23,1798759425106,'solo','67949c573701',4,'[{"type":"moved","member":"solo","move":"draw","ms":21000,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('75619fdf3efa940084c60ceb',24,1798759426106,'solo','1797f07066aa',4,'[{"type":"moved","member":"solo","move":"draw","ms":22000,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('75619fdf3efa940084c60ceb',25,1798759427106,'solo','31ad63735965',4,'[{"type":"moved","member":"solo","move":"draw","ms":23000,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('75619fdf3efa940084c60ceb',26,1798759428106,'solo','5e9874a7d188',4,'[{"type":"moved","member":"solo","move":"draw","ms":24000,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('75619fdf3efa940084c60ceb',27,1798759429106,'solo','60656a3726f7',4,'[{"type":"moved","member":"solo","move":"6h+7h","ms":25000,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('75619fdf3efa940084c60ceb',28,1798759430106,'solo','b1eef96bd9f5',4,'[{"type":"moved","member":"solo","move":"Kd","ms":26000,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('75619fdf3efa940084c60ceb',29,1798759431106,'solo','47ee06585a78',4,'[{"type":"moved","member":"solo","move":"draw","ms":27000,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('75619fdf3efa940084c60ceb',30,1798759432106,'solo','e8b94758bd91',4,'[{"type":"moved","member":"solo","move":"draw","ms":28000,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('75619fdf3efa940084c60ceb',31,1798759433106,'solo','85efb289262c',4,'[{"type":"moved","member":"solo","move":"8c+5h","ms":29000,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('75619fdf3efa940084c60ceb',32,1798759434106,'solo','c03d58ac4d4e',4,'[{"type":"moved","member":"solo","move":"draw","ms":30000,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('75619fdf3efa940084c60ceb',33,1798759435106,'solo','ef4c542f2989',4,'[{"type":"moved","member":"solo","move":"draw","ms":31000,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('75619fdf3efa940084c60ceb',34,1798759436106,'solo','5487c3aa269e',4,'[{"type":"moved","member":"solo","move":"Kh","ms":32000,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('75619fdf3efa940084c60ceb',35,1798759437106,'solo','1baca6f13f87',4,'[{"type":"moved","member":"solo","move":"draw","ms":33000,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('75619fdf3efa940084c60ceb',36,1798759438106,'solo','62e52f0a7d7f',4,'[{"type":"moved","member":"solo","move":"6d+7d","ms":34000,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('75619fdf3efa940084c60ceb',37,1798759439106,'solo','0054d411ed7e',4,'[{"type":"moved","member":"solo","move":"draw","ms":35000,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('75619fdf3efa940084c60ceb',38,1798759440106,'solo','12f67b2cf802',4,'[{"type":"moved","member":"solo","move":"Qs+As","ms":36000,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('75619fdf3efa940084c60ceb',39,1798759441106,'solo','92e86e557850',4,'[{"type":"moved","member":"solo","move":"5c+8d","ms":37000,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('75619fdf3efa940084c60ceb',40,1798759442106,'solo','c4f5a9e3e42c',4,'[{"type":"moved","member":"solo","move":"draw","ms":38000,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('75619fdf3efa940084c60ceb',41,1798759443106,'solo','44d79999b9d9',4,'[{"type":"moved","member":"solo","move":"draw","ms":39000,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('75619fdf3efa940084c60ceb',42,1798759444106,'solo','8fb6edb898c5',4,'[{"type":"moved","member":"solo","move":"3c+Th","ms":40000,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('75619fdf3efa940084c60ceb',43,1798759445106,'solo','a45e3f52473c',4,'[{"type":"moved","member":"solo","move":"draw","ms":41000,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('75619fdf3efa940084c60ceb',44,1798759446106,'solo','fbb38801dd4f',4,'[{"type":"moved","member":"solo","move":"redeal","ms":42000,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('75619fdf3efa940084c60ceb',45,1798759447106,'solo','bd98c9c5d94c',4,'[{"type":"moved","member":"solo","move":"draw","ms":43000,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('75619fdf3efa940084c60ceb',46,1798759448106,'solo','f52d9df80e7c',4,'[{"type":"moved","member":"solo","move":"draw","ms":44000,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('75619fdf3efa940084c60ceb',47,1798759449106,'solo','bd1f3b2029ed',4,'[{"type":"moved","member":"solo","move":"draw","ms":45000,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('75619fdf3efa940084c60ceb',48,1798759450106,'solo','946a759e5d76',4,'[{"type":"moved","member":"solo","move":"4d+9s","ms":46000,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('75619fdf3efa940084c60ceb',49,1798759451106,'solo','ceb0cb060c5e',4,'[{"type":"moved","member":"solo","move":"draw","ms":47000,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('75619fdf3efa940084c60ceb',50,1798759452106,'solo','2b6be5fae1da',4,'[{"type":"moved","member":"solo","move":"draw","ms":48000,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('75619fdf3efa940084c60ceb',51,1798759453106,'solo','5483b461ff03',4,'[{"type":"moved","member":"solo","move":"draw","ms":49000,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('75619fdf3efa940084c60ceb',52,1798759454106,'solo','946f05883658',4,'[{"type":"moved","member":"solo","move":"4c+9h","ms":50000,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('75619fdf3efa940084c60ceb',53,1798759455106,'solo','2cac6c9879dc',4,'[{"type":"moved","member":"solo","move":"draw","ms":51000,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('75619fdf3efa940084c60ceb',54,1798759456106,'solo','0f7352da6c37',4,'[{"type":"moved","member":"solo","move":"Jd+2h","ms":52000,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('75619fdf3efa940084c60ceb',55,1798759457106,'solo','a5c28c9fc3a7',4,'[{"type":"moved","member":"solo","move":"draw","ms":53000,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('75619fdf3efa940084c60ceb',56,1798759458106,'solo','dd1470574c84',4,'[{"type":"moved","member":"solo","move":"draw","ms":54000,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('75619fdf3efa940084c60ceb',57,1798759459106,'solo','c5db2669e72d',4,'[{"type":"moved","member":"solo","move":"Qc+Ad","ms":55000,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('75619fdf3efa940084c60ceb',58,1798759460106,'solo','38a5290e022b',4,'[{"type":"moved","member":"solo","move":"draw","ms":56000,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('75619fdf3efa940084c60ceb',59,1798759461106,'solo','eb1d0abaebfd',4,'[{"type":"moved","member":"solo","move":"draw","ms":57000,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('75619fdf3efa940084c60ceb',60,1798759462106,'solo','a6bfdff077cc',4,'[{"type":"moved","member":"solo","move":"draw","ms":58000,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('75619fdf3efa940084c60ceb',61,1798759463106,'solo','3e9a7d061706',4,'[{"type":"moved","member":"solo","move":"2c+Jh","ms":59000,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('75619fdf3efa940084c60ceb',62,1798759464106,'solo','58fbc4e4ed3f',4,'[{"type":"moved","member":"solo","move":"Kc","ms":60000,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('75619fdf3efa940084c60ceb',63,1798759465106,'solo','934843fcf2f6',4,'[{"type":"moved","member":"solo","move":"redeal","ms":61000,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('75619fdf3efa940084c60ceb',64,1798759466106,'solo','23ddbd6ed892',4,'[{"type":"moved","member":"solo","move":"draw","ms":62000,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('75619fdf3efa940084c60ceb',65,1798759467106,'solo','987af5623410',4,'[{"type":"moved","member":"solo","move":"draw","ms":63000,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('75619fdf3efa940084c60ceb',66,1798759468106,'solo','44a417460504',4,'[{"type":"moved","member":"solo","move":"Qd+Ah","ms":64000,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('75619fdf3efa940084c60ceb',67,1798759469106,'solo','1f93dff6e558',4,'[{"type":"snapshot","kind":"solo","settings":{"rules":{"game":"pyramid","passes":3,"open_stock":false,"covered_partner":false,"clear_all":false,"draw":1,"face_down":false},"mode":"solo","time_limit":null,"deals":"any","rounds":0},"members":[{"id":"solo","status":"seated","colour":0,"bot":null,"wins":0,"points":0,"ms":0}],"host":"solo","locked":true,"hosts_away":[],"host_key":null,"chat_off":false},{"type":"round_dealt","number":2,"mode":"solo","rules":{"game":"pyramid","passes":3,"open_stock":false,"covered_partner":false,"clear_all":false,"draw":1,"face_down":false},"cards":"Qd Qc Kc 3c 4c 2c Kd 5c 4d Jd Js 6h Qs 6d 2d 9c Td Jc 8c 6c 8s 4s 5d Qh 7s 9d Ks 7c 6s 4h Ac 8h Ah 9s Tc 2s 3s Ts 9h 2h 3h Ad 7h 3d 5h 8d Kh 7d As 5s Th Jh","deal_number":2,"ranked":false,"daily":null,"starts_at":1798759404106,"ends_at":null,"players":["solo"]},{"type":"board_of_run","terms":{"level":null,"deals":[],"allowance":3,"goal":null,"par":null},"first_deal":2,"earlier":{"boards":1,"points":1275,"taken":0,"moves":65,"dealt":1},"ms":65000,"assisted":false}]');
INSERT INTO "log" VALUES('75619fdf3efa940084c60ceb',68,1798759470106,'solo','aa82e14373ed',4,'[{"type":"moved","member":"solo","move":"draw","ms":66000,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('75619fdf3efa940084c60ceb',69,1798759471106,'solo','2b0cbc787105',4,'[{"type":"run_ended","member":"solo","ms":67000}]');
INSERT INTO "log" VALUES('843094fe7ae5e8fdd3648af5',1,1798759475221,'solo','RZjEX9pkyhhS',4,'[{"type":"snapshot","kind":"solo","settings":{"rules":{"game":"giza","passes":1,"open_stock":false,"covered_partner":false,"clear_all":true,"draw":1,"face_down":false},"mode":"solo","time_limit":null,"deals":"any","rounds":0},"members":[{"id":"solo","status":"seated","colour":0,"bot":null,"wins":0,"points":0,"ms":0}],"host":"solo","locked":true,"hosts_away":[],"host_key":null,"chat_off":false},{"type":"round_dealt","number":1,"mode":"solo","rules":{"game":"giza","passes":1,"open_stock":false,"covered_partner":false,"clear_all":true,"draw":1,"face_down":false},"cards":"Ks Qc 3d Js 5d Kd 6s 3s 2c Ac Kh 8c Ah 9d 6c 5c 6d Ts Qs 4d 4h 2s Qh 7s 9s 5s As 8h 8d 4c 5h 3c Tc Th 7c 3h 7h 2h Jh Td Jc Qd Kc 2d 8s 6h 9h Jd 9c 7d 4s Ad","deal_number":4,"ranked":false,"daily":null,"starts_at":1798759475221,"ends_at":null,"players":["solo"]},{"type":"shelved","set_aside":false}]');
INSERT INTO "log" VALUES('843094fe7ae5e8fdd3648af5',2,1798759475263,'solo','02e106ddfd3a',4,'[{"type":"moved","member":"solo","move":"7s+6h","ms":0,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('843094fe7ae5e8fdd3648af5',3,1798759475270,'solo','a900e6da5a5f',4,'[{"type":"moved","member":"solo","move":"2s+Jd","ms":0,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('843094fe7ae5e8fdd3648af5',4,1798759475273,'solo','5856e7776f92',4,'[{"type":"moved","member":"solo","move":"9h+4s","ms":0,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('843094fe7ae5e8fdd3648af5',5,1798759475275,'solo','a6659a40d4bf',4,'[{"type":"undone","member":"solo","moves":1,"ms":0}]');
INSERT INTO "log" VALUES('bb79cf50c7beb9b6992033c8',1,1798759431106,'solo','open',4,'[{"type":"snapshot","kind":"solo","settings":{"rules":{"game":"pyramid","passes":3,"open_stock":false,"covered_partner":false,"clear_all":false,"draw":1,"face_down":false},"mode":"solo","time_limit":null,"deals":"any","rounds":0},"members":[{"id":"solo","status":"seated","colour":0,"bot":null,"wins":0,"points":0,"ms":0}],"host":"solo","locked":true,"hosts_away":[],"host_key":null,"chat_off":false},{"type":"round_dealt","number":1,"mode":"solo","rules":{"game":"pyramid","passes":3,"open_stock":false,"covered_partner":false,"clear_all":false,"draw":1,"face_down":false},"cards":"Kh Jh 8h 5h Ts 7c 2d Jd 3c 6s As 7s Js 8d 2h Ah Qd 9h 9d 9c 8c 5c 2s 4h 5d 7d 9s 6h 4c 2c 6d Kd Qs Tc 3d 7h Td Qc 4s 6c 4d 3h 3s Ac Qh 8s Ks Ad Th Jc 5s Kc","deal_number":1819850096,"ranked":false,"daily":null,"starts_at":1798759431106,"ends_at":null,"players":["solo"]},{"type":"board_of_run","terms":{"level":2,"deals":[1819850096],"allowance":1,"goal":{"kind":"rank","need":3,"rank":"J"},"par":44},"first_deal":1819850096,"earlier":{"boards":0,"points":0,"taken":0,"moves":0,"dealt":0},"ms":0,"assisted":false},{"type":"shelved","set_aside":false}]');
INSERT INTO "log" VALUES('bb79cf50c7beb9b6992033c8',2,1798759431106,'solo','0e450f2f598c',4,'[{"type":"solution_seen","member":"solo"}]');
INSERT INTO "log" VALUES('bb79cf50c7beb9b6992033c8',3,1798759432106,'solo','59195938acf3',4,'[{"type":"moved","member":"solo","move":"4h+9s","ms":1000,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('bb79cf50c7beb9b6992033c8',4,1798759433106,'solo','57a44ca430d0',4,'[{"type":"moved","member":"solo","move":"7d+6h","ms":2000,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('bb79cf50c7beb9b6992033c8',5,1798759434106,'solo','3e61f03d3230',4,'[{"type":"moved","member":"solo","move":"8c+5d","ms":3000,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('bb79cf50c7beb9b6992033c8',6,1798759435106,'solo','2cd555dc68cc',4,'[{"type":"moved","member":"solo","move":"draw","ms":4000,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('bb79cf50c7beb9b6992033c8',7,1798759436106,'solo','a2d9258297bd',4,'[{"type":"moved","member":"solo","move":"9c+4c","ms":5000,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('bb79cf50c7beb9b6992033c8',8,1798759437106,'solo','34a3ace8fc7d',4,'[{"type":"moved","member":"solo","move":"draw","ms":6000,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('bb79cf50c7beb9b6992033c8',9,1798759438106,'solo','53f306f46fdc',4,'[{"type":"moved","member":"solo","move":"draw","ms":7000,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('bb79cf50c7beb9b6992033c8',10,1798759439106,'solo','9e0896dab49d',4,'[{"type":"moved","member":"solo","move":"draw","ms":8000,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('bb79cf50c7beb9b6992033c8',11,1798759440106,'solo','ab3e7bf6b974',4,'[{"type":"moved","member":"solo","move":"Kd","ms":9000,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('bb79cf50c7beb9b6992033c8',12,1798759441106,'solo','db4d5213b484',4,'[{"type":"moved","member":"solo","move":"draw","ms":10000,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('bb79cf50c7beb9b6992033c8',13,1798759442106,'solo','c49f6c330dc7',4,'[{"type":"moved","member":"solo","move":"draw","ms":11000,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('bb79cf50c7beb9b6992033c8',14,1798759443106,'solo','be1f97715647',4,'[{"type":"moved","member":"solo","move":"draw","ms":12000,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('bb79cf50c7beb9b6992033c8',15,1798759444106,'solo','ff8750e68960',4,'[{"type":"moved","member":"solo","move":"draw","ms":13000,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('bb79cf50c7beb9b6992033c8',16,1798759445106,'solo','4acdce6c8b68',4,'[{"type":"moved","member":"solo","move":"draw","ms":14000,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('bb79cf50c7beb9b6992033c8',17,1798759446106,'solo','96a51a34cc06',4,'[{"type":"moved","member":"solo","move":"draw","ms":15000,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('bb79cf50c7beb9b6992033c8',18,1798759447106,'solo','1be02fdafb9e',4,'[{"type":"moved","member":"solo","move":"draw","ms":16000,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('bb79cf50c7beb9b6992033c8',19,1798759448106,'solo','0e715c146efc',4,'[{"type":"moved","member":"solo","move":"9d+4s","ms":17000,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('bb79cf50c7beb9b6992033c8',20,1798759449106,'solo','a33fc23d63b3',4,'[{"type":"moved","member":"solo","move":"8d+5c","ms":18000,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('bb79cf50c7beb9b6992033c8',21,1798759450106,'solo','96e3579d0d0a',4,'[{"type":"moved","member":"solo","move":"draw","ms":19000,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('bb79cf50c7beb9b6992033c8',22,1798759451106,'solo','fd76a387256c',4,'[{"type":"moved","member":"solo","move":"draw","ms":20000,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('bb79cf50c7beb9b6992033c8',23,1798759452106,'solo','8a94a45fcb9d',4,'[{"type":"moved","member":"solo","move":"9h+4d","ms":21000,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('bb79cf50c7beb9b6992033c8',24,1798759453106,'solo','660da9f36a06',4,'[{"type":"moved","member":"solo","move":"Js+2s","ms":22000,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('bb79cf50c7beb9b6992033c8',25,1798759454106,'solo','e7de9ee05f05',4,'[{"type":"moved","member":"solo","move":"Ah+Qd","ms":23000,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('bb79cf50c7beb9b6992033c8',26,1798759455106,'solo','f5aac79b394a',4,'[{"type":"moved","member":"solo","move":"7s+6c","ms":24000,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('bb79cf50c7beb9b6992033c8',27,1798759456106,'solo','7c6858e6a37a',4,'[{"type":"moved","member":"solo","move":"Jd+2h","ms":25000,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('bb79cf50c7beb9b6992033c8',28,1798759457106,'solo','b352d4d395e8',4,'[{"type":"moved","member":"solo","move":"As+Qc","ms":26000,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('bb79cf50c7beb9b6992033c8',29,1798759458106,'solo','49045fc1cb57',4,'[{"type":"moved","member":"solo","move":"3c+Td","ms":27000,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('bb79cf50c7beb9b6992033c8',30,1798759459106,'solo','a07e9e1d8d37',4,'[{"type":"moved","member":"solo","move":"6s+7h","ms":28000,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('bb79cf50c7beb9b6992033c8',31,1798759460106,'solo','e0c34a00b8a6',4,'[{"type":"moved","member":"solo","move":"Ts+3d","ms":29000,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('bb79cf50c7beb9b6992033c8',32,1798759461106,'solo','35cdbac00461',4,'[{"type":"moved","member":"solo","move":"draw","ms":30000,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('bb79cf50c7beb9b6992033c8',33,1798759462106,'solo','c8f769d0458d',4,'[{"type":"moved","member":"solo","move":"draw","ms":31000,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('bb79cf50c7beb9b6992033c8',34,1798759463106,'solo','9c07e26b87d7',4,'[{"type":"moved","member":"solo","move":"draw","ms":32000,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('bb79cf50c7beb9b6992033c8',35,1798759464106,'solo','401298387621',4,'[{"type":"moved","member":"solo","move":"draw","ms":33000,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('bb79cf50c7beb9b6992033c8',36,1798759465106,'solo','f7ff3335844f',4,'[{"type":"moved","member":"solo","move":"draw","ms":34000,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('bb79cf50c7beb9b6992033c8',37,1798759466106,'solo','896dd02053d0',4,'[{"type":"moved","member":"solo","move":"draw","ms":35000,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('bb79cf50c7beb9b6992033c8',38,1798759467106,'solo','3b81dc99356b',4,'[{"type":"moved","member":"solo","move":"Ks","ms":36000,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('bb79cf50c7beb9b6992033c8',39,1798759468106,'solo','35b02e3f72d9',4,'[{"type":"moved","member":"solo","move":"draw","ms":37000,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('bb79cf50c7beb9b6992033c8',40,1798759469106,'solo','2c5a6a070dff',4,'[{"type":"moved","member":"solo","move":"draw","ms":38000,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('bb79cf50c7beb9b6992033c8',41,1798759470106,'solo','cf10be674f39',4,'[{"type":"moved","member":"solo","move":"draw","ms":39000,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('bb79cf50c7beb9b6992033c8',42,1798759471106,'solo','9da6be0eb8f9',4,'[{"type":"moved","member":"solo","move":"2d+Jc","ms":40000,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('bde7383c55f48fdf6bb07102',1,1798759455955,'solo','open',4,'[{"type":"snapshot","kind":"solo","settings":{"rules":{"game":"pyramid","passes":2,"open_stock":false,"covered_partner":false,"clear_all":false,"draw":1,"face_down":false},"mode":"solo","time_limit":null,"deals":"any","rounds":0},"members":[{"id":"solo","status":"seated","colour":0,"bot":null,"wins":0,"points":0,"ms":0}],"host":"solo","locked":true,"hosts_away":[],"host_key":null,"chat_off":false},{"type":"round_dealt","number":1,"mode":"solo","rules":{"game":"pyramid","passes":2,"open_stock":false,"covered_partner":false,"clear_all":false,"draw":1,"face_down":false},"cards":"3d 8s 4s 9d 5d 8h 6h 2c 2s 2d Qh Td Ah Qs 9h Tc 7s Qc Ts Kc 6c Ks Kd 5h 9c Qd Jh 5c Jc Ad 7h As 4h 8c Jd 8d 9s 7c Th 3h Kh 4c 3s 2h 4d 3c 6d 7d Js Ac 6s 5s","deal_number":7,"ranked":false,"daily":null,"starts_at":1798759455955,"ends_at":null,"players":["solo"]},{"type":"shelved","set_aside":false}]');
INSERT INTO "log" VALUES('bde7383c55f48fdf6bb07102',2,1798759455955,'solo','6fc2b3af978a',4,'[{"type":"moved","member":"solo","move":"draw","ms":100,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('bde7383c55f48fdf6bb07102',3,1798759455975,'solo','f64b0c0ef36a',4,'[{"type":"board_ended","member":"solo","state":"gave_up","ms":200}]');
INSERT INTO "log" VALUES('bde7383c55f48fdf6bb07102',4,1798759456007,NULL,'0Ifc0Qd0UQnW',4,'[{"type":"shelved","set_aside":true}]');
INSERT INTO "log" VALUES('bde7383c55f48fdf6bb07102',5,1798759456007,NULL,'69sUWG4t4-ui',4,'[{"type":"shelved","set_aside":true}]');
INSERT INTO "log" VALUES('c78fe165c8ecea183481ca88',1,1798759456128,'solo','mY8eE7KqZB38',4,'[{"type":"snapshot","kind":"solo","settings":{"rules":{"game":"pyramid","passes":3,"open_stock":false,"covered_partner":false,"clear_all":false,"draw":1,"face_down":false},"mode":"solo","time_limit":null,"deals":"any","rounds":0},"members":[{"id":"solo","status":"seated","colour":0,"bot":null,"wins":0,"points":0,"ms":0}],"host":"solo","locked":true,"hosts_away":[],"host_key":null,"chat_off":false},{"type":"round_dealt","number":1,"mode":"solo","rules":{"game":"pyramid","passes":3,"open_stock":false,"covered_partner":false,"clear_all":false,"draw":1,"face_down":false},"cards":"5c 8s 7d 2d 6h 9h 6d Ac Jh 2h 8c Ah 7c 8h 6s Qd 4s 7s Kd Jd As Ad 2s 4c Ts 3h Qc 9d 4h Qh 5h Ks 6c 3s Th 5d 5s Tc Td 9c 9s 3c Kh Kc 2c 3d Jc 8d Qs Js 4d 7h","deal_number":9,"ranked":false,"daily":null,"starts_at":1798759456128,"ends_at":null,"players":["solo"]},{"type":"shelved","set_aside":false}]');
INSERT INTO "log" VALUES('c78fe165c8ecea183481ca88',2,1798759456186,'solo','1aa3410a93e0',4,'[{"type":"moved","member":"solo","move":"draw","ms":0,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('e9f4fc243bd1428bc27f34b3',1,1798759403106,'solo','open',4,'[{"type":"snapshot","kind":"solo","settings":{"rules":{"game":"pyramid","passes":3,"open_stock":false,"covered_partner":false,"clear_all":false,"draw":1,"face_down":false},"mode":"solo","time_limit":null,"deals":"any","rounds":0},"members":[{"id":"solo","status":"seated","colour":0,"bot":null,"wins":0,"points":0,"ms":0}],"host":"solo","locked":true,"hosts_away":[],"host_key":null,"chat_off":false},{"type":"round_dealt","number":1,"mode":"solo","rules":{"game":"pyramid","passes":3,"open_stock":false,"covered_partner":false,"clear_all":false,"draw":1,"face_down":false},"cards":"Qd Qc Kc 3c 4c 2c Kd 5c 4d Jd Js 6h Qs 6d 2d 9c Td Jc 8c 6c 8s 4s 5d Qh 7s 9d Ks 7c 6s 4h Ac 8h Ah 9s Tc 2s 3s Ts 9h 2h 3h Ad 7h 3d 5h 8d Kh 7d As 5s Th Jh","deal_number":2,"ranked":false,"daily":null,"starts_at":1798759403106,"ends_at":null,"players":["solo"]},{"type":"board_of_run","terms":{"level":null,"deals":[],"allowance":3,"goal":null,"par":null},"first_deal":2,"earlier":{"boards":0,"points":0,"taken":0,"moves":0,"dealt":0},"ms":0,"assisted":false},{"type":"shelved","set_aside":false}]');
INSERT INTO "log" VALUES('e9f4fc243bd1428bc27f34b3',2,1798759403106,'solo','140fd370a552',4,'[{"type":"moved","member":"solo","move":"4s+9d","ms":0,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('e9f4fc243bd1428bc27f34b3',3,1798759404106,'solo','36b5c1038370',4,'[{"type":"moved","member":"solo","move":"Ks","ms":1000,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('e9f4fc243bd1428bc27f34b3',4,1798759405106,'solo','6f93fefc90e9',4,'[{"type":"moved","member":"solo","move":"draw","ms":2000,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('e9f4fc243bd1428bc27f34b3',5,1798759406106,'solo','8fbe916955b7',4,'[{"type":"moved","member":"solo","move":"6c+7s","ms":3000,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('e9f4fc243bd1428bc27f34b3',6,1798759407106,'solo','123581092ba0',4,'[{"type":"moved","member":"solo","move":"7c+6s","ms":4000,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('e9f4fc243bd1428bc27f34b3',7,1798759408106,'solo','74019df99374',4,'[{"type":"moved","member":"solo","move":"8s+5d","ms":5000,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('e9f4fc243bd1428bc27f34b3',8,1798759409106,'solo','0bb95c8b0113',4,'[{"type":"moved","member":"solo","move":"draw","ms":6000,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('e9f4fc243bd1428bc27f34b3',9,1798759410106,'solo','eb77c5566a4f',4,'[{"type":"moved","member":"solo","move":"9c+4h","ms":7000,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('e9f4fc243bd1428bc27f34b3',10,1798759411106,'solo','0252735588ce',4,'[{"type":"moved","member":"solo","move":"draw","ms":8000,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('e9f4fc243bd1428bc27f34b3',11,1798759412106,'solo','7de83b985276',4,'[{"type":"moved","member":"solo","move":"Qh+Ac","ms":9000,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('e9f4fc243bd1428bc27f34b3',12,1798759413106,'solo','dfd2533ff810',4,'[{"type":"moved","member":"solo","move":"2d+Jc","ms":10000,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('e9f4fc243bd1428bc27f34b3',13,1798759414106,'solo','a5e41a17d817',4,'[{"type":"moved","member":"solo","move":"draw","ms":11000,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('e9f4fc243bd1428bc27f34b3',14,1798759415106,'solo','4bc71161056b',4,'[{"type":"moved","member":"solo","move":"draw","ms":12000,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('e9f4fc243bd1428bc27f34b3',15,1798759416106,'solo','becba31b438c',4,'[{"type":"moved","member":"solo","move":"draw","ms":13000,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('e9f4fc243bd1428bc27f34b3',16,1798759417106,'solo','0fb6061c9fd7',4,'[{"type":"moved","member":"solo","move":"draw","ms":14000,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('e9f4fc243bd1428bc27f34b3',17,1798759418106,'solo','e6bd3fe9b6e1',4,'[{"type":"moved","member":"solo","move":"draw","ms":15000,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('e9f4fc243bd1428bc27f34b3',18,1798759419106,'solo','30869f11cb8c',4,'[{"type":"moved","member":"solo","move":"draw","ms":16000,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('e9f4fc243bd1428bc27f34b3',19,1798759420106,'solo','040fe876a6b3',4,'[{"type":"moved","member":"solo","move":"Td+3s","ms":17000,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('e9f4fc243bd1428bc27f34b3',20,1798759421106,'solo','5800a6a895f5',4,'[{"type":"moved","member":"solo","move":"Js+2s","ms":18000,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('e9f4fc243bd1428bc27f34b3',21,1798759422106,'solo','40d27541ccb8',4,'[{"type":"moved","member":"solo","move":"draw","ms":19000,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('e9f4fc243bd1428bc27f34b3',22,1798759423106,'solo','e063678e28a3',4,'[{"type":"moved","member":"solo","move":"draw","ms":20000,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('e9f4fc243bd1428bc27f34b3',23,1798759424106,'solo','717b9c23e465',4,'[{"type":"moved","member":"solo","move":"draw","ms":21000,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('e9f4fc243bd1428bc27f34b3',24,1798759425106,'solo','54eb26cd964f',4,'[{"type":"moved","member":"solo","move":"draw","ms":22000,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('e9f4fc243bd1428bc27f34b3',25,1798759426106,'solo','b4f7fa94317c',4,'[{"type":"moved","member":"solo","move":"draw","ms":23000,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('e9f4fc243bd1428bc27f34b3',26,1798759427106,'solo','5bf32e62ac19',4,'[{"type":"moved","member":"solo","move":"draw","ms":24000,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('e9f4fc243bd1428bc27f34b3',27,1798759428106,'solo','87e241188785',4,'[{"type":"moved","member":"solo","move":"6h+7h","ms":25000,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('e9f4fc243bd1428bc27f34b3',28,1798759429106,'solo','50c8030c7bfe',4,'[{"type":"moved","member":"solo","move":"Kd","ms":26000,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('e9f4fc243bd1428bc27f34b3',29,1798759430106,'solo','7ebf89156ca7',4,'[{"type":"moved","member":"solo","move":"draw","ms":27000,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('e9f4fc243bd1428bc27f34b3',30,1798759431106,'solo','2619507d44de',4,'[{"type":"moved","member":"solo","move":"draw","ms":28000,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('e9f4fc243bd1428bc27f34b3',31,1798759432106,'solo','056fcdd506d0',4,'[{"type":"moved","member":"solo","move":"8c+5h","ms":29000,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('e9f4fc243bd1428bc27f34b3',32,1798759433106,'solo','aa515357037f',4,'[{"type":"moved","member":"solo","move":"draw","ms":30000,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('e9f4fc243bd1428bc27f34b3',33,1798759434106,'solo','7091d06adf8b',4,'[{"type":"moved","member":"solo","move":"draw","ms":31000,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('e9f4fc243bd1428bc27f34b3',34,1798759435106,'solo','1dda03484001',4,'[{"type":"moved","member":"solo","move":"Kh","ms":32000,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('e9f4fc243bd1428bc27f34b3',35,1798759436106,'solo','f93b0f5eb824',4,'[{"type":"moved","member":"solo","move":"draw","ms":33000,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('e9f4fc243bd1428bc27f34b3',36,1798759437106,'solo','c924f1a90668',4,'[{"type":"moved","member":"solo","move":"6d+7d","ms":34000,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('e9f4fc243bd1428bc27f34b3',37,1798759438106,'solo','01b6b1857135',4,'[{"type":"moved","member":"solo","move":"draw","ms":35000,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('e9f4fc243bd1428bc27f34b3',38,1798759439106,'solo','3966f46fc23d',4,'[{"type":"moved","member":"solo","move":"Qs+As","ms":36000,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('e9f4fc243bd1428bc27f34b3',39,1798759440106,'solo','313bef01683c',4,'[{"type":"moved","member":"solo","move":"5c+8d","ms":37000,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('e9f4fc243bd1428bc27f34b3',40,1798759441106,'solo','6b124e1da9f7',4,'[{"type":"moved","member":"solo","move":"draw","ms":38000,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('e9f4fc243bd1428bc27f34b3',41,1798759442106,'solo','6335d2601a0d',4,'[{"type":"moved","member":"solo","move":"draw","ms":39000,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('e9f4fc243bd1428bc27f34b3',42,1798759443106,'solo','2d77cedeb6b7',4,'[{"type":"moved","member":"solo","move":"3c+Th","ms":40000,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('e9f4fc243bd1428bc27f34b3',43,1798759444106,'solo','80369665f953',4,'[{"type":"moved","member":"solo","move":"draw","ms":41000,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('e9f4fc243bd1428bc27f34b3',44,1798759445106,'solo','ce34f3d3b27b',4,'[{"type":"moved","member":"solo","move":"redeal","ms":42000,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('e9f4fc243bd1428bc27f34b3',45,1798759446106,'solo','034a39dc8138',4,'[{"type":"moved","member":"solo","move":"draw","ms":43000,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('e9f4fc243bd1428bc27f34b3',46,1798759447106,'solo','ebd37aa02739',4,'[{"type":"moved","member":"solo","move":"draw","ms":44000,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('e9f4fc243bd1428bc27f34b3',47,1798759448106,'solo','7503540e8746',4,'[{"type":"moved","member":"solo","move":"draw","ms":45000,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('e9f4fc243bd1428bc27f34b3',48,1798759449106,'solo','24d8eb353181',4,'[{"type":"moved","member":"solo","move":"4d+9s","ms":46000,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('e9f4fc243bd1428bc27f34b3',49,1798759450106,'solo','7255fb3f4d1c',4,'[{"type":"moved","member":"solo","move":"draw","ms":47000,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('e9f4fc243bd1428bc27f34b3',50,1798759451106,'solo','eb96adca42f7',4,'[{"type":"moved","member":"solo","move":"draw","ms":48000,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('e9f4fc243bd1428bc27f34b3',51,1798759452106,'solo','b56dbdb21f8a',4,'[{"type":"moved","member":"solo","move":"draw","ms":49000,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('e9f4fc243bd1428bc27f34b3',52,1798759453106,'solo','590380faafba',4,'[{"type":"moved","member":"solo","move":"4c+9h","ms":50000,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('e9f4fc243bd1428bc27f34b3',53,1798759454106,'solo','9292b87b9b3a',4,'[{"type":"moved","member":"solo","move":"draw","ms":51000,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('e9f4fc243bd1428bc27f34b3',54,1798759455106,'solo','18193fe977d2',4,'[{"type":"moved","member":"solo","move":"Jd+2h","ms":52000,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('e9f4fc243bd1428bc27f34b3',55,1798759456106,'solo','96c609c6c97f',4,'[{"type":"moved","member":"solo","move":"draw","ms":53000,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('e9f4fc243bd1428bc27f34b3',56,1798759457106,'solo','b4052c2b698a',4,'[{"type":"moved","member":"solo","move":"draw","ms":54000,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('e9f4fc243bd1428bc27f34b3',57,1798759458106,'solo','ac2ca9f7a939',4,'[{"type":"moved","member":"solo","move":"Qc+Ad","ms":55000,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('e9f4fc243bd1428bc27f34b3',58,1798759459106,'solo','946b767b4b44',4,'[{"type":"moved","member":"solo","move":"draw","ms":56000,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('e9f4fc243bd1428bc27f34b3',59,1798759460106,'solo','26835f4555bd',4,'[{"type":"moved","member":"solo","move":"draw","ms":57000,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('e9f4fc243bd1428bc27f34b3',60,1798759461106,'solo','3ca2fa90dc08',4,'[{"type":"moved","member":"solo","move":"draw","ms":58000,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('e9f4fc243bd1428bc27f34b3',61,1798759462106,'solo','298587e3f6e8',4,'[{"type":"moved","member":"solo","move":"2c+Jh","ms":59000,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('e9f4fc243bd1428bc27f34b3',62,1798759463106,'solo','f7e9066b7d84',4,'[{"type":"moved","member":"solo","move":"Kc","ms":60000,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('e9f4fc243bd1428bc27f34b3',63,1798759464106,'solo','33a8f74e267a',4,'[{"type":"moved","member":"solo","move":"redeal","ms":61000,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('e9f4fc243bd1428bc27f34b3',64,1798759465106,'solo','c75e1c5495e8',4,'[{"type":"moved","member":"solo","move":"draw","ms":62000,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('e9f4fc243bd1428bc27f34b3',65,1798759466106,'solo','5482edeeb4a0',4,'[{"type":"moved","member":"solo","move":"draw","ms":63000,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('e9f4fc243bd1428bc27f34b3',66,1798759467106,'solo','805ca0c8326a',4,'[{"type":"moved","member":"solo","move":"Qd+Ah","ms":64000,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('e9f4fc243bd1428bc27f34b3',67,1798759468106,'solo','b9a858168f2b',4,'[{"type":"snapshot","kind":"solo","settings":{"rules":{"game":"pyramid","passes":3,"open_stock":false,"covered_partner":false,"clear_all":false,"draw":1,"face_down":false},"mode":"solo","time_limit":null,"deals":"any","rounds":0},"members":[{"id":"solo","status":"seated","colour":0,"bot":null,"wins":0,"points":0,"ms":0}],"host":"solo","locked":true,"hosts_away":[],"host_key":null,"chat_off":false},{"type":"round_dealt","number":2,"mode":"solo","rules":{"game":"pyramid","passes":3,"open_stock":false,"covered_partner":false,"clear_all":false,"draw":1,"face_down":false},"cards":"Kc 2d Qc 7h 6s 8h Th 4d 7d Jh 9d Js Qs 8s 9c Qd Tc Qh Ts 5d 6h Ks 7c Ad 4h As Jd 8d Ac 6d 3d Kh 6c Td 2s 3c 9h Kd 7s 3s 9s 2c 3h 4c Ah 2h Jc 5h 8c 4s 5s 5c","deal_number":3,"ranked":false,"daily":null,"starts_at":1798759403106,"ends_at":null,"players":["solo"]},{"type":"board_of_run","terms":{"level":null,"deals":[],"allowance":3,"goal":null,"par":null},"first_deal":2,"earlier":{"boards":1,"points":1275,"taken":0,"moves":65,"dealt":1},"ms":65000,"assisted":false}]');
INSERT INTO "log" VALUES('e9f4fc243bd1428bc27f34b3',68,1798759469106,'solo','8c6f8faab9a8',4,'[{"type":"moved","member":"solo","move":"draw","ms":66000,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('e9f4fc243bd1428bc27f34b3',69,1798759470106,'solo','d686a4fad5eb',4,'[{"type":"moved","member":"solo","move":"draw","ms":67000,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('e9f4fc243bd1428bc27f34b3',70,1798759471106,'solo','de80427003e8',4,'[{"type":"undone","member":"solo","moves":1,"ms":68000}]');
INSERT INTO "log" VALUES('fd4618684adb119467b1cf9c',1,1798759471824,'solo','gCPGKJ4w5sYA',4,'[{"type":"snapshot","kind":"solo","settings":{"rules":{"game":"pyramid","passes":3,"open_stock":false,"covered_partner":false,"clear_all":false,"draw":1,"face_down":false},"mode":"solo","time_limit":null,"deals":"any","rounds":0},"members":[{"id":"solo","status":"seated","colour":0,"bot":null,"wins":0,"points":0,"ms":0}],"host":"solo","locked":true,"hosts_away":[],"host_key":null,"chat_off":false},{"type":"round_dealt","number":1,"mode":"solo","rules":{"game":"pyramid","passes":3,"open_stock":false,"covered_partner":false,"clear_all":false,"draw":1,"face_down":false},"cards":"Ah Jc 5h 6h 7s 8h 6d 6c 9d Kc 2d Ac 3s Ad 7d 2s 8d 4h 8c Qs 3d Qd 7h Jd 4d 2h 6s Qc 5d 7c 3c Kd Td Js 5s 4s Kh 9s 2c Tc As 8s 9c 3h 9h Jh 4c Ts 5c Th Qh Ks","deal_number":null,"ranked":true,"daily":"2026-12-31","starts_at":1798759471824,"ends_at":1798765200000,"players":["solo"]},{"type":"shelved","set_aside":false}]');
INSERT INTO "log" VALUES('fd4618684adb119467b1cf9c',2,1798759471849,'solo','7286af10f1e4',4,'[{"type":"moved","member":"solo","move":"draw","ms":25,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('fd4618684adb119467b1cf9c',3,1798759471854,'solo','6a18d9c1a8bd',4,'[{"type":"board_ended","member":"solo","state":"gave_up","ms":30}]');
CREATE TABLE members (
	table_code TEXT NOT NULL, 
	member TEXT NOT NULL, 
	player_id TEXT, 
	name TEXT NOT NULL, 
	shelf TEXT, 
	current BOOLEAN NOT NULL, 
	joined_seq INTEGER NOT NULL, 
	active_at BIGINT NOT NULL, recording TEXT, gives_way BOOLEAN DEFAULT 0 NOT NULL, dealt_to TEXT, replies_to TEXT, 
	PRIMARY KEY (table_code, member)
)
 WITHOUT ROWID

;
INSERT INTO "members" VALUES('0ad52b5e4f1bc704b7f3416b','solo','5f28d1dc7cc967491a039c03b26ce0c6','','pyramid',0,1,1798759455996,NULL,0,NULL,NULL);
INSERT INTO "members" VALUES('39596b3003f510bc604f18e2','solo','5f28d1dc7cc967491a039c03b26ce0c6','','pharaoh',1,1,1798759455773,NULL,0,NULL,NULL);
INSERT INTO "members" VALUES('4wfv-64jp-bfck','B5sWZ2Og','guest-0e419deceb567e9e821c4664b9d17918','Zoë',NULL,0,3,1798759471928,NULL,0,NULL,NULL);
INSERT INTO "members" VALUES('4wfv-64jp-bfck','cZervhs1.8a133c6558488b7a','5f28d1dc7cc967491a039c03b26ce0c6','Keeper',NULL,0,2,1798759471896,NULL,0,NULL,NULL);
INSERT INTO "members" VALUES('75619fdf3efa940084c60ceb','solo','5f28d1dc7cc967491a039c03b26ce0c6','','run:pyramid?',1,1,1798759404106,NULL,0,NULL,NULL);
INSERT INTO "members" VALUES('843094fe7ae5e8fdd3648af5','solo','5f28d1dc7cc967491a039c03b26ce0c6','','giza',1,1,1798759475221,NULL,0,NULL,NULL);
INSERT INTO "members" VALUES('bb79cf50c7beb9b6992033c8','solo','5f28d1dc7cc967491a039c03b26ce0c6','','level:2',1,1,1798759431106,NULL,0,NULL,NULL);
INSERT INTO "members" VALUES('bde7383c55f48fdf6bb07102','solo','5f28d1dc7cc967491a039c03b26ce0c6','','pyramid',0,1,1798759455955,NULL,0,NULL,NULL);
INSERT INTO "members" VALUES('c78fe165c8ecea183481ca88','solo','5f28d1dc7cc967491a039c03b26ce0c6','','pyramid',1,1,1798759456128,NULL,0,NULL,NULL);
INSERT INTO "members" VALUES('e9f4fc243bd1428bc27f34b3','solo','5f28d1dc7cc967491a039c03b26ce0c6','','run:pyramid?',1,1,1798759403106,NULL,0,NULL,NULL);
INSERT INTO "members" VALUES('fd4618684adb119467b1cf9c','solo','5f28d1dc7cc967491a039c03b26ce0c6','','pyramid/2026-12-31',1,1,1798759471824,NULL,0,NULL,NULL);
CREATE TABLE players (
	id TEXT NOT NULL, 
	preferences TEXT NOT NULL, 
	active_at BIGINT NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "players" VALUES('5f28d1dc7cc967491a039c03b26ce0c6','{"theme":"day","nickname":"Keeper"}',1798759475221);
INSERT INTO "players" VALUES('guest-0e419deceb567e9e821c4664b9d17918','{"nickname":"Zoë"}',1798759471928);
CREATE TABLE rating_changes (
	player_id TEXT NOT NULL, 
	table_code TEXT NOT NULL, 
	round INTEGER NOT NULL, 
	race INTEGER NOT NULL, 
	mu DOUBLE NOT NULL, 
	sigma DOUBLE NOT NULL, 
	change INTEGER NOT NULL, 
	at BIGINT NOT NULL, 
	PRIMARY KEY (player_id, table_code, round)
);
CREATE TABLE ratings (
	player_id TEXT NOT NULL, 
	mu DOUBLE NOT NULL, 
	sigma DOUBLE NOT NULL, 
	races INTEGER NOT NULL, 
	listed BOOLEAN NOT NULL, 
	PRIMARY KEY (player_id)
);
CREATE TABLE recordings (
	code TEXT NOT NULL, 
	player_id TEXT, 
	is_link BOOLEAN NOT NULL, 
	rules TEXT NOT NULL, 
	cards TEXT NOT NULL, 
	deal_key TEXT NOT NULL, 
	script TEXT NOT NULL, 
	mu DOUBLE NOT NULL, 
	score SMALLINT NOT NULL, 
	score_ms BIGINT NOT NULL, 
	assisted BOOLEAN NOT NULL, 
	created_at BIGINT NOT NULL, name TEXT DEFAULT '' NOT NULL, 
	PRIMARY KEY (code)
);
CREATE TABLE report_lines (
	report_id TEXT NOT NULL, 
	line_id BIGINT NOT NULL, 
	at BIGINT NOT NULL, 
	player_id TEXT NOT NULL, 
	name TEXT NOT NULL, 
	text TEXT NOT NULL, 
	PRIMARY KEY (report_id, line_id)
);
CREATE TABLE reports (
	id TEXT NOT NULL, 
	at BIGINT NOT NULL, 
	reporter_id TEXT NOT NULL, 
	player_id TEXT NOT NULL, 
	place TEXT NOT NULL, 
	table_code TEXT, 
	line_id BIGINT, 
	name TEXT NOT NULL, 
	note TEXT NOT NULL, 
	subject TEXT NOT NULL, 
	PRIMARY KEY (id)
);
CREATE TABLE "results" (
	table_code TEXT NOT NULL, 
	member TEXT NOT NULL, 
	round INTEGER NOT NULL, 
	first_seq INTEGER NOT NULL, 
	mode TEXT NOT NULL, 
	game TEXT NOT NULL, 
	house TEXT NOT NULL, 
	deal_number INTEGER, 
	deal_key TEXT NOT NULL, 
	daily TEXT, 
	ranked BOOLEAN NOT NULL, 
	outcome TEXT NOT NULL, 
	score SMALLINT NOT NULL, 
	goal SMALLINT NOT NULL, 
	moves INTEGER NOT NULL, 
	ms BIGINT NOT NULL, 
	score_ms BIGINT NOT NULL, 
	assisted BOOLEAN NOT NULL, 
	place SMALLINT NOT NULL, 
	players SMALLINT NOT NULL, 
	started_at BIGINT NOT NULL, 
	ended_at BIGINT NOT NULL, accuracy SMALLINT, mistakes TEXT, 
	PRIMARY KEY (table_code, member, round)
)
 WITHOUT ROWID

;
INSERT INTO "results" VALUES('0ad52b5e4f1bc704b7f3416b','solo',1,1,'solo','pyramid','',8,'f25c6e46d514f7d808fccf77',NULL,0,'left',0,28,1,0,0,0,1,1,1798759455996,1798759456141,NULL,NULL);
INSERT INTO "results" VALUES('39596b3003f510bc604f18e2','solo',1,1,'solo','pharaoh','',137,'9d44337567382012000d211a',NULL,0,'won',28,28,31,3100,3100,0,1,1,1798759455773,1798759455773,NULL,NULL);
INSERT INTO "results" VALUES('4wfv-64jp-bfck','B5sWZ2Og',1,4,'race','pyramid','',NULL,'16881dfac2f588c3d675938a',NULL,1,'gave_up',0,28,1,75,0,0,0,2,1798759474948,1798759475023,NULL,NULL);
INSERT INTO "results" VALUES('4wfv-64jp-bfck','cZervhs1.8a133c6558488b7a',1,4,'race','pyramid','',NULL,'16881dfac2f588c3d675938a',NULL,1,'gave_up',0,28,1,56,0,0,0,2,1798759474948,1798759475023,NULL,NULL);
INSERT INTO "results" VALUES('bde7383c55f48fdf6bb07102','solo',1,1,'solo','pyramid','passes=2',7,'5358e64c0d37c86bb9b465ed',NULL,0,'gave_up',0,28,1,200,0,0,1,1,1798759455955,1798759455975,NULL,NULL);
INSERT INTO "results" VALUES('fd4618684adb119467b1cf9c','solo',1,1,'solo','pyramid','',NULL,'f63573c3b2ac104657fbed6c','2026-12-31',1,'gave_up',0,28,1,30,0,0,1,1,1798759471824,1798759471854,NULL,NULL);
CREATE TABLE runs (
	player_id TEXT NOT NULL, 
	"key" TEXT NOT NULL, 
	game TEXT NOT NULL, 
	house TEXT NOT NULL, 
	points INTEGER NOT NULL, 
	boards SMALLINT NOT NULL, 
	assisted BOOLEAN NOT NULL, 
	deals TEXT NOT NULL, 
	moves TEXT NOT NULL, 
	ended_at BIGINT NOT NULL, 
	PRIMARY KEY (player_id, "key")
);
INSERT INTO "runs" VALUES('5f28d1dc7cc967491a039c03b26ce0c6','22c0abfd6217ce2c8936724c','pyramid','{}',1275,1,0,'[2]','[["4s+9d","Ks","draw","6c+7s","7c+6s","8s+5d","draw","9c+4h","draw","Qh+Ac","2d+Jc","draw","draw","draw","draw","draw","draw","Td+3s","Js+2s","draw","draw","draw","draw","draw","draw","6h+7h","Kd","draw","draw","8c+5h","draw","draw","Kh","draw","6d+7d","draw","Qs+As","5c+8d","draw","draw","3c+Th","draw","redeal","draw","draw","draw","4d+9s","draw","draw","draw","4c+9h","draw","Jd+2h","draw","draw","Qc+Ad","draw","draw","draw","2c+Jh","Kc","redeal","draw","draw","Qd+Ah"]]',1798759475095);
INSERT INTO "runs" VALUES('5f28d1dc7cc967491a039c03b26ce0c6','74b84ee88a4b78fe677201c0','pyramid','{}',1275,1,0,'[2,2]','[["4s+9d","Ks","draw","6c+7s","7c+6s","8s+5d","draw","9c+4h","draw","Qh+Ac","2d+Jc","draw","draw","draw","draw","draw","draw","Td+3s","Js+2s","draw","draw","draw","draw","draw","draw","6h+7h","Kd","draw","draw","8c+5h","draw","draw","Kh","draw","6d+7d","draw","Qs+As","5c+8d","draw","draw","3c+Th","draw","redeal","draw","draw","draw","4d+9s","draw","draw","draw","4c+9h","draw","Jd+2h","draw","draw","Qc+Ad","draw","draw","draw","2c+Jh","Kc","redeal","draw","draw","Qd+Ah"],["draw"]]',1798759471106);
CREATE TABLE sessions (
	token_hash TEXT NOT NULL, 
	player_id TEXT NOT NULL, 
	created_at BIGINT NOT NULL, 
	PRIMARY KEY (token_hash)
);
INSERT INTO "sessions" VALUES('7d2a95fdd052e466911b543ca51d7ceba343c6253177b67d4ac5e9ecae2f32a4','5f28d1dc7cc967491a039c03b26ce0c6',1798759455905);
INSERT INTO "sessions" VALUES('e0d44fc6ef35a59eb03e78759e91bdbca47a292dc50073d5aeceb3ca0cf150cb','5f28d1dc7cc967491a039c03b26ce0c6',1798759456070);
CREATE TABLE solutions_seen (
	player_id TEXT NOT NULL, 
	level TEXT NOT NULL, 
	at BIGINT NOT NULL, 
	PRIMARY KEY (player_id, level)
);
INSERT INTO "solutions_seen" VALUES('5f28d1dc7cc967491a039c03b26ce0c6','2',1798759431106);
CREATE TABLE spells (
	began_at BIGINT NOT NULL, 
	seen_at BIGINT NOT NULL, 
	PRIMARY KEY (began_at)
);
INSERT INTO "spells" VALUES(0,1799018675299);
CREATE TABLE tables (
	code TEXT NOT NULL, 
	kind TEXT NOT NULL, 
	snapshot_seq INTEGER NOT NULL, 
	due_at BIGINT, 
	created_at BIGINT NOT NULL, 
	PRIMARY KEY (code)
);
INSERT INTO "tables" VALUES('39596b3003f510bc604f18e2','solo',1,NULL,1798759455773);
INSERT INTO "tables" VALUES('bde7383c55f48fdf6bb07102','solo',1,NULL,1798759455955);
INSERT INTO "tables" VALUES('0ad52b5e4f1bc704b7f3416b','solo',1,NULL,1798759455996);
INSERT INTO "tables" VALUES('c78fe165c8ecea183481ca88','solo',1,NULL,1798759456128);
INSERT INTO "tables" VALUES('fd4618684adb119467b1cf9c','solo',1,NULL,1798759471824);
INSERT INTO "tables" VALUES('4wfv-64jp-bfck','friends',4,NULL,1798759471866);
INSERT INTO "tables" VALUES('bb79cf50c7beb9b6992033c8','solo',1,NULL,1798759431106);
INSERT INTO "tables" VALUES('75619fdf3efa940084c60ceb','solo',67,NULL,1798759404106);
INSERT INTO "tables" VALUES('e9f4fc243bd1428bc27f34b3','solo',67,NULL,1798759403106);
INSERT INTO "tables" VALUES('843094fe7ae5e8fdd3648af5','solo',1,NULL,1798759475221);
CREATE TABLE tombstones (
	hash TEXT NOT NULL, 
	PRIMARY KEY (hash)
);
CREATE TABLE tries (
	table_code TEXT NOT NULL, 
	level TEXT, 
	game TEXT NOT NULL, 
	house TEXT NOT NULL, 
	deal_number INTEGER NOT NULL, 
	outcome TEXT NOT NULL, 
	score SMALLINT NOT NULL, 
	goal SMALLINT NOT NULL, 
	stars SMALLINT NOT NULL, 
	points INTEGER NOT NULL, 
	boards SMALLINT NOT NULL, 
	dealt SMALLINT NOT NULL, 
	moves INTEGER NOT NULL, 
	ms BIGINT NOT NULL, 
	assisted BOOLEAN NOT NULL, 
	started_at BIGINT NOT NULL, 
	ended_at BIGINT NOT NULL, 
	PRIMARY KEY (table_code)
)
 WITHOUT ROWID

;
INSERT INTO "tries" VALUES('75619fdf3efa940084c60ceb',NULL,'pyramid','',2,'ended',0,28,0,1275,1,2,66,67000,0,1798759404106,1798759471106);
INSERT INTO "tries" VALUES('bb79cf50c7beb9b6992033c8','2','pyramid','',1819850096,'won',23,28,2,340,0,1,40,40000,1,1798759431106,1798759471106);
INSERT INTO "tries" VALUES('e9f4fc243bd1428bc27f34b3',NULL,'pyramid','',2,'playing',0,28,0,1275,1,2,66,68000,1,1798759403106,1798759471106);
CREATE UNIQUE INDEX ix_accounts_username_key ON accounts (username_key);
CREATE INDEX ix_chat_at ON chat (at);
CREATE INDEX ix_deal_pool_choice ON deal_pool (game, grade);
CREATE INDEX ix_members_shelf ON members (shelf, player_id);
CREATE INDEX ix_players_active_at ON players (active_at);
CREATE INDEX ix_sessions_player_id ON sessions (player_id);
CREATE INDEX ix_tables_due_at ON tables (due_at);
CREATE INDEX ix_members_player ON members (player_id, current, active_at);
CREATE INDEX ix_results_daily ON results (daily, game, ranked, score, score_ms, moves);
CREATE INDEX ix_tables_shared ON tables (code, created_at, kind) WHERE kind <> 'solo';
CREATE INDEX ix_members_recording ON members (recording) WHERE recording IS NOT NULL;
CREATE INDEX ix_ratings_listed ON ratings (listed, mu);
CREATE INDEX ix_recordings_player_id ON recordings (player_id);
CREATE INDEX ix_recordings_created_at ON recordings (created_at);
CREATE INDEX ix_results_ended ON results (ended_at);
CREATE INDEX ix_reports_subject ON reports (subject);
CREATE INDEX ix_reports_reporter_id ON reports (reporter_id);
CREATE INDEX ix_reports_at ON reports (at);
CREATE INDEX ix_reports_player_id ON reports (player_id);
CREATE INDEX ix_report_lines_player_id ON report_lines (player_id);
CREATE INDEX ix_acts_player_id ON acts (player_id);
CREATE INDEX ix_acts_at ON acts (at);
CREATE INDEX ix_acts_subject ON acts (subject);
CREATE INDEX ix_acts_table_code ON acts (table_code);
CREATE INDEX ix_acts_until ON acts (until);
CREATE INDEX ix_members_replies_to ON members (replies_to) WHERE replies_to IS NOT NULL;
COMMIT;
