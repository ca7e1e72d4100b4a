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
INSERT INTO "accounts" VALUES('00b9cffd918a2bf6701398072da53de5','keeper','keeper','$argon2id$v=19$m=8,t=1,p=1$GjxxCsENKS0$68Zbhw','248d0a63de3f4933e87929be8cb4bfd86625d1f5884f4cba7db31ddd78b62019',1798726754466);
CREATE TABLE activity (
	day INTEGER NOT NULL, 
	players INTEGER NOT NULL, 
	returning_players INTEGER NOT NULL, 
	games INTEGER NOT NULL, 
	races INTEGER NOT NULL, 
	counted_at BIGINT NOT NULL, 
	PRIMARY KEY (day)
);
INSERT INTO "activity" VALUES(20792,0,0,0,0,1798985960574);
INSERT INTO "activity" VALUES(20793,0,0,0,0,1798985960574);
INSERT INTO "activity" VALUES(20794,0,0,0,0,1798985960574);
INSERT INTO "activity" VALUES(20795,0,0,0,0,1798985960574);
INSERT INTO "activity" VALUES(20796,0,0,0,0,1798985960574);
INSERT INTO "activity" VALUES(20797,0,0,0,0,1798985960574);
INSERT INTO "activity" VALUES(20798,0,0,0,0,1798985960574);
INSERT INTO "activity" VALUES(20799,0,0,0,0,1798985960574);
INSERT INTO "activity" VALUES(20800,0,0,0,0,1798985960574);
INSERT INTO "activity" VALUES(20801,0,0,0,0,1798985960574);
INSERT INTO "activity" VALUES(20802,0,0,0,0,1798985960574);
INSERT INTO "activity" VALUES(20803,0,0,0,0,1798985960574);
INSERT INTO "activity" VALUES(20804,0,0,0,0,1798985960574);
INSERT INTO "activity" VALUES(20805,0,0,0,0,1798985960574);
INSERT INTO "activity" VALUES(20806,0,0,0,0,1798985960574);
INSERT INTO "activity" VALUES(20807,0,0,0,0,1798985960574);
INSERT INTO "activity" VALUES(20808,0,0,0,0,1798985960574);
INSERT INTO "activity" VALUES(20809,0,0,0,0,1798985960574);
INSERT INTO "activity" VALUES(20810,0,0,0,0,1798985960574);
INSERT INTO "activity" VALUES(20811,0,0,0,0,1798985960574);
INSERT INTO "activity" VALUES(20812,0,0,0,0,1798985960574);
INSERT INTO "activity" VALUES(20813,0,0,0,0,1798985960574);
INSERT INTO "activity" VALUES(20814,0,0,0,0,1798985960574);
INSERT INTO "activity" VALUES(20815,0,0,0,0,1798985960574);
INSERT INTO "activity" VALUES(20816,0,0,0,0,1798985960574);
INSERT INTO "activity" VALUES(20817,0,0,0,0,1798985960574);
INSERT INTO "activity" VALUES(20818,2,0,6,1,1798985960574);
INSERT INTO "activity" VALUES(20819,0,0,0,0,1798985960574);
INSERT INTO "activity" VALUES(20820,0,0,0,0,1798985960574);
INSERT INTO "activity" VALUES(20821,0,0,0,0,1798985960574);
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
INSERT INTO "alembic_version" VALUES('0008');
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
INSERT INTO "chat" VALUES('gkqn-55sb-699p',200,1798726757285,'joined','t1UvQcz5.0fd214d238fcc05f','','seated','{}');
INSERT INTO "chat" VALUES('gkqn-55sb-699p',300,1798726757302,'joined','VwZBdT2H','','seated','{}');
INSERT INTO "chat" VALUES('gkqn-55sb-699p',600,1798726760356,'said','t1UvQcz5.0fd214d238fcc05f','Good luck 🂡',NULL,NULL);
INSERT INTO "chat" VALUES('gkqn-55sb-699p',900,1798726760388,'said','VwZBdT2H','Good luck 🂡',NULL,NULL);
INSERT INTO "chat" VALUES('gkqn-55sb-699p',1100,1798726760407,'result',NULL,'','no_score','{"round":1}');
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
INSERT INTO "daily_deals" VALUES('2026-12-31','pyramid','5c 8s 5d Ac 7d Jd 4s 9s 8h 9c As 6c 2c Th Ts 5h 3h 6s Qd 3s Tc Jh 3d Ks Ad Kd Qh 7c 5s 6d Kh 9h 2h 4c 7s 9d 2d 4d 4h 8d 8c Qc 6h Kc Jc Td Ah Js Qs 2s 7h 3c','{"bots":{"casual":{"score":18,"moves":52},"steady":{"score":28,"moves":59},"expert":{"score":28,"moves":59}},"fewest_moves":58}');
INSERT INTO "daily_deals" VALUES('2027-01-03','pyramid','5d As Qs 7s Ts 6d Jc Qh Ac 2c 5s 9h 9s 6c 8d Ah Jh 8s 2d Qc 4s Qd 9c Ad 5h Jd 5c 8h 3d 2h 7h 2s 4d 7c Td 7d Kc Kd Th Kh 6s 6h 3c 4c Tc Js 8c 3h Ks 4h 3s 9d','{"bots":{"casual":{"score":28,"moves":57},"steady":{"score":28,"moves":39},"expert":{"score":28,"moves":56}},"fewest_moves":36}');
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
INSERT INTO "level_results" VALUES('00b9cffd918a2bf6701398072da53de5','1',3,0,'[["Kh","Kc","9h+4d","draw","draw","draw","draw","draw","draw","draw","draw","draw","6h+7d","8s+5c","Kd","draw","draw","draw","draw","5s+8d"]]',1798726760490);
INSERT INTO "level_results" VALUES('00b9cffd918a2bf6701398072da53de5','2',2,1,'[["4h+9s","7d+6h","8c+5d","draw","9c+4c","draw","draw","draw","Kd","draw","draw","draw","draw","draw","draw","draw","9d+4s","8d+5c","draw","draw","9h+4d","Js+2s","Ah+Qd","7s+6c","Jd+2h","As+Qc","3c+Td","6s+7h","Ts+3d","draw","draw","draw","draw","draw","draw","Ks","draw","draw","draw","2d+Jc"]]',1798726756517);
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
INSERT INTO "log" VALUES('0729198ecb61eeeefdb54b44',1,1798726757227,'solo','JuvSLQdiHU-Z',4,'[{"type":"snapshot","kind":"solo","settings":{"rules":{"game":"pyramid","passes":3,"open_stock":false,"covered_partner":false,"clear_all":false,"draw":1,"face_down":false},"mode":"solo","time_limit":null,"deals":"any","rounds":0},"members":[{"id":"solo","status":"seated","colour":0,"bot":null,"wins":0,"points":0,"ms":0}],"host":"solo","locked":true,"hosts_away":[],"host_key":null,"chat_off":false},{"type":"round_dealt","number":1,"mode":"solo","rules":{"game":"pyramid","passes":3,"open_stock":false,"covered_partner":false,"clear_all":false,"draw":1,"face_down":false},"cards":"5c 8s 5d Ac 7d Jd 4s 9s 8h 9c As 6c 2c Th Ts 5h 3h 6s Qd 3s Tc Jh 3d Ks Ad Kd Qh 7c 5s 6d Kh 9h 2h 4c 7s 9d 2d 4d 4h 8d 8c Qc 6h Kc Jc Td Ah Js Qs 2s 7h 3c","deal_number":null,"ranked":true,"daily":"2026-12-31","starts_at":1798726757227,"ends_at":1798765200000,"players":["solo"]},{"type":"shelved","set_aside":false}]');
INSERT INTO "log" VALUES('0729198ecb61eeeefdb54b44',2,1798726757251,'solo','775f6c6d6696',4,'[{"type":"moved","member":"solo","move":"draw","ms":24,"covered":false}]');
INSERT INTO "log" VALUES('0729198ecb61eeeefdb54b44',3,1798726757254,'solo','ce2b0df89a4d',4,'[{"type":"board_ended","member":"solo","state":"gave_up","ms":27}]');
INSERT INTO "log" VALUES('21ea1c94a3fddb729e9a5ec6',1,1798726754104,'solo','uscIWfBIu_Pq',4,'[{"type":"snapshot","kind":"solo","settings":{"rules":{"game":"pharaoh","passes":1,"open_stock":false,"covered_partner":false,"clear_all":false,"draw":1,"face_down":false},"mode":"solo","time_limit":null,"deals":"any","rounds":0},"members":[{"id":"solo","status":"seated","colour":0,"bot":null,"wins":0,"points":0,"ms":0}],"host":"solo","locked":true,"hosts_away":[],"host_key":null,"chat_off":false},{"type":"round_dealt","number":1,"mode":"solo","rules":{"game":"pharaoh","passes":1,"open_stock":false,"covered_partner":false,"clear_all":false,"draw":1,"face_down":false},"cards":"5h 8h 8d 5c 4s Qc Ad Kh Ks Ah 2c 4h 9c 4d 7d 4c 9h Ac 5d 8c Jd Tc 6h 3d Qd As Jh 3h Ts Qs 6s Jc 3c 2h 9s 3s 7s Qh Kc 9d Th 5s 7h 8s Td 2s 6d Js Kd 7c 6c 2d","deal_number":137,"ranked":false,"daily":null,"starts_at":1798726754104,"ends_at":null,"players":["solo"]},{"type":"shelved","set_aside":false}]');
INSERT INTO "log" VALUES('21ea1c94a3fddb729e9a5ec6',2,1798726754166,'solo','624d4dddc009',4,'[{"type":"moved","member":"solo","move":"Tc+3d","ms":0,"covered":false}]');
INSERT INTO "log" VALUES('21ea1c94a3fddb729e9a5ec6',3,1798726754187,'solo','5d27bfe14660',4,'[{"type":"moved","member":"solo","move":"3h+Ts","ms":0,"covered":false}]');
INSERT INTO "log" VALUES('21ea1c94a3fddb729e9a5ec6',4,1798726754199,'solo','1591fc02bc10',4,'[{"type":"moved","member":"solo","move":"Qd+As","ms":0,"covered":false}]');
INSERT INTO "log" VALUES('21ea1c94a3fddb729e9a5ec6',5,1798726754203,'solo','879112a5ba15',4,'[{"type":"moved","member":"solo","move":"Jh+2h","ms":0,"covered":false}]');
INSERT INTO "log" VALUES('21ea1c94a3fddb729e9a5ec6',6,1798726754221,'solo','2829d36426f4',4,'[{"type":"moved","member":"solo","move":"Ac+Qs","ms":0,"covered":false}]');
INSERT INTO "log" VALUES('21ea1c94a3fddb729e9a5ec6',7,1798726754230,'solo','7a2839586efa',4,'[{"type":"moved","member":"solo","move":"5d+8c","ms":0,"covered":false}]');
INSERT INTO "log" VALUES('21ea1c94a3fddb729e9a5ec6',8,1798726754240,'solo','caa31342b528',4,'[{"type":"moved","member":"solo","move":"4d+9s","ms":0,"covered":false}]');
INSERT INTO "log" VALUES('21ea1c94a3fddb729e9a5ec6',9,1798726754254,'solo','e20212c5f16f',4,'[{"type":"moved","member":"solo","move":"draw","ms":0,"covered":false}]');
INSERT INTO "log" VALUES('21ea1c94a3fddb729e9a5ec6',10,1798726754260,'solo','e0aeb74d2c6f',4,'[{"type":"moved","member":"solo","move":"draw","ms":0,"covered":false}]');
INSERT INTO "log" VALUES('21ea1c94a3fddb729e9a5ec6',11,1798726754264,'solo','67f2bec7de6c',4,'[{"type":"moved","member":"solo","move":"6h+7s","ms":0,"covered":false}]');
INSERT INTO "log" VALUES('21ea1c94a3fddb729e9a5ec6',12,1798726754275,'solo','07e9e7178215',4,'[{"type":"moved","member":"solo","move":"4c+9h","ms":0,"covered":false}]');
INSERT INTO "log" VALUES('21ea1c94a3fddb729e9a5ec6',13,1798726754277,'solo','f4f61c21046c',4,'[{"type":"moved","member":"solo","move":"2c+Jd","ms":0,"covered":false}]');
INSERT INTO "log" VALUES('21ea1c94a3fddb729e9a5ec6',14,1798726754281,'solo','8df779e4f67f',4,'[{"type":"moved","member":"solo","move":"4h+9c","ms":0,"covered":false}]');
INSERT INTO "log" VALUES('21ea1c94a3fddb729e9a5ec6',15,1798726754287,'solo','e379fcb589a5',4,'[{"type":"moved","member":"solo","move":"Ks","ms":0,"covered":false}]');
INSERT INTO "log" VALUES('21ea1c94a3fddb729e9a5ec6',16,1798726754292,'solo','497760c4729a',4,'[{"type":"moved","member":"solo","move":"Kh","ms":0,"covered":false}]');
INSERT INTO "log" VALUES('21ea1c94a3fddb729e9a5ec6',17,1798726754294,'solo','6072c9a300a2',4,'[{"type":"moved","member":"solo","move":"7d+6s","ms":0,"covered":false}]');
INSERT INTO "log" VALUES('21ea1c94a3fddb729e9a5ec6',18,1798726754298,'solo','58a06dc7d0e1',4,'[{"type":"moved","member":"solo","move":"draw","ms":0,"covered":false}]');
INSERT INTO "log" VALUES('21ea1c94a3fddb729e9a5ec6',19,1798726754301,'solo','919bd1283d56',4,'[{"type":"moved","member":"solo","move":"Ah+Qh","ms":0,"covered":false}]');
INSERT INTO "log" VALUES('21ea1c94a3fddb729e9a5ec6',20,1798726754304,'solo','c69cb21daac8',4,'[{"type":"moved","member":"solo","move":"Qc+Ad","ms":0,"covered":false}]');
INSERT INTO "log" VALUES('21ea1c94a3fddb729e9a5ec6',21,1798726754307,'solo','224984474c07',4,'[{"type":"moved","member":"solo","move":"draw","ms":0,"covered":false}]');
INSERT INTO "log" VALUES('21ea1c94a3fddb729e9a5ec6',22,1798726754310,'solo','6d5b2254d790',4,'[{"type":"moved","member":"solo","move":"Kc","ms":0,"covered":false}]');
INSERT INTO "log" VALUES('21ea1c94a3fddb729e9a5ec6',23,1798726754312,'solo','8cff9d7ba074',4,'[{"type":"moved","member":"solo","move":"draw","ms":0,"covered":false}]');
INSERT INTO "log" VALUES('21ea1c94a3fddb729e9a5ec6',24,1798726754315,'solo','7fe6b5afb4f7',4,'[{"type":"moved","member":"solo","move":"4s+9d","ms":0,"covered":false}]');
INSERT INTO "log" VALUES('21ea1c94a3fddb729e9a5ec6',25,1798726754325,'solo','5c6e82c0954f',4,'[{"type":"moved","member":"solo","move":"8d+5c","ms":0,"covered":false}]');
INSERT INTO "log" VALUES('21ea1c94a3fddb729e9a5ec6',26,1798726754329,'solo','6525d02c4144',4,'[{"type":"moved","member":"solo","move":"draw","ms":0,"covered":false}]');
INSERT INTO "log" VALUES('21ea1c94a3fddb729e9a5ec6',27,1798726754333,'solo','edbc14652c71',4,'[{"type":"moved","member":"solo","move":"3c+Th","ms":0,"covered":false}]');
INSERT INTO "log" VALUES('21ea1c94a3fddb729e9a5ec6',28,1798726754339,'solo','42723e041594',4,'[{"type":"moved","member":"solo","move":"draw","ms":0,"covered":false}]');
INSERT INTO "log" VALUES('21ea1c94a3fddb729e9a5ec6',29,1798726754342,'solo','78cc6a1b9044',4,'[{"type":"moved","member":"solo","move":"8h+5s","ms":0,"covered":false}]');
INSERT INTO "log" VALUES('21ea1c94a3fddb729e9a5ec6',30,1798726754351,'solo','37adf90242be',4,'[{"type":"moved","member":"solo","move":"draw","ms":0,"covered":false}]');
INSERT INTO "log" VALUES('21ea1c94a3fddb729e9a5ec6',31,1798726754354,'solo','ea7d6b91a0b6',4,'[{"type":"moved","member":"solo","move":"draw","ms":0,"covered":false}]');
INSERT INTO "log" VALUES('21ea1c94a3fddb729e9a5ec6',32,1798726754359,'solo','255be28a2957',4,'[{"type":"moved","member":"solo","move":"5h+8s","ms":0,"covered":false}]');
INSERT INTO "log" VALUES('43f95f094bd37fa274f0cb17',1,1798726754504,'solo','iNLqIFZlRojU',4,'[{"type":"snapshot","kind":"solo","settings":{"rules":{"game":"pyramid","passes":2,"open_stock":false,"covered_partner":false,"clear_all":false,"draw":1,"face_down":false},"mode":"solo","time_limit":null,"deals":"any","rounds":0},"members":[{"id":"solo","status":"seated","colour":0,"bot":null,"wins":0,"points":0,"ms":0}],"host":"solo","locked":true,"hosts_away":[],"host_key":null,"chat_off":false},{"type":"round_dealt","number":1,"mode":"solo","rules":{"game":"pyramid","passes":2,"open_stock":false,"covered_partner":false,"clear_all":false,"draw":1,"face_down":false},"cards":"3d 8s 4s 9d 5d 8h 6h 2c 2s 2d Qh Td Ah Qs 9h Tc 7s Qc Ts Kc 6c Ks Kd 5h 9c Qd Jh 5c Jc Ad 7h As 4h 8c Jd 8d 9s 7c Th 3h Kh 4c 3s 2h 4d 3c 6d 7d Js Ac 6s 5s","deal_number":7,"ranked":false,"daily":null,"starts_at":1798726754504,"ends_at":null,"players":["solo"]},{"type":"shelved","set_aside":false}]');
INSERT INTO "log" VALUES('43f95f094bd37fa274f0cb17',2,1798726754530,'solo','2c41e9f1c7b8',4,'[{"type":"moved","member":"solo","move":"draw","ms":0,"covered":false}]');
INSERT INTO "log" VALUES('43f95f094bd37fa274f0cb17',3,1798726754537,'solo','c9744bdf958c',4,'[{"type":"board_ended","member":"solo","state":"gave_up","ms":0}]');
INSERT INTO "log" VALUES('43f95f094bd37fa274f0cb17',4,1798726754554,NULL,'sw0ZGyfw6kXZ',4,'[{"type":"shelved","set_aside":true}]');
INSERT INTO "log" VALUES('43f95f094bd37fa274f0cb17',5,1798726754557,NULL,'tEUQ-JzBA0b9',4,'[{"type":"shelved","set_aside":true}]');
INSERT INTO "log" VALUES('442e8da00ecddfecaecb36c6',1,1798726754623,'solo','0Rh_Dv_1EqSv',4,'[{"type":"snapshot","kind":"solo","settings":{"rules":{"game":"pyramid","passes":3,"open_stock":false,"covered_partner":false,"clear_all":false,"draw":1,"face_down":false},"mode":"solo","time_limit":null,"deals":"any","rounds":0},"members":[{"id":"solo","status":"seated","colour":0,"bot":null,"wins":0,"points":0,"ms":0}],"host":"solo","locked":true,"hosts_away":[],"host_key":null,"chat_off":false},{"type":"round_dealt","number":1,"mode":"solo","rules":{"game":"pyramid","passes":3,"open_stock":false,"covered_partner":false,"clear_all":false,"draw":1,"face_down":false},"cards":"5c 8s 7d 2d 6h 9h 6d Ac Jh 2h 8c Ah 7c 8h 6s Qd 4s 7s Kd Jd As Ad 2s 4c Ts 3h Qc 9d 4h Qh 5h Ks 6c 3s Th 5d 5s Tc Td 9c 9s 3c Kh Kc 2c 3d Jc 8d Qs Js 4d 7h","deal_number":9,"ranked":false,"daily":null,"starts_at":1798726754623,"ends_at":null,"players":["solo"]},{"type":"shelved","set_aside":false}]');
INSERT INTO "log" VALUES('442e8da00ecddfecaecb36c6',2,1798726754650,'solo','17df22c32f37',4,'[{"type":"moved","member":"solo","move":"draw","ms":0,"covered":false}]');
INSERT INTO "log" VALUES('8b4b8a4ca32e69cf3a0a9d5e',1,1798726760558,'solo','maEIOo0xp46z',4,'[{"type":"snapshot","kind":"solo","settings":{"rules":{"game":"giza","passes":1,"open_stock":false,"covered_partner":false,"clear_all":true,"draw":1,"face_down":false},"mode":"solo","time_limit":null,"deals":"any","rounds":0},"members":[{"id":"solo","status":"seated","colour":0,"bot":null,"wins":0,"points":0,"ms":0}],"host":"solo","locked":true,"hosts_away":[],"host_key":null,"chat_off":false},{"type":"round_dealt","number":1,"mode":"solo","rules":{"game":"giza","passes":1,"open_stock":false,"covered_partner":false,"clear_all":true,"draw":1,"face_down":false},"cards":"Ks Qc 3d Js 5d Kd 6s 3s 2c Ac Kh 8c Ah 9d 6c 5c 6d Ts Qs 4d 4h 2s Qh 7s 9s 5s As 8h 8d 4c 5h 3c Tc Th 7c 3h 7h 2h Jh Td Jc Qd Kc 2d 8s 6h 9h Jd 9c 7d 4s Ad","deal_number":4,"ranked":false,"daily":null,"starts_at":1798726760558,"ends_at":null,"players":["solo"]},{"type":"shelved","set_aside":false}]');
INSERT INTO "log" VALUES('8b4b8a4ca32e69cf3a0a9d5e',2,1798726760568,'solo','27508635b789',4,'[{"type":"moved","member":"solo","move":"7s+6h","ms":0,"covered":false}]');
INSERT INTO "log" VALUES('8b4b8a4ca32e69cf3a0a9d5e',3,1798726760570,'solo','82cf219648c2',4,'[{"type":"moved","member":"solo","move":"2s+Jd","ms":0,"covered":false}]');
INSERT INTO "log" VALUES('8b4b8a4ca32e69cf3a0a9d5e',4,1798726760571,'solo','c356671a0716',4,'[{"type":"moved","member":"solo","move":"9h+4s","ms":0,"covered":false}]');
INSERT INTO "log" VALUES('8b4b8a4ca32e69cf3a0a9d5e',5,1798726760572,'solo','d36880e092ed',4,'[{"type":"undone","member":"solo","moves":1,"ms":0}]');
INSERT INTO "log" VALUES('b0745ce595dfff2562737e07',1,1798726716517,'solo','open',4,'[{"type":"snapshot","kind":"solo","settings":{"rules":{"game":"pyramid","passes":3,"open_stock":false,"covered_partner":false,"clear_all":false,"draw":1,"face_down":false},"mode":"solo","time_limit":null,"deals":"any","rounds":0},"members":[{"id":"solo","status":"seated","colour":0,"bot":null,"wins":0,"points":0,"ms":0}],"host":"solo","locked":true,"hosts_away":[],"host_key":null,"chat_off":false},{"type":"round_dealt","number":1,"mode":"solo","rules":{"game":"pyramid","passes":3,"open_stock":false,"covered_partner":false,"clear_all":false,"draw":1,"face_down":false},"cards":"Kh Jh 8h 5h Ts 7c 2d Jd 3c 6s As 7s Js 8d 2h Ah Qd 9h 9d 9c 8c 5c 2s 4h 5d 7d 9s 6h 4c 2c 6d Kd Qs Tc 3d 7h Td Qc 4s 6c 4d 3h 3s Ac Qh 8s Ks Ad Th Jc 5s Kc","deal_number":1819850096,"ranked":false,"daily":null,"starts_at":1798726716517,"ends_at":null,"players":["solo"]},{"type":"board_of_run","terms":{"level":2,"deals":[1819850096],"allowance":1,"goal":{"kind":"rank","need":3,"rank":"J"},"par":44},"first_deal":1819850096,"earlier":{"boards":0,"points":0,"taken":0,"moves":0,"dealt":0},"ms":0,"assisted":false},{"type":"shelved","set_aside":false}]');
INSERT INTO "log" VALUES('b0745ce595dfff2562737e07',2,1798726716517,'solo','f919f56067ea',4,'[{"type":"solution_seen","member":"solo"}]');
INSERT INTO "log" VALUES('b0745ce595dfff2562737e07',3,1798726717517,'solo','6ffeb127cbc4',4,'[{"type":"moved","member":"solo","move":"4h+9s","ms":1000,"covered":false}]');
INSERT INTO "log" VALUES('b0745ce595dfff2562737e07',4,1798726718517,'solo','b9f9cd90ee27',4,'[{"type":"moved","member":"solo","move":"7d+6h","ms":2000,"covered":false}]');
INSERT INTO "log" VALUES('b0745ce595dfff2562737e07',5,1798726719517,'solo','75cbd18ea29a',4,'[{"type":"moved","member":"solo","move":"8c+5d","ms":3000,"covered":false}]');
INSERT INTO "log" VALUES('b0745ce595dfff2562737e07',6,1798726720517,'solo','dcdbd5ecd574',4,'[{"type":"moved","member":"solo","move":"draw","ms":4000,"covered":false}]');
INSERT INTO "log" VALUES('b0745ce595dfff2562737e07',7,1798726721517,'solo','2ea9bffe784c',4,'[{"type":"moved","member":"solo","move":"9c+4c","ms":5000,"covered":false}]');
INSERT INTO "log" VALUES('b0745ce595dfff2562737e07',8,1798726722517,'solo','e87d8ed70d44',4,'[{"type":"moved","member":"solo","move":"draw","ms":6000,"covered":false}]');
INSERT INTO "log" VALUES('b0745ce595dfff2562737e07',9,1798726723517,'solo','abc6340d6103',4,'[{"type":"moved","member":"solo","move":"draw","ms":7000,"covered":false}]');
INSERT INTO "log" VALUES('b0745ce595dfff2562737e07',10,1798726724517,'solo','dc6f6cc0e1fd',4,'[{"type":"moved","member":"solo","move":"draw","ms":8000,"covered":false}]');
INSERT INTO "log" VALUES('b0745ce595dfff2562737e07',11,1798726725517,'solo','e9a06297c834',4,'[{"type":"moved","member":"solo","move":"Kd","ms":9000,"covered":false}]');
INSERT INTO "log" VALUES('b0745ce595dfff2562737e07',12,1798726726517,'solo','1a8f56e2c66d',4,'[{"type":"moved","member":"solo","move":"draw","ms":10000,"covered":false}]');
INSERT INTO "log" VALUES('b0745ce595dfff2562737e07',13,1798726727517,'solo','089ca88e2756',4,'[{"type":"moved","member":"solo","move":"draw","ms":11000,"covered":false}]');
INSERT INTO "log" VALUES('b0745ce595dfff2562737e07',14,1798726728517,'solo','7994b9ed974c',4,'[{"type":"moved","member":"solo","move":"draw","ms":12000,"covered":false}]');
INSERT INTO "log" VALUES('b0745ce595dfff2562737e07',15,1798726729517,'solo','be8a32bb5f85',4,'[{"type":"moved","member":"solo","move":"draw","ms":13000,"covered":false}]');
INSERT INTO "log" VALUES('b0745ce595dfff2562737e07',16,1798726730517,'solo','44b8b85a0b8e',4,'[{"type":"moved","member":"solo","move":"draw","ms":14000,"covered":false}]');
INSERT INTO "log" VALUES('b0745ce595dfff2562737e07',17,1798726731517,'solo','079d03c0e93f',4,'[{"type":"moved","member":"solo","move":"draw","ms":15000,"covered":false}]');
INSERT INTO "log" VALUES('b0745ce595dfff2562737e07',18,1798726732517,'solo','7ce49f0131f2',4,'[{"type":"moved","member":"solo","move":"draw","ms":16000,"covered":false}]');
INSERT INTO "log" VALUES('b0745ce595dfff2562737e07',19,1798726733517,'solo','801737a124ac',4,'[{"type":"moved","member":"solo","move":"9d+4s","ms":17000,"covered":false}]');
INSERT INTO "log" VALUES('b0745ce595dfff2562737e07',20,1798726734517,'solo','d98d033b7028',4,'[{"type":"moved","member":"solo","move":"8d+5c","ms":18000,"covered":false}]');
INSERT INTO "log" VALUES('b0745ce595dfff2562737e07',21,1798726735517,'solo','e36946f748f3',4,'[{"type":"moved","member":"solo","move":"draw","ms":19000,"covered":false}]');
INSERT INTO "log" VALUES('b0745ce595dfff2562737e07',22,1798726736517,'solo','c6590453a318',4,'[{"type":"moved","member":"solo","move":"draw","ms":20000,"covered":false}]');
INSERT INTO "log" VALUES('b0745ce595dfff2562737e07',23,1798726737517,'solo','e51290a96052',4,'[{"type":"moved","member":"solo","move":"9h+4d","ms":21000,"covered":false}]');
INSERT INTO "log" VALUES('b0745ce595dfff2562737e07',24,1798726738517,'solo','76fd1d36a924',4,'[{"type":"moved","member":"solo","move":"Js+2s","ms":22000,"covered":false}]');
INSERT INTO "log" VALUES('b0745ce595dfff2562737e07',25,1798726739517,'solo','9ff41133094c',4,'[{"type":"moved","member":"solo","move":"Ah+Qd","ms":23000,"covered":false}]');
INSERT INTO "log" VALUES('b0745ce595dfff2562737e07',26,1798726740517,'solo','e5fa90e130ce',4,'[{"type":"moved","member":"solo","move":"7s+6c","ms":24000,"covered":false}]');
INSERT INTO "log" VALUES('b0745ce595dfff2562737e07',27,1798726741517,'solo','0fa708431038',4,'[{"type":"moved","member":"solo","move":"Jd+2h","ms":25000,"covered":false}]');
INSERT INTO "log" VALUES('b0745ce595dfff2562737e07',28,1798726742517,'solo','a6e9b831e7f7',4,'[{"type":"moved","member":"solo","move":"As+Qc","ms":26000,"covered":false}]');
INSERT INTO "log" VALUES('b0745ce595dfff2562737e07',29,1798726743517,'solo','811487b4ec18',4,'[{"type":"moved","member":"solo","move":"3c+Td","ms":27000,"covered":false}]');
INSERT INTO "log" VALUES('b0745ce595dfff2562737e07',30,1798726744517,'solo','ab1a50dd0176',4,'[{"type":"moved","member":"solo","move":"6s+7h","ms":28000,"covered":false}]');
INSERT INTO "log" VALUES('b0745ce595dfff2562737e07',31,1798726745517,'solo','c2fc032ee764',4,'[{"type":"moved","member":"solo","move":"Ts+3d","ms":29000,"covered":false}]');
INSERT INTO "log" VALUES('b0745ce595dfff2562737e07',32,1798726746517,'solo','fbd1c266b8a6',4,'[{"type":"moved","member":"solo","move":"draw","ms":30000,"covered":false}]');
INSERT INTO "log" VALUES('b0745ce595dfff2562737e07',33,1798726747517,'solo','7577aeac8f19',4,'[{"type":"moved","member":"solo","move":"draw","ms":31000,"covered":false}]');
INSERT INTO "log" VALUES('b0745ce595dfff2562737e07',34,1798726748517,'solo','982ab3fe945a',4,'[{"type":"moved","member":"solo","move":"draw","ms":32000,"covered":false}]');
INSERT INTO "log" VALUES('b0745ce595dfff2562737e07',35,1798726749517,'solo','4bde33b1c46f',4,'[{"type":"moved","member":"solo","move":"draw","ms":33000,"covered":false}]');
INSERT INTO "log" VALUES('b0745ce595dfff2562737e07',36,1798726750517,'solo','99bed2c871dc',4,'[{"type":"moved","member":"solo","move":"draw","ms":34000,"covered":false}]');
INSERT INTO "log" VALUES('b0745ce595dfff2562737e07',37,1798726751517,'solo','f7714c2f241b',4,'[{"type":"moved","member":"solo","move":"draw","ms":35000,"covered":false}]');
INSERT INTO "log" VALUES('b0745ce595dfff2562737e07',38,1798726752517,'solo','0f0dff26bc63',4,'[{"type":"moved","member":"solo","move":"Ks","ms":36000,"covered":false}]');
INSERT INTO "log" VALUES('b0745ce595dfff2562737e07',39,1798726753517,'solo','8415df8807a5',4,'[{"type":"moved","member":"solo","move":"draw","ms":37000,"covered":false}]');
INSERT INTO "log" VALUES('b0745ce595dfff2562737e07',40,1798726754517,'solo','c5b38d3b3094',4,'[{"type":"moved","member":"solo","move":"draw","ms":38000,"covered":false}]');
INSERT INTO "log" VALUES('b0745ce595dfff2562737e07',41,1798726755517,'solo','5ff2f59d1ec3',4,'[{"type":"moved","member":"solo","move":"draw","ms":39000,"covered":false}]');
INSERT INTO "log" VALUES('b0745ce595dfff2562737e07',42,1798726756517,'solo','96a6d9f1b401',4,'[{"type":"moved","member":"solo","move":"2d+Jc","ms":40000,"covered":false}]');
INSERT INTO "log" VALUES('cf2217cb07bef95ea58ca277',1,1798726754546,'solo','VK1MqAGlJM0U',4,'[{"type":"snapshot","kind":"solo","settings":{"rules":{"game":"pyramid","passes":3,"open_stock":false,"covered_partner":false,"clear_all":false,"draw":1,"face_down":false},"mode":"solo","time_limit":null,"deals":"any","rounds":0},"members":[{"id":"solo","status":"seated","colour":0,"bot":null,"wins":0,"points":0,"ms":0}],"host":"solo","locked":true,"hosts_away":[],"host_key":null,"chat_off":false},{"type":"round_dealt","number":1,"mode":"solo","rules":{"game":"pyramid","passes":3,"open_stock":false,"covered_partner":false,"clear_all":false,"draw":1,"face_down":false},"cards":"4c 5h 3s Td Kd 3d Kc Ah 8s 2d 3c Jc 4d 5s 6h 6d 7d Ks 8h 9c 9h Tc Qd 4s Qh Qs 7h 7c Ts 7s 8d 2h Jh 9s 9d 5c 5d As 3h 2s Qc 2c 4h 6c Ac Th Js Ad 6s Kh 8c Jd","deal_number":8,"ranked":false,"daily":null,"starts_at":1798726754546,"ends_at":null,"players":["solo"]},{"type":"shelved","set_aside":false}]');
INSERT INTO "log" VALUES('cf2217cb07bef95ea58ca277',2,1798726754571,'solo','9f764f5736b4',4,'[{"type":"moved","member":"solo","move":"draw","ms":0,"covered":false}]');
INSERT INTO "log" VALUES('cf2217cb07bef95ea58ca277',3,1798726754630,NULL,'4mZnaTzZqEnL',4,'[{"type":"shelved","set_aside":true}]');
INSERT INTO "log" VALUES('cf2217cb07bef95ea58ca277',4,1798726754630,NULL,'jXngI1OYIhyP',4,'[{"type":"shelved","set_aside":true}]');
INSERT INTO "log" VALUES('ed773d86f06a4c9c95237617',1,1798726689517,'solo','open',4,'[{"type":"snapshot","kind":"solo","settings":{"rules":{"game":"pyramid","passes":3,"open_stock":false,"covered_partner":false,"clear_all":false,"draw":1,"face_down":false},"mode":"solo","time_limit":null,"deals":"any","rounds":0},"members":[{"id":"solo","status":"seated","colour":0,"bot":null,"wins":0,"points":0,"ms":0}],"host":"solo","locked":true,"hosts_away":[],"host_key":null,"chat_off":false},{"type":"round_dealt","number":1,"mode":"solo","rules":{"game":"pyramid","passes":3,"open_stock":false,"covered_partner":false,"clear_all":false,"draw":1,"face_down":false},"cards":"Qd Qc Kc 3c 4c 2c Kd 5c 4d Jd Js 6h Qs 6d 2d 9c Td Jc 8c 6c 8s 4s 5d Qh 7s 9d Ks 7c 6s 4h Ac 8h Ah 9s Tc 2s 3s Ts 9h 2h 3h Ad 7h 3d 5h 8d Kh 7d As 5s Th Jh","deal_number":2,"ranked":false,"daily":null,"starts_at":1798726689517,"ends_at":null,"players":["solo"]},{"type":"board_of_run","terms":{"level":null,"deals":[],"allowance":3,"goal":null,"par":null},"first_deal":2,"earlier":{"boards":0,"points":0,"taken":0,"moves":0,"dealt":0},"ms":0,"assisted":false},{"type":"shelved","set_aside":false}]');
INSERT INTO "log" VALUES('ed773d86f06a4c9c95237617',2,1798726689517,'solo','b6e8eaadc275',4,'[{"type":"moved","member":"solo","move":"4s+9d","ms":0,"covered":false}]');
INSERT INTO "log" VALUES('ed773d86f06a4c9c95237617',3,1798726690517,'solo','c55a25141879',4,'[{"type":"moved","member":"solo","move":"Ks","ms":1000,"covered":false}]');
INSERT INTO "log" VALUES('ed773d86f06a4c9c95237617',4,1798726691517,'solo','3858d84bb844',4,'[{"type":"moved","member":"solo","move":"draw","ms":2000,"covered":false}]');
INSERT INTO "log" VALUES('ed773d86f06a4c9c95237617',5,1798726692517,'solo','9e0690db1344',4,'[{"type":"moved","member":"solo","move":"6c+7s","ms":3000,"covered":false}]');
INSERT INTO "log" VALUES('ed773d86f06a4c9c95237617',6,1798726693517,'solo','08f18477d586',4,'[{"type":"moved","member":"solo","move":"7c+6s","ms":4000,"covered":false}]');
INSERT INTO "log" VALUES('ed773d86f06a4c9c95237617',7,1798726694517,'solo','1584a3608319',4,'[{"type":"moved","member":"solo","move":"8s+5d","ms":5000,"covered":false}]');
INSERT INTO "log" VALUES('ed773d86f06a4c9c95237617',8,1798726695517,'solo','b406e34f4910',4,'[{"type":"moved","member":"solo","move":"draw","ms":6000,"covered":false}]');
INSERT INTO "log" VALUES('ed773d86f06a4c9c95237617',9,1798726696517,'solo','d9e784331aba',4,'[{"type":"moved","member":"solo","move":"9c+4h","ms":7000,"covered":false}]');
INSERT INTO "log" VALUES('ed773d86f06a4c9c95237617',10,1798726697517,'solo','8835be383d3f',4,'[{"type":"moved","member":"solo","move":"draw","ms":8000,"covered":false}]');
INSERT INTO "log" VALUES('ed773d86f06a4c9c95237617',11,1798726698517,'solo','db93d87ce524',4,'[{"type":"moved","member":"solo","move":"Qh+Ac","ms":9000,"covered":false}]');
INSERT INTO "log" VALUES('ed773d86f06a4c9c95237617',12,1798726699517,'solo','548806b01e1e',4,'[{"type":"moved","member":"solo","move":"2d+Jc","ms":10000,"covered":false}]');
INSERT INTO "log" VALUES('ed773d86f06a4c9c95237617',13,1798726700517,'solo','fb149b893dba',4,'[{"type":"moved","member":"solo","move":"draw","ms":11000,"covered":false}]');
INSERT INTO "log" VALUES('ed773d86f06a4c9c95237617',14,1798726701517,'solo','b154c947a366',4,'[{"type":"moved","member":"solo","move":"draw","ms":12000,"covered":false}]');
INSERT INTO "log" VALUES('ed773d86f06a4c9c95237617',15,1798726702517,'solo','4ad087356946',4,'[{"type":"moved","member":"solo","move":"draw","ms":13000,"covered":false}]');
INSERT INTO "log" VALUES('ed773d86f06a4c9c95237617',16,1798726703517,'solo','aeb26a2b8f6a',4,'[{"type":"moved","member":"solo","move":"draw","ms":14000,"covered":false}]');
INSERT INTO "log" VALUES('ed773d86f06a4c9c95237617',17,1798726704517,'solo','c37b30f9db5c',4,'[{"type":"moved","member":"solo","move":"draw","ms":15000,"covered":false}]');
INSERT INTO "log" VALUES('ed773d86f06a4c9c95237617',18,1798726705517,'solo','c11878d9f8b2',4,'[{"type":"moved","member":"solo","move":"draw","ms":16000,"covered":false}]');
INSERT INTO "log" VALUES('ed773d86f06a4c9c95237617',19,1798726706517,'solo','4c8ff81b21b0',4,'[{"type":"moved","member":"solo","move":"Td+3s","ms":17000,"covered":false}]');
INSERT INTO "log" VALUES('ed773d86f06a4c9c95237617',20,1798726707517,'solo','4763b4121f3a',4,'[{"type":"moved","member":"solo","move":"Js+2s","ms":18000,"covered":false}]');
INSERT INTO "log" VALUES('ed773d86f06a4c9c95237617',21,1798726708517,'solo','51ab27e1c594',4,'[{"type":"moved","member":"solo","move":"draw","ms":19000,"covered":false}]');
INSERT INTO "log" VALUES('ed773d86f06a4c9c95237617',22,1798726709517,'solo','339f6e06238c',4,'[{"type":"moved","member":"solo","move":"draw","ms":20000,"covered":false}]');
INSERT INTO "log" VALUES('ed773d86f06a4c9c95237617',23,1798726710517,'solo','49c0d1e8af99',4,'[{"type":"moved","member":"solo","move":"draw","ms":21000,"covered":false}]');
INSERT INTO "log" VALUES('ed773d86f06a4c9c95237617',24,1798726711517,'solo','3098abfa98f0',4,'[{"type":"moved","member":"solo","move":"draw","ms":22000,"covered":false}]');
INSERT INTO "log" VALUES('ed773d86f06a4c9c95237617',25,1798726712517,'solo','1d475eea73c3',4,'[{"type":"moved","member":"solo","move":"draw","ms":23000,"covered":false}]');
INSERT INTO "log" VALUES('ed773d86f06a4c9c95237617',26,1798726713517,'solo','07edde3b89ad',4,'[{"type":"moved","member":"solo","move":"draw","ms":24000,"covered":false}]');
INSERT INTO "log" VALUES('ed773d86f06a4c9c95237617',27,1798726714517,'solo','b8f738116ab0',4,'[{"type":"moved","member":"solo","move":"6h+7h","ms":25000,"covered":false}]');
INSERT INTO "log" VALUES('ed773d86f06a4c9c95237617',28,1798726715517,'solo','3234b095adbd',4,'[{"type":"moved","member":"solo","move":"Kd","ms":26000,"covered":false}]');
INSERT INTO "log" VALUES('ed773d86f06a4c9c95237617',29,1798726716517,'solo','759f34fea0bb',4,'[{"type":"moved","member":"solo","move":"draw","ms":27000,"covered":false}]');
INSERT INTO "log" VALUES('ed773d86f06a4c9c95237617',30,1798726717517,'solo','afbb67f965d0',4,'[{"type":"moved","member":"solo","move":"draw","ms":28000,"covered":false}]');
INSERT INTO "log" VALUES('ed773d86f06a4c9c95237617',31,1798726718517,'solo','ec92ccd0f6f1',4,'[{"type":"moved","member":"solo","move":"8c+5h","ms":29000,"covered":false}]');
INSERT INTO "log" VALUES('ed773d86f06a4c9c95237617',32,1798726719517,'solo','07d63974b266',4,'[{"type":"moved","member":"solo","move":"draw","ms":30000,"covered":false}]');
INSERT INTO "log" VALUES('ed773d86f06a4c9c95237617',33,1798726720517,'solo','bf21afd965ec',4,'[{"type":"moved","member":"solo","move":"draw","ms":31000,"covered":false}]');
INSERT INTO "log" VALUES('ed773d86f06a4c9c95237617',34,1798726721517,'solo','f087343eeb95',4,'[{"type":"moved","member":"solo","move":"Kh","ms":32000,"covered":false}]');
INSERT INTO "log" VALUES('ed773d86f06a4c9c95237617',35,1798726722517,'solo','75c15c9d9e38',4,'[{"type":"moved","member":"solo","move":"draw","ms":33000,"covered":false}]');
INSERT INTO "log" VALUES('ed773d86f06a4c9c95237617',36,1798726723517,'solo','48c30fff40aa',4,'[{"type":"moved","member":"solo","move":"6d+7d","ms":34000,"covered":false}]');
INSERT INTO "log" VALUES('ed773d86f06a4c9c95237617',37,1798726724517,'solo','097092e5cda7',4,'[{"type":"moved","member":"solo","move":"draw","ms":35000,"covered":false}]');
INSERT INTO "log" VALUES('ed773d86f06a4c9c95237617',38,1798726725517,'solo','3c0656cd9311',4,'[{"type":"moved","member":"solo","move":"Qs+As","ms":36000,"covered":false}]');
INSERT INTO "log" VALUES('ed773d86f06a4c9c95237617',39,1798726726517,'solo','0e37f3cb09a2',4,'[{"type":"moved","member":"solo","move":"5c+8d","ms":37000,"covered":false}]');
INSERT INTO "log" VALUES('ed773d86f06a4c9c95237617',40,1798726727517,'solo','e6a1187c6a84',4,'[{"type":"moved","member":"solo","move":"draw","ms":38000,"covered":false}]');
INSERT INTO "log" VALUES('ed773d86f06a4c9c95237617',41,1798726728517,'solo','9a992e353875',4,'[{"type":"moved","member":"solo","move":"draw","ms":39000,"covered":false}]');
INSERT INTO "log" VALUES('ed773d86f06a4c9c95237617',42,1798726729517,'solo','79382da3de6a',4,'[{"type":"moved","member":"solo","move":"3c+Th","ms":40000,"covered":false}]');
INSERT INTO "log" VALUES('ed773d86f06a4c9c95237617',43,1798726730517,'solo','92dd35ef6bd8',4,'[{"type":"moved","member":"solo","move":"draw","ms":41000,"covered":false}]');
INSERT INTO "log" VALUES('ed773d86f06a4c9c95237617',44,1798726731517,'solo','68d4a89a0262',4,'[{"type":"moved","member":"solo","move":"redeal","ms":42000,"covered":false}]');
INSERT INTO "log" VALUES('ed773d86f06a4c9c95237617',45,1798726732517,'solo','4ab5e9f2c48c',4,'[{"type":"moved","member":"solo","move":"draw","ms":43000,"covered":false}]');
INSERT INTO "log" VALUES('ed773d86f06a4c9c95237617',46,1798726733517,'solo','663710df8c33',4,'[{"type":"moved","member":"solo","move":"draw","ms":44000,"covered":false}]');
INSERT INTO "log" VALUES('ed773d86f06a4c9c95237617',47,1798726734517,'solo','d2b719e7b9fa',4,'[{"type":"moved","member":"solo","move":"draw","ms":45000,"covered":false}]');
INSERT INTO "log" VALUES('ed773d86f06a4c9c95237617',48,1798726735517,'solo','8e6bb83fe40f',4,'[{"type":"moved","member":"solo","move":"4d+9s","ms":46000,"covered":false}]');
INSERT INTO "log" VALUES('ed773d86f06a4c9c95237617',49,1798726736517,'solo','543a99eba248',4,'[{"type":"moved","member":"solo","move":"draw","ms":47000,"covered":false}]');
INSERT INTO "log" VALUES('ed773d86f06a4c9c95237617',50,1798726737517,'solo','3a8d9e478dd9',4,'[{"type":"moved","member":"solo","move":"draw","ms":48000,"covered":false}]');
INSERT INTO "log" VALUES('ed773d86f06a4c9c95237617',51,1798726738517,'solo','03d1f5dff10e',4,'[{"type":"moved","member":"solo","move":"draw","ms":49000,"covered":false}]');
INSERT INTO "log" VALUES('ed773d86f06a4c9c95237617',52,1798726739517,'solo','da6d40a42ae4',4,'[{"type":"moved","member":"solo","move":"4c+9h","ms":50000,"covered":false}]');
INSERT INTO "log" VALUES('ed773d86f06a4c9c95237617',53,1798726740517,'solo','050cbafee86b',4,'[{"type":"moved","member":"solo","move":"draw","ms":51000,"covered":false}]');
INSERT INTO "log" VALUES('ed773d86f06a4c9c95237617',54,1798726741517,'solo','ff4f3f706068',4,'[{"type":"moved","member":"solo","move":"Jd+2h","ms":52000,"covered":false}]');
INSERT INTO "log" VALUES('ed773d86f06a4c9c95237617',55,1798726742517,'solo','2e4e4b21ddf3',4,'[{"type":"moved","member":"solo","move":"draw","ms":53000,"covered":false}]');
INSERT INTO "log" VALUES('ed773d86f06a4c9c95237617',56,1798726743517,'solo','c3e8b415f8bb',4,'[{"type":"moved","member":"solo","move":"draw","ms":54000,"covered":false}]');
INSERT INTO "log" VALUES('ed773d86f06a4c9c95237617',57,1798726744517,'solo','fcf2a1f3a6f1',4,'[{"type":"moved","member":"solo","move":"Qc+Ad","ms":55000,"covered":false}]');
INSERT INTO "log" VALUES('ed773d86f06a4c9c95237617',58,1798726745517,'solo','cf65a7737076',4,'[{"type":"moved","member":"solo","move":"draw","ms":56000,"covered":false}]');
INSERT INTO "log" VALUES('ed773d86f06a4c9c95237617',59,1798726746517,'solo','da1ffe93363a',4,'[{"type":"moved","member":"solo","move":"draw","ms":57000,"covered":false}]');
INSERT INTO "log" VALUES('ed773d86f06a4c9c95237617',60,1798726747517,'solo','4969ad472cfd',4,'[{"type":"moved","member":"solo","move":"draw","ms":58000,"covered":false}]');
INSERT INTO "log" VALUES('ed773d86f06a4c9c95237617',61,1798726748517,'solo','58d9930274c1',4,'[{"type":"moved","member":"solo","move":"2c+Jh","ms":59000,"covered":false}]');
INSERT INTO "log" VALUES('ed773d86f06a4c9c95237617',62,1798726749517,'solo','0bbe48de9e8e',4,'[{"type":"moved","member":"solo","move":"Kc","ms":60000,"covered":false}]');
INSERT INTO "log" VALUES('ed773d86f06a4c9c95237617',63,1798726750517,'solo','7b21e490977b',4,'[{"type":"moved","member":"solo","move":"redeal","ms":61000,"covered":false}]');
INSERT INTO "log" VALUES('ed773d86f06a4c9c95237617',64,1798726751517,'solo','74761fb30efe',4,'[{"type":"moved","member":"solo","move":"draw","ms":62000,"covered":false}]');
INSERT INTO "log" VALUES('ed773d86f06a4c9c95237617',65,1798726752517,'solo','aab1c4e9eee4',4,'[{"type":"moved","member":"solo","move":"draw","ms":63000,"covered":false}]');
INSERT INTO "log" VALUES('ed773d86f06a4c9c95237617',66,1798726753517,'solo','b425af9fb8ac',4,'[{"type":"moved","member":"solo","move":"Qd+Ah","ms":64000,"covered":false}]');
INSERT INTO "log" VALUES('ed773d86f06a4c9c95237617',67,1798726754517,'solo','2d3f02e1910c',4,'[{"type":"snapshot","kind":"solo","settings":{"rules":{"game":"pyramid","passes":3,"open_stock":false,"covered_partner":false,"clear_all":false,"draw":1,"face_down":false},"mode":"solo","time_limit":null,"deals":"any","rounds":0},"members":[{"id":"solo","status":"seated","colour":0,"bot":null,"wins":0,"points":0,"ms":0}],"host":"solo","locked":true,"hosts_away":[],"host_key":null,"chat_off":false},{"type":"round_dealt","number":2,"mode":"solo","rules":{"game":"pyramid","passes":3,"open_stock":false,"covered_partner":false,"clear_all":false,"draw":1,"face_down":false},"cards":"Qd Qc Kc 3c 4c 2c Kd 5c 4d Jd Js 6h Qs 6d 2d 9c Td Jc 8c 6c 8s 4s 5d Qh 7s 9d Ks 7c 6s 4h Ac 8h Ah 9s Tc 2s 3s Ts 9h 2h 3h Ad 7h 3d 5h 8d Kh 7d As 5s Th Jh","deal_number":2,"ranked":false,"daily":null,"starts_at":1798726689517,"ends_at":null,"players":["solo"]},{"type":"board_of_run","terms":{"level":null,"deals":[],"allowance":3,"goal":null,"par":null},"first_deal":2,"earlier":{"boards":1,"points":1275,"taken":0,"moves":65,"dealt":1},"ms":65000,"assisted":false}]');
INSERT INTO "log" VALUES('ed773d86f06a4c9c95237617',68,1798726755517,'solo','2ed1d1210f36',4,'[{"type":"moved","member":"solo","move":"draw","ms":66000,"covered":false}]');
INSERT INTO "log" VALUES('ed773d86f06a4c9c95237617',69,1798726756517,'solo','1a60eccb422a',4,'[{"type":"run_ended","member":"solo","ms":67000}]');
INSERT INTO "log" VALUES('fce6c148249deb493854d636',1,1798726688517,'solo','open',4,'[{"type":"snapshot","kind":"solo","settings":{"rules":{"game":"pyramid","passes":3,"open_stock":false,"covered_partner":false,"clear_all":false,"draw":1,"face_down":false},"mode":"solo","time_limit":null,"deals":"any","rounds":0},"members":[{"id":"solo","status":"seated","colour":0,"bot":null,"wins":0,"points":0,"ms":0}],"host":"solo","locked":true,"hosts_away":[],"host_key":null,"chat_off":false},{"type":"round_dealt","number":1,"mode":"solo","rules":{"game":"pyramid","passes":3,"open_stock":false,"covered_partner":false,"clear_all":false,"draw":1,"face_down":false},"cards":"Qd Qc Kc 3c 4c 2c Kd 5c 4d Jd Js 6h Qs 6d 2d 9c Td Jc 8c 6c 8s 4s 5d Qh 7s 9d Ks 7c 6s 4h Ac 8h Ah 9s Tc 2s 3s Ts 9h 2h 3h Ad 7h 3d 5h 8d Kh 7d As 5s Th Jh","deal_number":2,"ranked":false,"daily":null,"starts_at":1798726688517,"ends_at":null,"players":["solo"]},{"type":"board_of_run","terms":{"level":null,"deals":[],"allowance":3,"goal":null,"par":null},"first_deal":2,"earlier":{"boards":0,"points":0,"taken":0,"moves":0,"dealt":0},"ms":0,"assisted":false},{"type":"shelved","set_aside":false}]');
INSERT INTO "log" VALUES('fce6c148249deb493854d636',2,1798726688517,'solo','aee6634a0056',4,'[{"type":"moved","member":"solo","move":"4s+9d","ms":0,"covered":false}]');
INSERT INTO "log" VALUES('fce6c148249deb493854d636',3,1798726689517,'solo','26b661d18b45',4,'[{"type":"moved","member":"solo","move":"Ks","ms":1000,"covered":false}]');
INSERT INTO "log" VALUES('fce6c148249deb493854d636',4,1798726690517,'solo','cdfca79f3f3e',4,'[{"type":"moved","member":"solo","move":"draw","ms":2000,"covered":false}]');
INSERT INTO "log" VALUES('fce6c148249deb493854d636',5,1798726691517,'solo','e8ef3480e7fd',4,'[{"type":"moved","member":"solo","move":"6c+7s","ms":3000,"covered":false}]');
INSERT INTO "log" VALUES('fce6c148249deb493854d636',6,1798726692517,'solo','c480ab32ca0b',4,'[{"type":"moved","member":"solo","move":"7c+6s","ms":4000,"covered":false}]');
INSERT INTO "log" VALUES('fce6c148249deb493854d636',7,1798726693517,'solo','e61ba0e47598',4,'[{"type":"moved","member":"solo","move":"8s+5d","ms":5000,"covered":false}]');
INSERT INTO "log" VALUES('fce6c148249deb493854d636',8,1798726694517,'solo','bd766be5a6e4',4,'[{"type":"moved","member":"solo","move":"draw","ms":6000,"covered":false}]');
INSERT INTO "log" VALUES('fce6c148249deb493854d636',9,1798726695517,'solo','8c6edbcd4b60',4,'[{"type":"moved","member":"solo","move":"9c+4h","ms":7000,"covered":false}]');
INSERT INTO "log" VALUES('fce6c148249deb493854d636',10,1798726696517,'solo','56e584483ff7',4,'[{"type":"moved","member":"solo","move":"draw","ms":8000,"covered":false}]');
INSERT INTO "log" VALUES('fce6c148249deb493854d636',11,1798726697517,'solo','58f82e44f688',4,'[{"type":"moved","member":"solo","move":"Qh+Ac","ms":9000,"covered":false}]');
INSERT INTO "log" VALUES('fce6c148249deb493854d636',12,1798726698517,'solo','8e7db065f433',4,'[{"type":"moved","member":"solo","move":"2d+Jc","ms":10000,"covered":false}]');
INSERT INTO "log" VALUES('fce6c148249deb493854d636',13,1798726699517,'solo','d073ab6f5bf9',4,'[{"type":"moved","member":"solo","move":"draw","ms":11000,"covered":false}]');
INSERT INTO "log" VALUES('fce6c148249deb493854d636',14,1798726700517,'solo','8216bdaca6f3',4,'[{"type":"moved","member":"solo","move":"draw","ms":12000,"covered":false}]');
INSERT INTO "log" VALUES('fce6c148249deb493854d636',15,1798726701517,'solo','fbc933bc9aaf',4,'[{"type":"moved","member":"solo","move":"draw","ms":13000,"covered":false}]');
INSERT INTO "log" VALUES('fce6c148249deb493854d636',16,1798726702517,'solo','688438066524',4,'[{"type":"moved","member":"solo","move":"draw","ms":14000,"covered":false}]');
INSERT INTO "log" VALUES('fce6c148249deb493854d636',17,1798726703517,'solo','5e055802fb64',4,'[{"type":"moved","member":"solo","move":"draw","ms":15000,"covered":false}]');
INSERT INTO "log" VALUES('fce6c148249deb493854d636',18,1798726704517,'solo','3317b69711ef',4,'[{"type":"moved","member":"solo","move":"draw","ms":16000,"covered":false}]');
INSERT INTO "log" VALUES('fce6c148249deb493854d636',19,1798726705517,'solo','7aa9a69b7408',4,'[{"type":"moved","member":"solo","move":"Td+3s","ms":17000,"covered":false}]');
INSERT INTO "log" VALUES('fce6c148249deb493854d636',20,1798726706517,'solo','dd68c8725a5a',4,'[{"type":"moved","member":"solo","move":"Js+2s","ms":18000,"covered":false}]');
INSERT INTO "log" VALUES('fce6c148249deb493854d636',21,1798726707517,'solo','ca6b96707ea5',4,'[{"type":"moved","member":"solo","move":"draw","ms":19000,"covered":false}]');
INSERT INTO "log" VALUES('fce6c148249deb493854d636',22,1798726708517,'solo','bbc176ba21ac',4,'[{"type":"moved","member":"solo","move":"draw","ms":20000,"covered":false}]');
INSERT INTO "log" VALUES('fce6c148249deb493854d636',23,1798726709517,'solo','8255a1d0b389',4,'[{"type":"moved","member":"solo","move":"draw","ms":21000,"covered":false}]');
INSERT INTO "log" VALUES('fce6c148249deb493854d636',24,1798726710517,'solo','a4aa0557c348',4,'[{"type":"moved","member":"solo","move":"draw","ms":22000,"covered":false}]');
INSERT INTO "log" VALUES('fce6c148249deb493854d636',25,1798726711517,'solo','935c89763821',4,'[{"type":"moved","member":"solo","move":"draw","ms":23000,"covered":false}]');
INSERT INTO "log" VALUES('fce6c148249deb493854d636',26,1798726712517,'solo','ff8b11d49463',4,'[{"type":"moved","member":"solo","move":"draw","ms":24000,"covered":false}]');
INSERT INTO "log" VALUES('fce6c148249deb493854d636',27,1798726713517,'solo','540fe0b4597d',4,'[{"type":"moved","member":"solo","move":"6h+7h","ms":25000,"covered":false}]');
INSERT INTO "log" VALUES('fce6c148249deb493854d636',28,1798726714517,'solo','475e55bf0693',4,'[{"type":"moved","member":"solo","move":"Kd","ms":26000,"covered":false}]');
INSERT INTO "log" VALUES('fce6c148249deb493854d636',29,1798726715517,'solo','ac541df8a5ca',4,'[{"type":"moved","member":"solo","move":"draw","ms":27000,"covered":false}]');
INSERT INTO "log" VALUES('fce6c148249deb493854d636',30,1798726716517,'solo','e24e3abf92c2',4,'[{"type":"moved","member":"solo","move":"draw","ms":28000,"covered":false}]');
INSERT INTO "log" VALUES('fce6c148249deb493854d636',31,1798726717517,'solo','ef1536316c95',4,'[{"type":"moved","member":"solo","move":"8c+5h","ms":29000,"covered":false}]');
INSERT INTO "log" VALUES('fce6c148249deb493854d636',32,1798726718517,'solo','0d2f9bbff1a7',4,'[{"type":"moved","member":"solo","move":"draw","ms":30000,"covered":false}]');
INSERT INTO "log" VALUES('fce6c148249deb493854d636',33,1798726719517,'solo','1ffe44a4cc66',4,'[{"type":"moved","member":"solo","move":"draw","ms":31000,"covered":false}]');
INSERT INTO "log" VALUES('fce6c148249deb493854d636',34,1798726720517,'solo','d52af3dce785',4,'[{"type":"moved","member":"solo","move":"Kh","ms":32000,"covered":false}]');
INSERT INTO "log" VALUES('fce6c148249deb493854d636',35,1798726721517,'solo','a755f2df124a',4,'[{"type":"moved","member":"solo","move":"draw","ms":33000,"covered":false}]');
INSERT INTO "log" VALUES('fce6c148249deb493854d636',36,1798726722517,'solo','53f2183c90eb',4,'[{"type":"moved","member":"solo","move":"6d+7d","ms":34000,"covered":false}]');
INSERT INTO "log" VALUES('fce6c148249deb493854d636',37,1798726723517,'solo','6374f485bfeb',4,'[{"type":"moved","member":"solo","move":"draw","ms":35000,"covered":false}]');
INSERT INTO "log" VALUES('fce6c148249deb493854d636',38,1798726724517,'solo','30b8cc140071',4,'[{"type":"moved","member":"solo","move":"Qs+As","ms":36000,"covered":false}]');
INSERT INTO "log" VALUES('fce6c148249deb493854d636',39,1798726725517,'solo','5a55e8b1aa71',4,'[{"type":"moved","member":"solo","move":"5c+8d","ms":37000,"covered":false}]');
INSERT INTO "log" VALUES('fce6c148249deb493854d636',40,1798726726517,'solo','8fd71602717b',4,'[{"type":"moved","member":"solo","move":"draw","ms":38000,"covered":false}]');
INSERT INTO "log" VALUES('fce6c148249deb493854d636',41,1798726727517,'solo','29b8845a7755',4,'[{"type":"moved","member":"solo","move":"draw","ms":39000,"covered":false}]');
INSERT INTO "log" VALUES('fce6c148249deb493854d636',42,1798726728517,'solo','9853dea33f96',4,'[{"type":"moved","member":"solo","move":"3c+Th","ms":40000,"covered":false}]');
INSERT INTO "log" VALUES('fce6c148249deb493854d636',43,1798726729517,'solo','f502668b8914',4,'[{"type":"moved","member":"solo","move":"draw","ms":41000,"covered":false}]');
INSERT INTO "log" VALUES('fce6c148249deb493854d636',44,1798726730517,'solo','eaf4794b8ec5',4,'[{"type":"moved","member":"solo","move":"redeal","ms":42000,"covered":false}]');
INSERT INTO "log" VALUES('fce6c148249deb493854d636',45,1798726731517,'solo','72c87604faea',4,'[{"type":"moved","member":"solo","move":"draw","ms":43000,"covered":false}]');
INSERT INTO "log" VALUES('fce6c148249deb493854d636',46,1798726732517,'solo','a4724c99af92',4,'[{"type":"moved","member":"solo","move":"draw","ms":44000,"covered":false}]');
INSERT INTO "log" VALUES('fce6c148249deb493854d636',47,1798726733517,'solo','6a3b6d5793c2',4,'[{"type":"moved","member":"solo","move":"draw","ms":45000,"covered":false}]');
INSERT INTO "log" VALUES('fce6c148249deb493854d636',48,1798726734517,'solo','a3cce0053df8',4,'[{"type":"moved","member":"solo","move":"4d+9s","ms":46000,"covered":false}]');
INSERT INTO "log" VALUES('fce6c148249deb493854d636',49,1798726735517,'solo','cf4ac9f632d5',4,'[{"type":"moved","member":"solo","move":"draw","ms":47000,"covered":false}]');
INSERT INTO "log" VALUES('fce6c148249deb493854d636',50,1798726736517,'solo','30de37db18bb',4,'[{"type":"moved","member":"solo","move":"draw","ms":48000,"covered":false}]');
INSERT INTO "log" VALUES('fce6c148249deb493854d636',51,1798726737517,'solo','725a0760bc7d',4,'[{"type":"moved","member":"solo","move":"draw","ms":49000,"covered":false}]');
INSERT INTO "log" VALUES('fce6c148249deb493854d636',52,1798726738517,'solo','49ea15626536',4,'[{"type":"moved","member":"solo","move":"4c+9h","ms":50000,"covered":false}]');
INSERT INTO "log" VALUES('fce6c148249deb493854d636',53,1798726739517,'solo','1cbfb184056b',4,'[{"type":"moved","member":"solo","move":"draw","ms":51000,"covered":false}]');
INSERT INTO "log" VALUES('fce6c148249deb493854d636',54,1798726740517,'solo','c97105875dcf',4,'[{"type":"moved","member":"solo","move":"Jd+2h","ms":52000,"covered":false}]');
INSERT INTO "log" VALUES('fce6c148249deb493854d636',55,1798726741517,'solo','e2f07c4c9107',4,'[{"type":"moved","member":"solo","move":"draw","ms":53000,"covered":false}]');
INSERT INTO "log" VALUES('fce6c148249deb493854d636',56,1798726742517,'solo','b85ac43d614a',4,'[{"type":"moved","member":"solo","move":"draw","ms":54000,"covered":false}]');
INSERT INTO "log" VALUES('fce6c148249deb493854d636',57,1798726743517,'solo','e81141e13c73',4,'[{"type":"moved","member":"solo","move":"Qc+Ad","ms":55000,"covered":false}]');
INSERT INTO "log" VALUES('fce6c148249deb493854d636',58,1798726744517,'solo','88b7dc92c368',4,'[{"type":"moved","member":"solo","move":"draw","ms":56000,"covered":false}]');
INSERT INTO "log" VALUES('fce6c148249deb493854d636',59,1798726745517,'solo','d087285099b0',4,'[{"type":"moved","member":"solo","move":"draw","ms":57000,"covered":false}]');
INSERT INTO "log" VALUES('fce6c148249deb493854d636',60,1798726746517,'solo','b8f70e649049',4,'[{"type":"moved","member":"solo","move":"draw","ms":58000,"covered":false}]');
INSERT INTO "log" VALUES('fce6c148249deb493854d636',61,1798726747517,'solo','25def91b0102',4,'[{"type":"moved","member":"solo","move":"2c+Jh","ms":59000,"covered":false}]');
INSERT INTO "log" VALUES('fce6c148249deb493854d636',62,1798726748517,'solo','d9207efdcffc',4,'[{"type":"moved","member":"solo","move":"Kc","ms":60000,"covered":false}]');
INSERT INTO "log" VALUES('fce6c148249deb493854d636',63,1798726749517,'solo','2f988467c691',4,'[{"type":"moved","member":"solo","move":"redeal","ms":61000,"covered":false}]');
INSERT INTO "log" VALUES('fce6c148249deb493854d636',64,1798726750517,'solo','5f260b0e93c8',4,'[{"type":"moved","member":"solo","move":"draw","ms":62000,"covered":false}]');
INSERT INTO "log" VALUES('fce6c148249deb493854d636',65,1798726751517,'solo','e37a11e5f771',4,'[{"type":"moved","member":"solo","move":"draw","ms":63000,"covered":false}]');
INSERT INTO "log" VALUES('fce6c148249deb493854d636',66,1798726752517,'solo','2d5a9df3c83c',4,'[{"type":"moved","member":"solo","move":"Qd+Ah","ms":64000,"covered":false}]');
INSERT INTO "log" VALUES('fce6c148249deb493854d636',67,1798726753517,'solo','eb4c06e5cf03',4,'[{"type":"snapshot","kind":"solo","settings":{"rules":{"game":"pyramid","passes":3,"open_stock":false,"covered_partner":false,"clear_all":false,"draw":1,"face_down":false},"mode":"solo","time_limit":null,"deals":"any","rounds":0},"members":[{"id":"solo","status":"seated","colour":0,"bot":null,"wins":0,"points":0,"ms":0}],"host":"solo","locked":true,"hosts_away":[],"host_key":null,"chat_off":false},{"type":"round_dealt","number":2,"mode":"solo","rules":{"game":"pyramid","passes":3,"open_stock":false,"covered_partner":false,"clear_all":false,"draw":1,"face_down":false},"cards":"Kc 2d Qc 7h 6s 8h Th 4d 7d Jh 9d Js Qs 8s 9c Qd Tc Qh Ts 5d 6h Ks 7c Ad 4h As Jd 8d Ac 6d 3d Kh 6c Td 2s 3c 9h Kd 7s 3s 9s 2c 3h 4c Ah 2h Jc 5h 8c 4s 5s 5c","deal_number":3,"ranked":false,"daily":null,"starts_at":1798726688517,"ends_at":null,"players":["solo"]},{"type":"board_of_run","terms":{"level":null,"deals":[],"allowance":3,"goal":null,"par":null},"first_deal":2,"earlier":{"boards":1,"points":1275,"taken":0,"moves":65,"dealt":1},"ms":65000,"assisted":false}]');
INSERT INTO "log" VALUES('fce6c148249deb493854d636',68,1798726754517,'solo','74e98181147e',4,'[{"type":"moved","member":"solo","move":"draw","ms":66000,"covered":false}]');
INSERT INTO "log" VALUES('fce6c148249deb493854d636',69,1798726755517,'solo','f50b9f2a7217',4,'[{"type":"moved","member":"solo","move":"draw","ms":67000,"covered":false}]');
INSERT INTO "log" VALUES('fce6c148249deb493854d636',70,1798726756517,'solo','6e3d2bcf3dbf',4,'[{"type":"undone","member":"solo","moves":1,"ms":68000}]');
INSERT INTO "log" VALUES('gkqn-55sb-699p',1,1798726757264,NULL,'jXbp0d0ky7Q8',4,'[{"type":"snapshot","kind":"friends","settings":{"rules":{"game":"pyramid","passes":3,"open_stock":false,"covered_partner":false,"clear_all":false,"draw":1,"face_down":false},"mode":"race","time_limit":300,"deals":"any","rounds":0},"members":[],"host":null,"locked":false,"hosts_away":["t1UvQcz5.0fd214d238fcc05f"],"host_key":null,"chat_off":false}]');
INSERT INTO "log" VALUES('gkqn-55sb-699p',2,1798726757285,'t1UvQcz5.0fd214d238fcc05f','0e423ee5afab',4,'[{"type":"placed","member":"t1UvQcz5.0fd214d238fcc05f","status":"seated","colour":0,"bot":null},{"type":"host_passed","member":"t1UvQcz5.0fd214d238fcc05f","hosts_away":[]}]');
INSERT INTO "log" VALUES('gkqn-55sb-699p',3,1798726757302,'VwZBdT2H','899b4c136e20',4,'[{"type":"placed","member":"VwZBdT2H","status":"seated","colour":1,"bot":null}]');
INSERT INTO "log" VALUES('gkqn-55sb-699p',4,1798726757316,'t1UvQcz5.0fd214d238fcc05f','bd94d524326c',4,'[{"type":"snapshot","kind":"friends","settings":{"rules":{"game":"pyramid","passes":3,"open_stock":false,"covered_partner":false,"clear_all":false,"draw":1,"face_down":false},"mode":"race","time_limit":300,"deals":"any","rounds":0},"members":[{"id":"t1UvQcz5.0fd214d238fcc05f","status":"seated","colour":0,"bot":null,"wins":0,"points":0,"ms":0},{"id":"VwZBdT2H","status":"seated","colour":1,"bot":null,"wins":0,"points":0,"ms":0}],"host":"t1UvQcz5.0fd214d238fcc05f","locked":false,"hosts_away":[],"host_key":null,"chat_off":false},{"type":"round_dealt","number":1,"mode":"race","rules":{"game":"pyramid","passes":3,"open_stock":false,"covered_partner":false,"clear_all":false,"draw":1,"face_down":false},"cards":"9s Qs 9h Jc Ac Jh 7c 5c As Jd Qh Ks 3c Td 9d 5s Kc 2s Kh Ts 7s 8h 3d 4h 4s 8s 3s Qd Tc 6s 2c Kd Js 4c 8d 5h 5d 6d Ah 6h 9c 2d Th 3h 8c 2h 7d 4d 7h Ad 6c Qc","deal_number":null,"ranked":true,"daily":null,"starts_at":1798726760316,"ends_at":1798727060316,"players":["t1UvQcz5.0fd214d238fcc05f","VwZBdT2H"]}]');
INSERT INTO "log" VALUES('gkqn-55sb-699p',5,1798726760327,NULL,'9MlDrwagrKyV',4,'[{"type":"play_began"}]');
INSERT INTO "log" VALUES('gkqn-55sb-699p',6,1798726760356,'t1UvQcz5.0fd214d238fcc05f','c2a53939ffb2',4,'[{"type":"said","member":"t1UvQcz5.0fd214d238fcc05f"}]');
INSERT INTO "log" VALUES('gkqn-55sb-699p',7,1798726760366,'t1UvQcz5.0fd214d238fcc05f','fdb428c39a4c',4,'[{"type":"moved","member":"t1UvQcz5.0fd214d238fcc05f","move":"draw","ms":50,"covered":false}]');
INSERT INTO "log" VALUES('gkqn-55sb-699p',8,1798726760378,'t1UvQcz5.0fd214d238fcc05f','00b4f424b0c2',4,'[{"type":"board_ended","member":"t1UvQcz5.0fd214d238fcc05f","state":"gave_up","ms":62}]');
INSERT INTO "log" VALUES('gkqn-55sb-699p',9,1798726760388,'VwZBdT2H','b435920c6c76',4,'[{"type":"said","member":"VwZBdT2H"}]');
INSERT INTO "log" VALUES('gkqn-55sb-699p',10,1798726760399,'VwZBdT2H','fdcdcc5f4b82',4,'[{"type":"moved","member":"VwZBdT2H","move":"draw","ms":83,"covered":false}]');
INSERT INTO "log" VALUES('gkqn-55sb-699p',11,1798726760407,'VwZBdT2H','5d84bb0f51bf',4,'[{"type":"board_ended","member":"VwZBdT2H","state":"gave_up","ms":91},{"type":"round_ended","winners":[]}]');
CREATE TABLE members (
	table_code TEXT NOT NULL, 
	member TEXT NOT NULL, 
	player_id TEXT, 
	name TEXT NOT NULL, 
	shelf TEXT, 
	current BOOLEAN NOT NULL, 
	joined_seq INTEGER NOT NULL, 
	active_at BIGINT NOT NULL, recording TEXT, gives_way BOOLEAN DEFAULT 0 NOT NULL, 
	PRIMARY KEY (table_code, member)
)
 WITHOUT ROWID

