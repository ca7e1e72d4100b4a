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
INSERT INTO "accounts" VALUES('220ec77d7e9c8409232e4cc5df87d302','keeper','keeper','$argon2id$v=19$m=32768,t=3,p=1$Exy1T09dTntOciJLOlTdkg$T893w00zDWpLOA51seEQ4EkY8KshKnXN5ctxClRdfVE','ed464ee514965c0b7f5a44a61984159c95639f5379c620ae01dde05d7bd6b43b',1798562650841);
CREATE TABLE activity (
	day INTEGER NOT NULL, 
	players INTEGER NOT NULL, 
	returning_players INTEGER NOT NULL, 
	games INTEGER NOT NULL, 
	races INTEGER NOT NULL, 
	counted_at BIGINT NOT NULL, 
	PRIMARY KEY (day)
);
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
INSERT INTO "alembic_version" VALUES('0004');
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
INSERT INTO "chat" VALUES('58wd-qnm5-vx6k',200,1798562660315,'joined','WrLL1QRf.e647f991bdf1a9f2','','seated','{}');
INSERT INTO "chat" VALUES('58wd-qnm5-vx6k',300,1798562660364,'joined','zlJ4rJL8','','seated','{}');
INSERT INTO "chat" VALUES('58wd-qnm5-vx6k',600,1798562663429,'said','WrLL1QRf.e647f991bdf1a9f2','Good luck 🂡',NULL,NULL);
INSERT INTO "chat" VALUES('58wd-qnm5-vx6k',900,1798562663438,'said','zlJ4rJL8','Good luck 🂡',NULL,NULL);
INSERT INTO "chat" VALUES('58wd-qnm5-vx6k',1100,1798562663445,'result',NULL,'','no_score','{"round":1}');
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
INSERT INTO "daily_deals" VALUES('2026-12-29','pyramid','9s Jh 8h 4h 6c 2c 9d Ts Qc Ad 5c 7h 7c 8s 3h Tc Qh 2h Qd Jc 4s 4c Ks Td 3c Kc Ac 3d 8d 8c Jd Kh Js 6h 6s 3s 7s 5s As 6d 9h Th Qs 5h 5d Ah Kd 2s 4d 7d 9c 2d','{"bots":{"casual":{"score":25,"moves":73},"steady":{"score":26,"moves":76},"expert":{"score":28,"moves":76}},"fewest_moves":60}');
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
INSERT INTO "level_results" VALUES('220ec77d7e9c8409232e4cc5df87d302','1',3,0,'[["Kh","Kc","9h+4d","draw","draw","draw","draw","draw","draw","draw","draw","draw","6h+7d","8s+5c","Kd","draw","draw","draw","draw","5s+8d"]]',1798562663496);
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
INSERT INTO "log" VALUES('19299b18d150a97474cb3d16',1,1798562650958,'solo','u3hEDUl2ppnH',3,'[{"type":"snapshot","kind":"solo","settings":{"rules":{"game":"pyramid","passes":2,"open_stock":false,"covered_partner":false,"clear_all":false,"draw":1,"face_down":false},"mode":"solo","time_limit":null,"deals":"any"},"members":[{"id":"solo","status":"seated","colour":0,"bot":null,"wins":0,"points":0}],"host":"solo","locked":true,"hosts_away":[]},{"type":"round_dealt","number":1,"mode":"solo","rules":{"game":"pyramid","passes":2,"open_stock":false,"covered_partner":false,"clear_all":false,"draw":1,"face_down":false},"cards":"3d 8s 4s 9d 5d 8h 6h 2c 2s 2d Qh Td Ah Qs 9h Tc 7s Qc Ts Kc 6c Ks Kd 5h 9c Qd Jh 5c Jc Ad 7h As 4h 8c Jd 8d 9s 7c Th 3h Kh 4c 3s 2h 4d 3c 6d 7d Js Ac 6s 5s","deal_number":7,"ranked":false,"daily":null,"starts_at":1798562650958,"ends_at":null,"players":["solo"]},{"type":"shelved","set_aside":false}]');
INSERT INTO "log" VALUES('19299b18d150a97474cb3d16',2,1798562651034,'solo','03ea1394edf4',3,'[{"type":"moved","member":"solo","move":"draw","ms":0,"covered":false}]');
INSERT INTO "log" VALUES('19299b18d150a97474cb3d16',3,1798562651040,'solo','a7dbb852a0ba',3,'[{"type":"board_ended","member":"solo","state":"gave_up","ms":0}]');
INSERT INTO "log" VALUES('19299b18d150a97474cb3d16',4,1798562651086,NULL,'OI7cIRfTf6L8',3,'[{"type":"shelved","set_aside":true}]');
INSERT INTO "log" VALUES('19299b18d150a97474cb3d16',5,1798562651086,NULL,'gIprGbXT8eH_',3,'[{"type":"shelved","set_aside":true}]');
INSERT INTO "log" VALUES('44c732bb79788ca9e4d742db',1,1798562651067,'solo','aj1-PW61BIYT',3,'[{"type":"snapshot","kind":"solo","settings":{"rules":{"game":"pyramid","passes":3,"open_stock":false,"covered_partner":false,"clear_all":false,"draw":1,"face_down":false},"mode":"solo","time_limit":null,"deals":"any"},"members":[{"id":"solo","status":"seated","colour":0,"bot":null,"wins":0,"points":0}],"host":"solo","locked":true,"hosts_away":[]},{"type":"round_dealt","number":1,"mode":"solo","rules":{"game":"pyramid","passes":3,"open_stock":false,"covered_partner":false,"clear_all":false,"draw":1,"face_down":false},"cards":"4c 5h 3s Td Kd 3d Kc Ah 8s 2d 3c Jc 4d 5s 6h 6d 7d Ks 8h 9c 9h Tc Qd 4s Qh Qs 7h 7c Ts 7s 8d 2h Jh 9s 9d 5c 5d As 3h 2s Qc 2c 4h 6c Ac Th Js Ad 6s Kh 8c Jd","deal_number":8,"ranked":false,"daily":null,"starts_at":1798562651067,"ends_at":null,"players":["solo"]},{"type":"shelved","set_aside":false}]');
INSERT INTO "log" VALUES('44c732bb79788ca9e4d742db',2,1798562651172,'solo','628b38f4ddb5',3,'[{"type":"moved","member":"solo","move":"draw","ms":0,"covered":false}]');
INSERT INTO "log" VALUES('44c732bb79788ca9e4d742db',3,1798562651850,NULL,'rr8oXH3bWpaQ',3,'[{"type":"shelved","set_aside":true}]');
INSERT INTO "log" VALUES('44c732bb79788ca9e4d742db',4,1798562651850,NULL,'WlftZPTEefJA',3,'[{"type":"shelved","set_aside":true}]');
INSERT INTO "log" VALUES('58wd-qnm5-vx6k',1,1798562660265,NULL,'HvpbjGUY6-nJ',3,'[{"type":"snapshot","kind":"friends","settings":{"rules":{"game":"pyramid","passes":3,"open_stock":false,"covered_partner":false,"clear_all":false,"draw":1,"face_down":false},"mode":"race","time_limit":300,"deals":"any"},"members":[],"host":null,"locked":false,"hosts_away":["WrLL1QRf.e647f991bdf1a9f2"]}]');
INSERT INTO "log" VALUES('58wd-qnm5-vx6k',2,1798562660315,'WrLL1QRf.e647f991bdf1a9f2','fe1d9fcd2be1',3,'[{"type":"placed","member":"WrLL1QRf.e647f991bdf1a9f2","status":"seated","colour":0,"bot":null},{"type":"host_passed","member":"WrLL1QRf.e647f991bdf1a9f2","hosts_away":[]}]');
INSERT INTO "log" VALUES('58wd-qnm5-vx6k',3,1798562660364,'zlJ4rJL8','808952878a3f',3,'[{"type":"placed","member":"zlJ4rJL8","status":"seated","colour":1,"bot":null}]');
INSERT INTO "log" VALUES('58wd-qnm5-vx6k',4,1798562660409,'WrLL1QRf.e647f991bdf1a9f2','03a433bdf4c1',3,'[{"type":"snapshot","kind":"friends","settings":{"rules":{"game":"pyramid","passes":3,"open_stock":false,"covered_partner":false,"clear_all":false,"draw":1,"face_down":false},"mode":"race","time_limit":300,"deals":"any"},"members":[{"id":"WrLL1QRf.e647f991bdf1a9f2","status":"seated","colour":0,"bot":null,"wins":0,"points":0},{"id":"zlJ4rJL8","status":"seated","colour":1,"bot":null,"wins":0,"points":0}],"host":"WrLL1QRf.e647f991bdf1a9f2","locked":false,"hosts_away":[]},{"type":"round_dealt","number":1,"mode":"race","rules":{"game":"pyramid","passes":3,"open_stock":false,"covered_partner":false,"clear_all":false,"draw":1,"face_down":false},"cards":"9h 8s 2c 5s Ah Tc Kc 2d 7h 4c 4h 5c Qs Jh 9s 9c Td 3s Ts Kh Ks 7c Th 7s 8c 6d Qc 4d 4s 5d Ad 9d 5h 3h 2h Qd Ac As 3d Qh 8h Jc 2s 6c Js 6s 7d 8d 3c 6h Kd Jd","deal_number":null,"ranked":true,"daily":null,"starts_at":1798562663409,"ends_at":1798562963409,"players":["WrLL1QRf.e647f991bdf1a9f2","zlJ4rJL8"]}]');
INSERT INTO "log" VALUES('58wd-qnm5-vx6k',5,1798562663424,NULL,'jSzixFFjVHz1',3,'[{"type":"play_began"}]');
INSERT INTO "log" VALUES('58wd-qnm5-vx6k',6,1798562663429,'WrLL1QRf.e647f991bdf1a9f2','6a123053c5f8',3,'[{"type":"said","member":"WrLL1QRf.e647f991bdf1a9f2"}]');
INSERT INTO "log" VALUES('58wd-qnm5-vx6k',7,1798562663435,'WrLL1QRf.e647f991bdf1a9f2','1e711701cc57',3,'[{"type":"moved","member":"WrLL1QRf.e647f991bdf1a9f2","move":"draw","ms":26,"covered":false}]');
INSERT INTO "log" VALUES('58wd-qnm5-vx6k',8,1798562663436,'WrLL1QRf.e647f991bdf1a9f2','d33ebfdcae0b',3,'[{"type":"board_ended","member":"WrLL1QRf.e647f991bdf1a9f2","state":"gave_up","ms":27}]');
INSERT INTO "log" VALUES('58wd-qnm5-vx6k',9,1798562663438,'zlJ4rJL8','89378ed9e3d1',3,'[{"type":"said","member":"zlJ4rJL8"}]');
INSERT INTO "log" VALUES('58wd-qnm5-vx6k',10,1798562663443,'zlJ4rJL8','cfec10296157',3,'[{"type":"moved","member":"zlJ4rJL8","move":"draw","ms":34,"covered":false}]');
INSERT INTO "log" VALUES('58wd-qnm5-vx6k',11,1798562663445,'zlJ4rJL8','e96366c24d02',3,'[{"type":"board_ended","member":"zlJ4rJL8","state":"gave_up","ms":36},{"type":"round_ended","winners":[]}]');
INSERT INTO "log" VALUES('8a11fb682cc74c534d2c6cf9',1,1798562651836,'solo','1dXk1-P4BWBg',3,'[{"type":"snapshot","kind":"solo","settings":{"rules":{"game":"pyramid","passes":3,"open_stock":false,"covered_partner":false,"clear_all":false,"draw":1,"face_down":false},"mode":"solo","time_limit":null,"deals":"any"},"members":[{"id":"solo","status":"seated","colour":0,"bot":null,"wins":0,"points":0}],"host":"solo","locked":true,"hosts_away":[]},{"type":"round_dealt","number":1,"mode":"solo","rules":{"game":"pyramid","passes":3,"open_stock":false,"covered_partner":false,"clear_all":false,"draw":1,"face_down":false},"cards":"5c 8s 7d 2d 6h 9h 6d Ac Jh 2h 8c Ah 7c 8h 6s Qd 4s 7s Kd Jd As Ad 2s 4c Ts 3h Qc 9d 4h Qh 5h Ks 6c 3s Th 5d 5s Tc Td 9c 9s 3c Kh Kc 2c 3d Jc 8d Qs Js 4d 7h","deal_number":9,"ranked":false,"daily":null,"starts_at":1798562651836,"ends_at":null,"players":["solo"]},{"type":"shelved","set_aside":false}]');
INSERT INTO "log" VALUES('8a11fb682cc74c534d2c6cf9',2,1798562651880,'solo','3a473e6398e5',3,'[{"type":"moved","member":"solo","move":"draw","ms":0,"covered":false}]');
INSERT INTO "log" VALUES('9f923a8706075cdf062ef5c0',1,1798562649966,'solo','D6ZczSw6hqyT',3,'[{"type":"snapshot","kind":"solo","settings":{"rules":{"game":"pharaoh","passes":1,"open_stock":false,"covered_partner":false,"clear_all":false,"draw":1,"face_down":false},"mode":"solo","time_limit":null,"deals":"any"},"members":[{"id":"solo","status":"seated","colour":0,"bot":null,"wins":0,"points":0}],"host":"solo","locked":true,"hosts_away":[]},{"type":"round_dealt","number":1,"mode":"solo","rules":{"game":"pharaoh","passes":1,"open_stock":false,"covered_partner":false,"clear_all":false,"draw":1,"face_down":false},"cards":"5h 8h 8d 5c 4s Qc Ad Kh Ks Ah 2c 4h 9c 4d 7d 4c 9h Ac 5d 8c Jd Tc 6h 3d Qd As Jh 3h Ts Qs 6s Jc 3c 2h 9s 3s 7s Qh Kc 9d Th 5s 7h 8s Td 2s 6d Js Kd 7c 6c 2d","deal_number":137,"ranked":false,"daily":null,"starts_at":1798562649966,"ends_at":null,"players":["solo"]},{"type":"shelved","set_aside":false}]');
INSERT INTO "log" VALUES('9f923a8706075cdf062ef5c0',2,1798562650066,'solo','105414dcf8e2',3,'[{"type":"moved","member":"solo","move":"Tc+3d","ms":0,"covered":false}]');
INSERT INTO "log" VALUES('9f923a8706075cdf062ef5c0',3,1798562650084,'solo','35ac3e5c520d',3,'[{"type":"moved","member":"solo","move":"3h+Ts","ms":0,"covered":false}]');
INSERT INTO "log" VALUES('9f923a8706075cdf062ef5c0',4,1798562650092,'solo','cd49cbd43a5e',3,'[{"type":"moved","member":"solo","move":"Qd+As","ms":0,"covered":false}]');
INSERT INTO "log" VALUES('9f923a8706075cdf062ef5c0',5,1798562650098,'solo','b072f2306e9a',3,'[{"type":"moved","member":"solo","move":"Jh+2h","ms":0,"covered":false}]');
INSERT INTO "log" VALUES('9f923a8706075cdf062ef5c0',6,1798562650105,'solo','9befd0362f1a',3,'[{"type":"moved","member":"solo","move":"Ac+Qs","ms":0,"covered":false}]');
INSERT INTO "log" VALUES('9f923a8706075cdf062ef5c0',7,1798562650132,'solo','edc549f4dffe',3,'[{"type":"moved","member":"solo","move":"5d+8c","ms":0,"covered":false}]');
INSERT INTO "log" VALUES('9f923a8706075cdf062ef5c0',8,1798562650141,'solo','107c2e096627',3,'[{"type":"moved","member":"solo","move":"4d+9s","ms":0,"covered":false}]');
INSERT INTO "log" VALUES('9f923a8706075cdf062ef5c0',9,1798562650146,'solo','de37cb68e236',3,'[{"type":"moved","member":"solo","move":"draw","ms":0,"covered":false}]');
INSERT INTO "log" VALUES('9f923a8706075cdf062ef5c0',10,1798562650152,'solo','8291bc283e3e',3,'[{"type":"moved","member":"solo","move":"draw","ms":0,"covered":false}]');
INSERT INTO "log" VALUES('9f923a8706075cdf062ef5c0',11,1798562650159,'solo','d84f9061bbe1',3,'[{"type":"moved","member":"solo","move":"6h+7s","ms":0,"covered":false}]');
INSERT INTO "log" VALUES('9f923a8706075cdf062ef5c0',12,1798562650164,'solo','44acb398ac4c',3,'[{"type":"moved","member":"solo","move":"4c+9h","ms":0,"covered":false}]');
INSERT INTO "log" VALUES('9f923a8706075cdf062ef5c0',13,1798562650174,'solo','fb25e8ed4df8',3,'[{"type":"moved","member":"solo","move":"2c+Jd","ms":0,"covered":false}]');
INSERT INTO "log" VALUES('9f923a8706075cdf062ef5c0',14,1798562650179,'solo','516082987f8c',3,'[{"type":"moved","member":"solo","move":"4h+9c","ms":0,"covered":false}]');
INSERT INTO "log" VALUES('9f923a8706075cdf062ef5c0',15,1798562650197,'solo','90eca7dfb20d',3,'[{"type":"moved","member":"solo","move":"Ks","ms":0,"covered":false}]');
INSERT INTO "log" VALUES('9f923a8706075cdf062ef5c0',16,1798562650214,'solo','0bcafed27f5e',3,'[{"type":"moved","member":"solo","move":"Kh","ms":0,"covered":false}]');
INSERT INTO "log" VALUES('9f923a8706075cdf062ef5c0',17,1798562650229,'solo','6aed6ba1dcd9',3,'[{"type":"moved","member":"solo","move":"7d+6s","ms":0,"covered":false}]');
INSERT INTO "log" VALUES('9f923a8706075cdf062ef5c0',18,1798562650244,'solo','cfe2bf0dd348',3,'[{"type":"moved","member":"solo","move":"draw","ms":0,"covered":false}]');
INSERT INTO "log" VALUES('9f923a8706075cdf062ef5c0',19,1798562650245,'solo','4a89ff882a40',3,'[{"type":"moved","member":"solo","move":"Ah+Qh","ms":0,"covered":false}]');
INSERT INTO "log" VALUES('9f923a8706075cdf062ef5c0',20,1798562650255,'solo','2a3863c709ce',3,'[{"type":"moved","member":"solo","move":"Qc+Ad","ms":0,"covered":false}]');
INSERT INTO "log" VALUES('9f923a8706075cdf062ef5c0',21,1798562650268,'solo','7335ecc3a43e',3,'[{"type":"moved","member":"solo","move":"draw","ms":0,"covered":false}]');
INSERT INTO "log" VALUES('9f923a8706075cdf062ef5c0',22,1798562650271,'solo','0769b9b2e6eb',3,'[{"type":"moved","member":"solo","move":"Kc","ms":0,"covered":false}]');
INSERT INTO "log" VALUES('9f923a8706075cdf062ef5c0',23,1798562650276,'solo','5a6a3a8e8507',3,'[{"type":"moved","member":"solo","move":"draw","ms":0,"covered":false}]');
INSERT INTO "log" VALUES('9f923a8706075cdf062ef5c0',24,1798562650279,'solo','7037f34ad1a8',3,'[{"type":"moved","member":"solo","move":"4s+9d","ms":0,"covered":false}]');
INSERT INTO "log" VALUES('9f923a8706075cdf062ef5c0',25,1798562650280,'solo','1d08f5f1d51b',3,'[{"type":"moved","member":"solo","move":"8d+5c","ms":0,"covered":false}]');
INSERT INTO "log" VALUES('9f923a8706075cdf062ef5c0',26,1798562650286,'solo','5940759a5202',3,'[{"type":"moved","member":"solo","move":"draw","ms":0,"covered":false}]');
INSERT INTO "log" VALUES('9f923a8706075cdf062ef5c0',27,1798562650290,'solo','586a7747463a',3,'[{"type":"moved","member":"solo","move":"3c+Th","ms":0,"covered":false}]');
INSERT INTO "log" VALUES('9f923a8706075cdf062ef5c0',28,1798562650298,'solo','db983a6c8c8a',3,'[{"type":"moved","member":"solo","move":"draw","ms":0,"covered":false}]');
INSERT INTO "log" VALUES('9f923a8706075cdf062ef5c0',29,1798562650303,'solo','933be233ef71',3,'[{"type":"moved","member":"solo","move":"8h+5s","ms":0,"covered":false}]');
INSERT INTO "log" VALUES('9f923a8706075cdf062ef5c0',30,1798562650304,'solo','0c6807a1c818',3,'[{"type":"moved","member":"solo","move":"draw","ms":0,"covered":false}]');
INSERT INTO "log" VALUES('9f923a8706075cdf062ef5c0',31,1798562650306,'solo','c43b432a6c78',3,'[{"type":"moved","member":"solo","move":"draw","ms":0,"covered":false}]');
INSERT INTO "log" VALUES('9f923a8706075cdf062ef5c0',32,1798562650312,'solo','40f07490cc0d',3,'[{"type":"moved","member":"solo","move":"5h+8s","ms":0,"covered":false}]');
INSERT INTO "log" VALUES('daba9e0acc7465b6852db3ca',1,1798562663639,'solo','Z_RDFKc8KSRW',3,'[{"type":"snapshot","kind":"solo","settings":{"rules":{"game":"giza","passes":1,"open_stock":false,"covered_partner":false,"clear_all":true,"draw":1,"face_down":false},"mode":"solo","time_limit":null,"deals":"any"},"members":[{"id":"solo","status":"seated","colour":0,"bot":null,"wins":0,"points":0}],"host":"solo","locked":true,"hosts_away":[]},{"type":"round_dealt","number":1,"mode":"solo","rules":{"game":"giza","passes":1,"open_stock":false,"covered_partner":false,"clear_all":true,"draw":1,"face_down":false},"cards":"Ks Qc 3d Js 5d Kd 6s 3s 2c Ac Kh 8c Ah 9d 6c 5c 6d Ts Qs 4d 4h 2s Qh 7s 9s 5s As 8h 8d 4c 5h 3c Tc Th 7c 3h 7h 2h Jh Td Jc Qd Kc 2d 8s 6h 9h Jd 9c 7d 4s Ad","deal_number":4,"ranked":false,"daily":null,"starts_at":1798562663639,"ends_at":null,"players":["solo"]},{"type":"shelved","set_aside":false}]');
INSERT INTO "log" VALUES('daba9e0acc7465b6852db3ca',2,1798562663712,'solo','3e5a1b6d7ed7',3,'[{"type":"moved","member":"solo","move":"7s+6h","ms":0,"covered":false}]');
INSERT INTO "log" VALUES('daba9e0acc7465b6852db3ca',3,1798562663727,'solo','14516dfa4767',3,'[{"type":"moved","member":"solo","move":"2s+Jd","ms":0,"covered":false}]');
INSERT INTO "log" VALUES('daba9e0acc7465b6852db3ca',4,1798562663739,'solo','6ca9b00ce923',3,'[{"type":"moved","member":"solo","move":"9h+4s","ms":0,"covered":false}]');
INSERT INTO "log" VALUES('daba9e0acc7465b6852db3ca',5,1798562663776,'solo','7d0bf54abbad',3,'[{"type":"undone","member":"solo","moves":1,"ms":0}]');
INSERT INTO "log" VALUES('dd08deeaeb4312cec21f80d9',1,1798562660131,'solo','eOXoFGrJNrG4',3,'[{"type":"snapshot","kind":"solo","settings":{"rules":{"game":"pyramid","passes":3,"open_stock":false,"covered_partner":false,"clear_all":false,"draw":1,"face_down":false},"mode":"solo","time_limit":null,"deals":"any"},"members":[{"id":"solo","status":"seated","colour":0,"bot":null,"wins":0,"points":0}],"host":"solo","locked":true,"hosts_away":[]},{"type":"round_dealt","number":1,"mode":"solo","rules":{"game":"pyramid","passes":3,"open_stock":false,"covered_partner":false,"clear_all":false,"draw":1,"face_down":false},"cards":"9s Jh 8h 4h 6c 2c 9d Ts Qc Ad 5c 7h 7c 8s 3h Tc Qh 2h Qd Jc 4s 4c Ks Td 3c Kc Ac 3d 8d 8c Jd Kh Js 6h 6s 3s 7s 5s As 6d 9h Th Qs 5h 5d Ah Kd 2s 4d 7d 9c 2d","deal_number":null,"ranked":true,"daily":"2026-12-29","starts_at":1798562660131,"ends_at":1798592400000,"players":["solo"]},{"type":"shelved","set_aside":false}]');
INSERT INTO "log" VALUES('dd08deeaeb4312cec21f80d9',2,1798562660191,'solo','703c8819ea03',3,'[{"type":"moved","member":"solo","move":"draw","ms":60,"covered":false}]');
INSERT INTO "log" VALUES('dd08deeaeb4312cec21f80d9',3,1798562660198,'solo','abe54f90bc6b',3,'[{"type":"board_ended","member":"solo","state":"gave_up","ms":67}]');
CREATE TABLE members (
	table_code TEXT NOT NULL, 
	member TEXT NOT NULL, 
	player_id TEXT, 
	name TEXT NOT NULL, 
	shelf TEXT, 
	current BOOLEAN NOT NULL, 
	joined_seq INTEGER NOT NULL, 
	active_at BIGINT NOT NULL, recording TEXT, 
	PRIMARY KEY (table_code, member)
)
 WITHOUT ROWID

;
INSERT INTO "members" VALUES('19299b18d150a97474cb3d16','solo','220ec77d7e9c8409232e4cc5df87d302','','pyramid',0,1,1798562650958,NULL);
INSERT INTO "members" VALUES('44c732bb79788ca9e4d742db','solo','220ec77d7e9c8409232e4cc5df87d302','','pyramid',0,1,1798562651067,NULL);
INSERT INTO "members" VALUES('58wd-qnm5-vx6k','WrLL1QRf.e647f991bdf1a9f2','220ec77d7e9c8409232e4cc5df87d302','Keeper',NULL,0,2,1798562660315,NULL);
INSERT INTO "members" VALUES('58wd-qnm5-vx6k','zlJ4rJL8','guest-be6844cdd4e775390b38018087ef7be4','Zoë',NULL,0,3,1798562660364,NULL);
INSERT INTO "members" VALUES('8a11fb682cc74c534d2c6cf9','solo','220ec77d7e9c8409232e4cc5df87d302','','pyramid',1,1,1798562651836,NULL);
INSERT INTO "members" VALUES('9f923a8706075cdf062ef5c0','solo','220ec77d7e9c8409232e4cc5df87d302','','pharaoh',1,1,1798562649966,NULL);
INSERT INTO "members" VALUES('daba9e0acc7465b6852db3ca','solo','220ec77d7e9c8409232e4cc5df87d302','','giza',1,1,1798562663639,NULL);
INSERT INTO "members" VALUES('dd08deeaeb4312cec21f80d9','solo','220ec77d7e9c8409232e4cc5df87d302','','pyramid/2026-12-29',1,1,1798562660131,NULL);
CREATE TABLE players (
	id TEXT NOT NULL, 
	preferences TEXT NOT NULL, 
	active_at BIGINT NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "players" VALUES('220ec77d7e9c8409232e4cc5df87d302','{"theme":"day","nickname":"Keeper"}',1798562663639);
INSERT INTO "players" VALUES('guest-be6844cdd4e775390b38018087ef7be4','{"nickname":"Zoë"}',1798562660364);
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
	daily TEXT, 
	script TEXT NOT NULL, 
	mu DOUBLE NOT NULL, 
	score SMALLINT NOT NULL, 
	score_ms BIGINT NOT NULL, 
	assisted BOOLEAN NOT NULL, 
	created_at BIGINT NOT NULL, 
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
	ended_at BIGINT NOT NULL, accuracy SMALLINT, 
	PRIMARY KEY (table_code, member, round)
)
 WITHOUT ROWID