;
INSERT INTO "members" VALUES('0729198ecb61eeeefdb54b44','solo','00b9cffd918a2bf6701398072da53de5','','pyramid/2026-12-31',1,1,1798726757227,NULL,0);
INSERT INTO "members" VALUES('21ea1c94a3fddb729e9a5ec6','solo','00b9cffd918a2bf6701398072da53de5','','pharaoh',1,1,1798726754104,NULL,0);
INSERT INTO "members" VALUES('43f95f094bd37fa274f0cb17','solo','00b9cffd918a2bf6701398072da53de5','','pyramid',0,1,1798726754504,NULL,0);
INSERT INTO "members" VALUES('442e8da00ecddfecaecb36c6','solo','00b9cffd918a2bf6701398072da53de5','','pyramid',1,1,1798726754623,NULL,0);
INSERT INTO "members" VALUES('8b4b8a4ca32e69cf3a0a9d5e','solo','00b9cffd918a2bf6701398072da53de5','','giza',1,1,1798726760558,NULL,0);
INSERT INTO "members" VALUES('b0745ce595dfff2562737e07','solo','00b9cffd918a2bf6701398072da53de5','','level:2',1,1,1798726716517,NULL,0);
INSERT INTO "members" VALUES('cf2217cb07bef95ea58ca277','solo','00b9cffd918a2bf6701398072da53de5','','pyramid',0,1,1798726754546,NULL,0);
INSERT INTO "members" VALUES('ed773d86f06a4c9c95237617','solo','00b9cffd918a2bf6701398072da53de5','','run:pyramid?',1,1,1798726689517,NULL,0);
INSERT INTO "members" VALUES('fce6c148249deb493854d636','solo','00b9cffd918a2bf6701398072da53de5','','run:pyramid?',1,1,1798726688517,NULL,0);
INSERT INTO "members" VALUES('gkqn-55sb-699p','VwZBdT2H','guest-f0dcf8bc93326571db45151bd90c92e1','Zoë',NULL,0,3,1798726757302,NULL,0);
INSERT INTO "members" VALUES('gkqn-55sb-699p','t1UvQcz5.0fd214d238fcc05f','00b9cffd918a2bf6701398072da53de5','Keeper',NULL,0,2,1798726757285,NULL,0);
CREATE TABLE players (
	id TEXT NOT NULL, 
	preferences TEXT NOT NULL, 
	active_at BIGINT NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "players" VALUES('00b9cffd918a2bf6701398072da53de5','{"theme":"day","nickname":"Keeper"}',1798726760558);
INSERT INTO "players" VALUES('guest-f0dcf8bc93326571db45151bd90c92e1','{"nickname":"Zoë"}',1798726757302);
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
	ended_at BIGINT NOT NULL, accuracy SMALLINT, 
	PRIMARY KEY (table_code, member, round)
)
 WITHOUT ROWID