;
INSERT INTO "results" VALUES('19299b18d150a97474cb3d16','solo',1,1,'solo','pyramid','passes=2',7,'5358e64c0d37c86bb9b465ed',NULL,0,'gave_up',0,28,1,0,0,0,1,1,1798562650958,1798562651040,NULL);
INSERT INTO "results" VALUES('44c732bb79788ca9e4d742db','solo',1,1,'solo','pyramid','',8,'f25c6e46d514f7d808fccf77',NULL,0,'left',0,28,1,0,0,0,1,1,1798562651067,1798562651850,NULL);
INSERT INTO "results" VALUES('58wd-qnm5-vx6k','WrLL1QRf.e647f991bdf1a9f2',1,4,'race','pyramid','',NULL,'f550184c252117ae599a1406',NULL,1,'gave_up',0,28,1,27,0,0,0,2,1798562663409,1798562663445,NULL);
INSERT INTO "results" VALUES('58wd-qnm5-vx6k','zlJ4rJL8',1,4,'race','pyramid','',NULL,'f550184c252117ae599a1406',NULL,1,'gave_up',0,28,1,36,0,0,0,2,1798562663409,1798562663445,NULL);
INSERT INTO "results" VALUES('9f923a8706075cdf062ef5c0','solo',1,1,'solo','pharaoh','',137,'9d44337567382012000d211a',NULL,0,'won',28,28,31,0,0,0,1,1,1798562649966,1798562650312,NULL);
INSERT INTO "results" VALUES('dd08deeaeb4312cec21f80d9','solo',1,1,'solo','pyramid','',NULL,'1194132f1ce47a52808ed5e8','2026-12-29',1,'gave_up',0,28,1,67,0,0,1,1,1798562660131,1798562660198,NULL);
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
INSERT INTO "runs" VALUES('220ec77d7e9c8409232e4cc5df87d302','22c0abfd6217ce2c8936724c','pyramid','{}',1275,1,0,'[2]','[["4s+9d","Ks","draw","6c+7s","7c+6s","8s+5d","draw","9c+4h","draw","Qh+Ac","2d+Jc","draw","draw","draw","draw","draw","draw","Td+3s","Js+2s","draw","draw","draw","draw","draw","draw","6h+7h","Kd","draw","draw","8c+5h","draw","draw","Kh","draw","6d+7d","draw","Qs+As","5c+8d","draw","draw","3c+Th","draw","redeal","draw","draw","draw","4d+9s","draw","draw","draw","4c+9h","draw","Jd+2h","draw","draw","Qc+Ad","draw","draw","draw","2c+Jh","Kc","redeal","draw","draw","Qd+Ah"]]',1798562663560);
CREATE TABLE sessions (
	token_hash TEXT NOT NULL, 
	player_id TEXT NOT NULL, 
	created_at BIGINT NOT NULL, 
	PRIMARY KEY (token_hash)
);
INSERT INTO "sessions" VALUES('3e09b88cc5b5f24275a3d1799e9d73e4c6b01e71152c54c2c78d301f9b992df1','220ec77d7e9c8409232e4cc5df87d302',1798562650841);
INSERT INTO "sessions" VALUES('2b8e4e3863701ea9ebe295adc15f2f6475a7dc5048700342eabf5068486c09c2','220ec77d7e9c8409232e4cc5df87d302',1798562651734);
CREATE TABLE tables (
	code TEXT NOT NULL, 
	kind TEXT NOT NULL, 
	snapshot_seq INTEGER NOT NULL, 
	due_at BIGINT, 
	created_at BIGINT NOT NULL, 
	PRIMARY KEY (code)
);
INSERT INTO "tables" VALUES('9f923a8706075cdf062ef5c0','solo',1,NULL,1798562649966);
INSERT INTO "tables" VALUES('19299b18d150a97474cb3d16','solo',1,NULL,1798562650958);
INSERT INTO "tables" VALUES('44c732bb79788ca9e4d742db','solo',1,NULL,1798562651067);
INSERT INTO "tables" VALUES('8a11fb682cc74c534d2c6cf9','solo',1,NULL,1798562651836);
INSERT INTO "tables" VALUES('dd08deeaeb4312cec21f80d9','solo',1,NULL,1798562660131);
INSERT INTO "tables" VALUES('58wd-qnm5-vx6k','friends',4,NULL,1798562660265);
INSERT INTO "tables" VALUES('daba9e0acc7465b6852db3ca','solo',1,NULL,1798562663639);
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
CREATE INDEX ix_recordings_created_at ON recordings (created_at);
CREATE INDEX ix_recordings_player_id ON recordings (player_id);
CREATE INDEX ix_results_ended ON results (ended_at);
CREATE INDEX ix_reports_at ON reports (at);
CREATE INDEX ix_reports_player_id ON reports (player_id);
CREATE INDEX ix_reports_reporter_id ON reports (reporter_id);
CREATE INDEX ix_reports_subject ON reports (subject);
CREATE INDEX ix_report_lines_player_id ON report_lines (player_id);
CREATE INDEX ix_acts_until ON acts (until);
CREATE INDEX ix_acts_player_id ON acts (player_id);
CREATE INDEX ix_acts_table_code ON acts (table_code);
CREATE INDEX ix_acts_at ON acts (at);
CREATE INDEX ix_acts_subject ON acts (subject);
COMMIT;