;
INSERT INTO "results" VALUES('0729198ecb61eeeefdb54b44','solo',1,1,'solo','pyramid','',NULL,'4cf88d7641613696bb698544','2026-12-31',1,'gave_up',0,28,1,27,0,0,1,1,1798726757227,1798726757254,NULL);
INSERT INTO "results" VALUES('21ea1c94a3fddb729e9a5ec6','solo',1,1,'solo','pharaoh','',137,'9d44337567382012000d211a',NULL,0,'won',28,28,31,0,0,0,1,1,1798726754104,1798726754359,NULL);
INSERT INTO "results" VALUES('43f95f094bd37fa274f0cb17','solo',1,1,'solo','pyramid','passes=2',7,'5358e64c0d37c86bb9b465ed',NULL,0,'gave_up',0,28,1,0,0,0,1,1,1798726754504,1798726754537,NULL);
INSERT INTO "results" VALUES('cf2217cb07bef95ea58ca277','solo',1,1,'solo','pyramid','',8,'f25c6e46d514f7d808fccf77',NULL,0,'left',0,28,1,0,0,0,1,1,1798726754546,1798726754630,NULL);
INSERT INTO "results" VALUES('gkqn-55sb-699p','VwZBdT2H',1,4,'race','pyramid','',NULL,'3425f555fed76ae829ac69d0',NULL,1,'gave_up',0,28,1,91,0,0,0,2,1798726760316,1798726760407,NULL);
INSERT INTO "results" VALUES('gkqn-55sb-699p','t1UvQcz5.0fd214d238fcc05f',1,4,'race','pyramid','',NULL,'3425f555fed76ae829ac69d0',NULL,1,'gave_up',0,28,1,62,0,0,0,2,1798726760316,1798726760407,NULL);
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
INSERT INTO "runs" VALUES('00b9cffd918a2bf6701398072da53de5','22c0abfd6217ce2c8936724c','pyramid','{}',1275,1,0,'[2]','[["4s+9d","Ks","draw","6c+7s","7c+6s","8s+5d","draw","9c+4h","draw","Qh+Ac","2d+Jc","draw","draw","draw","draw","draw","draw","Td+3s","Js+2s","draw","draw","draw","draw","draw","draw","6h+7h","Kd","draw","draw","8c+5h","draw","draw","Kh","draw","6d+7d","draw","Qs+As","5c+8d","draw","draw","3c+Th","draw","redeal","draw","draw","draw","4d+9s","draw","draw","draw","4c+9h","draw","Jd+2h","draw","draw","Qc+Ad","draw","draw","draw","2c+Jh","Kc","redeal","draw","draw","Qd+Ah"]]',1798726760509);
INSERT INTO "runs" VALUES('00b9cffd918a2bf6701398072da53de5','74b84ee88a4b78fe677201c0','pyramid','{}',1275,1,0,'[2,2]','[["4s+9d","Ks","draw","6c+7s","7c+6s","8s+5d","draw","9c+4h","draw","Qh+Ac","2d+Jc","draw","draw","draw","draw","draw","draw","Td+3s","Js+2s","draw","draw","draw","draw","draw","draw","6h+7h","Kd","draw","draw","8c+5h","draw","draw","Kh","draw","6d+7d","draw","Qs+As","5c+8d","draw","draw","3c+Th","draw","redeal","draw","draw","draw","4d+9s","draw","draw","draw","4c+9h","draw","Jd+2h","draw","draw","Qc+Ad","draw","draw","draw","2c+Jh","Kc","redeal","draw","draw","Qd+Ah"],["draw"]]',1798726756517);
CREATE TABLE sessions (
	token_hash TEXT NOT NULL, 
	player_id TEXT NOT NULL, 
	created_at BIGINT NOT NULL, 
	PRIMARY KEY (token_hash)
);
INSERT INTO "sessions" VALUES('798e6cb329101bfa4220b1c63cbff2a529d754bc751553fc1aeeaaa82a8b9f14','00b9cffd918a2bf6701398072da53de5',1798726754466);
INSERT INTO "sessions" VALUES('b908a8b5482bca06a7181277f7cf26b2ed21c62b8204892685d5b0aff24d6c8e','00b9cffd918a2bf6701398072da53de5',1798726754583);
CREATE TABLE solutions_seen (
	player_id TEXT NOT NULL, 
	level TEXT NOT NULL, 
	at BIGINT NOT NULL, 
	PRIMARY KEY (player_id, level)
);
INSERT INTO "solutions_seen" VALUES('00b9cffd918a2bf6701398072da53de5','2',1798726716517);
CREATE TABLE spells (
	began_at BIGINT NOT NULL, 
	seen_at BIGINT NOT NULL, 
	PRIMARY KEY (began_at)
);
INSERT INTO "spells" VALUES(0,1798985960574);
CREATE TABLE tables (
	code TEXT NOT NULL, 
	kind TEXT NOT NULL, 
	snapshot_seq INTEGER NOT NULL, 
	due_at BIGINT, 
	created_at BIGINT NOT NULL, 
	PRIMARY KEY (code)
);
INSERT INTO "tables" VALUES('21ea1c94a3fddb729e9a5ec6','solo',1,NULL,1798726754104);
INSERT INTO "tables" VALUES('43f95f094bd37fa274f0cb17','solo',1,NULL,1798726754504);
INSERT INTO "tables" VALUES('cf2217cb07bef95ea58ca277','solo',1,NULL,1798726754546);
INSERT INTO "tables" VALUES('442e8da00ecddfecaecb36c6','solo',1,NULL,1798726754623);
INSERT INTO "tables" VALUES('0729198ecb61eeeefdb54b44','solo',1,NULL,1798726757227);
INSERT INTO "tables" VALUES('gkqn-55sb-699p','friends',4,NULL,1798726757264);
INSERT INTO "tables" VALUES('b0745ce595dfff2562737e07','solo',1,NULL,1798726716517);
INSERT INTO "tables" VALUES('ed773d86f06a4c9c95237617','solo',67,NULL,1798726689517);
INSERT INTO "tables" VALUES('fce6c148249deb493854d636','solo',67,NULL,1798726688517);
INSERT INTO "tables" VALUES('8b4b8a4ca32e69cf3a0a9d5e','solo',1,NULL,1798726760558);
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
INSERT INTO "tries" VALUES('b0745ce595dfff2562737e07','2','pyramid','',1819850096,'won',23,28,2,340,0,1,40,40000,1,1798726716517,1798726756517);
INSERT INTO "tries" VALUES('ed773d86f06a4c9c95237617',NULL,'pyramid','',2,'ended',0,28,0,1275,1,2,66,67000,0,1798726689517,1798726756517);
INSERT INTO "tries" VALUES('fce6c148249deb493854d636',NULL,'pyramid','',2,'playing',0,28,0,1275,1,2,66,68000,1,1798726688517,1798726756517);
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
CREATE INDEX ix_acts_subject ON acts (subject);
CREATE INDEX ix_acts_at ON acts (at);
CREATE INDEX ix_acts_until ON acts (until);
CREATE INDEX ix_acts_table_code ON acts (table_code);
CREATE INDEX ix_acts_player_id ON acts (player_id);
COMMIT;
