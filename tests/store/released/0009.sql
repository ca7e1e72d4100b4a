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
INSERT INTO "accounts" VALUES('bbf5454e50413b4a52c118e409c5f3e2','keeper','keeper','$argon2id$v=19$m=8,t=1,p=1$FlxxiRsRsT0$v3ZHLQ','8e1aa7517db105a265cb96e79981eedf4c1bf73b04fad125acc56832bb042663',1798726964490);
CREATE TABLE activity (
	day INTEGER NOT NULL, 
	players INTEGER NOT NULL, 
	returning_players INTEGER NOT NULL, 
	games INTEGER NOT NULL, 
	races INTEGER NOT NULL, 
	counted_at BIGINT NOT NULL, 
	PRIMARY KEY (day)
);
INSERT INTO "activity" VALUES(20792,0,0,0,0,1798986170526);
INSERT INTO "activity" VALUES(20793,0,0,0,0,1798986170526);
INSERT INTO "activity" VALUES(20794,0,0,0,0,1798986170526);
INSERT INTO "activity" VALUES(20795,0,0,0,0,1798986170526);
INSERT INTO "activity" VALUES(20796,0,0,0,0,1798986170526);
INSERT INTO "activity" VALUES(20797,0,0,0,0,1798986170526);
INSERT INTO "activity" VALUES(20798,0,0,0,0,1798986170526);
INSERT INTO "activity" VALUES(20799,0,0,0,0,1798986170526);
INSERT INTO "activity" VALUES(20800,0,0,0,0,1798986170526);
INSERT INTO "activity" VALUES(20801,0,0,0,0,1798986170526);
INSERT INTO "activity" VALUES(20802,0,0,0,0,1798986170526);
INSERT INTO "activity" VALUES(20803,0,0,0,0,1798986170526);
INSERT INTO "activity" VALUES(20804,0,0,0,0,1798986170526);
INSERT INTO "activity" VALUES(20805,0,0,0,0,1798986170526);
INSERT INTO "activity" VALUES(20806,0,0,0,0,1798986170526);
INSERT INTO "activity" VALUES(20807,0,0,0,0,1798986170526);
INSERT INTO "activity" VALUES(20808,0,0,0,0,1798986170526);
INSERT INTO "activity" VALUES(20809,0,0,0,0,1798986170526);
INSERT INTO "activity" VALUES(20810,0,0,0,0,1798986170526);
INSERT INTO "activity" VALUES(20811,0,0,0,0,1798986170526);
INSERT INTO "activity" VALUES(20812,0,0,0,0,1798986170526);
INSERT INTO "activity" VALUES(20813,0,0,0,0,1798986170526);
INSERT INTO "activity" VALUES(20814,0,0,0,0,1798986170526);
INSERT INTO "activity" VALUES(20815,0,0,0,0,1798986170526);
INSERT INTO "activity" VALUES(20816,0,0,0,0,1798986170526);
INSERT INTO "activity" VALUES(20817,0,0,0,0,1798986170526);
INSERT INTO "activity" VALUES(20818,2,0,6,1,1798986170526);
INSERT INTO "activity" VALUES(20819,0,0,0,0,1798986170526);
INSERT INTO "activity" VALUES(20820,0,0,0,0,1798986170526);
INSERT INTO "activity" VALUES(20821,0,0,0,0,1798986170526);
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
INSERT INTO "alembic_version" VALUES('0009');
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
INSERT INTO "chat" VALUES('49jd-94dk-dwsz',200,1798726967189,'joined','vaSE-ZM5.d04ee01d8fa962f9','','seated','{}');
INSERT INTO "chat" VALUES('49jd-94dk-dwsz',300,1798726967211,'joined','SioXtVnP','','seated','{}');
INSERT INTO "chat" VALUES('49jd-94dk-dwsz',600,1798726970262,'said','vaSE-ZM5.d04ee01d8fa962f9','Good luck 🂡',NULL,NULL);
INSERT INTO "chat" VALUES('49jd-94dk-dwsz',900,1798726970280,'said','SioXtVnP','Good luck 🂡',NULL,NULL);
INSERT INTO "chat" VALUES('49jd-94dk-dwsz',1100,1798726970290,'result',NULL,'','no_score','{"round":1}');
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
INSERT INTO "daily_deals" VALUES('2026-12-31','pyramid','4d Kc As 3c Qh Js 5h 6s 5c 6c Tc Kd Jd 6d 8d 9d Qc 8c Qd 7d 9s Ts 9c 3s 4c Ad Ac Jh Jc Kh 8h 9h Ah 3d Qs 2h 6h Ks 2d 4h 7c Td 3h 8s 2c 2s 7h 5d 5s Th 7s 4s','{"bots":{"casual":{"score":26,"moves":73},"steady":{"score":27,"moves":70},"expert":{"score":28,"moves":72}},"fewest_moves":59}');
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
INSERT INTO "level_results" VALUES('bbf5454e50413b4a52c118e409c5f3e2','1',3,0,'[["Kh","Kc","9h+4d","draw","draw","draw","draw","draw","draw","draw","draw","draw","6h+7d","8s+5c","Kd","draw","draw","draw","draw","5s+8d"]]',1798726970355);
INSERT INTO "level_results" VALUES('bbf5454e50413b4a52c118e409c5f3e2','2',2,1,'[["4h+9s","7d+6h","8c+5d","draw","9c+4c","draw","draw","draw","Kd","draw","draw","draw","draw","draw","draw","draw","9d+4s","8d+5c","draw","draw","9h+4d","Js+2s","Ah+Qd","7s+6c","Jd+2h","As+Qc","3c+Td","6s+7h","Ts+3d","draw","draw","draw","draw","draw","draw","Ks","draw","draw","draw","2d+Jc"]]',1798726966383);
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
INSERT INTO "log" VALUES('07536c59bc4c5d5c860d9ee3',1,1798726964346,'solo','yNpV9thcKysT',4,'[{"type":"snapshot","kind":"solo","settings":{"rules":{"game":"pharaoh","passes":1,"open_stock":false,"covered_partner":false,"clear_all":false,"draw":1,"face_down":false},"mode":"solo","time_limit":null,"deals":"any","rounds":0},"members":[{"id":"solo","status":"seated","colour":0,"bot":null,"wins":0,"points":0,"ms":0}],"host":"solo","locked":true,"hosts_away":[],"host_key":null,"chat_off":false},{"type":"round_dealt","number":1,"mode":"solo","rules":{"game":"pharaoh","passes":1,"open_stock":false,"covered_partner":false,"clear_all":false,"draw":1,"face_down":false},"cards":"5h 8h 8d 5c 4s Qc Ad Kh Ks Ah 2c 4h 9c 4d 7d 4c 9h Ac 5d 8c Jd Tc 6h 3d Qd As Jh 3h Ts Qs 6s Jc 3c 2h 9s 3s 7s Qh Kc 9d Th 5s 7h 8s Td 2s 6d Js Kd 7c 6c 2d","deal_number":137,"ranked":false,"daily":null,"starts_at":1798726964346,"ends_at":null,"players":["solo"]},{"type":"shelved","set_aside":false}]');
INSERT INTO "log" VALUES('07536c59bc4c5d5c860d9ee3',2,1798726964379,'solo','e914cbcaf37e',4,'[{"type":"moved","member":"solo","move":"Tc+3d","ms":0,"covered":false}]');
INSERT INTO "log" VALUES('07536c59bc4c5d5c860d9ee3',3,1798726964381,'solo','3da108745f6d',4,'[{"type":"moved","member":"solo","move":"3h+Ts","ms":0,"covered":false}]');
INSERT INTO "log" VALUES('07536c59bc4c5d5c860d9ee3',4,1798726964383,'solo','bd34059a6324',4,'[{"type":"moved","member":"solo","move":"Qd+As","ms":0,"covered":false}]');
INSERT INTO "log" VALUES('07536c59bc4c5d5c860d9ee3',5,1798726964384,'solo','e8f3846739b7',4,'[{"type":"moved","member":"solo","move":"Jh+2h","ms":0,"covered":false}]');
INSERT INTO "log" VALUES('07536c59bc4c5d5c860d9ee3',6,1798726964390,'solo','76a5fb7bb07e',4,'[{"type":"moved","member":"solo","move":"Ac+Qs","ms":0,"covered":false}]');
INSERT INTO "log" VALUES('07536c59bc4c5d5c860d9ee3',7,1798726964394,'solo','314444b727ff',4,'[{"type":"moved","member":"solo","move":"5d+8c","ms":0,"covered":false}]');
INSERT INTO "log" VALUES('07536c59bc4c5d5c860d9ee3',8,1798726964396,'solo','c7d68b5fe997',4,'[{"type":"moved","member":"solo","move":"4d+9s","ms":0,"covered":false}]');
INSERT INTO "log" VALUES('07536c59bc4c5d5c860d9ee3',9,1798726964398,'solo','6f3156c2b533',4,'[{"type":"moved","member":"solo","move":"draw","ms":0,"covered":false}]');
INSERT INTO "log" VALUES('07536c59bc4c5d5c860d9ee3',10,1798726964399,'solo','795ea089f06f',4,'[{"type":"moved","member":"solo","move":"draw","ms":0,"covered":false}]');
INSERT INTO "log" VALUES('07536c59bc4c5d5c860d9ee3',11,1798726964400,'solo','035edfb851ba',4,'[{"type":"moved","member":"solo","move":"6h+7s","ms":0,"covered":false}]');
INSERT INTO "log" VALUES('07536c59bc4c5d5c860d9ee3',12,1798726964401,'solo','8aef2b69319d',4,'[{"type":"moved","member":"solo","move":"4c+9h","ms":0,"covered":false}]');
INSERT INTO "log" VALUES('07536c59bc4c5d5c860d9ee3',13,1798726964403,'solo','fbf7eeffa806',4,'[{"type":"moved","member":"solo","move":"2c+Jd","ms":0,"covered":false}]');
INSERT INTO "log" VALUES('07536c59bc4c5d5c860d9ee3',14,1798726964407,'solo','38cb58559b3d',4,'[{"type":"moved","member":"solo","move":"4h+9c","ms":0,"covered":false}]');
INSERT INTO "log" VALUES('07536c59bc4c5d5c860d9ee3',15,1798726964408,'solo','3f535094a9d1',4,'[{"type":"moved","member":"solo","move":"Ks","ms":0,"covered":false}]');
INSERT INTO "log" VALUES('07536c59bc4c5d5c860d9ee3',16,1798726964409,'solo','94a56a4adc14',4,'[{"type":"moved","member":"solo","move":"Kh","ms":0,"covered":false}]');
INSERT INTO "log" VALUES('07536c59bc4c5d5c860d9ee3',17,1798726964410,'solo','c503ac57ec48',4,'[{"type":"moved","member":"solo","move":"7d+6s","ms":0,"covered":false}]');
INSERT INTO "log" VALUES('07536c59bc4c5d5c860d9ee3',18,1798726964411,'solo','db97499f8ad7',4,'[{"type":"moved","member":"solo","move":"draw","ms":0,"covered":false}]');
INSERT INTO "log" VALUES('07536c59bc4c5d5c860d9ee3',19,1798726964412,'solo','f46c43f78891',4,'[{"type":"moved","member":"solo","move":"Ah+Qh","ms":0,"covered":false}]');
INSERT INTO "log" VALUES('07536c59bc4c5d5c860d9ee3',20,1798726964414,'solo','c2b6a877ea76',4,'[{"type":"moved","member":"solo","move":"Qc+Ad","ms":0,"covered":false}]');
INSERT INTO "log" VALUES('07536c59bc4c5d5c860d9ee3',21,1798726964415,'solo','fe97d4a90eac',4,'[{"type":"moved","member":"solo","move":"draw","ms":0,"covered":false}]');
INSERT INTO "log" VALUES('07536c59bc4c5d5c860d9ee3',22,1798726964416,'solo','028307b0ce93',4,'[{"type":"moved","member":"solo","move":"Kc","ms":0,"covered":false}]');
INSERT INTO "log" VALUES('07536c59bc4c5d5c860d9ee3',23,1798726964417,'solo','bb2488e0b92c',4,'[{"type":"moved","member":"solo","move":"draw","ms":0,"covered":false}]');
INSERT INTO "log" VALUES('07536c59bc4c5d5c860d9ee3',24,1798726964418,'solo','68ebd9bedfc9',4,'[{"type":"moved","member":"solo","move":"4s+9d","ms":0,"covered":false}]');
INSERT INTO "log" VALUES('07536c59bc4c5d5c860d9ee3',25,1798726964419,'solo','94156ddf5c61',4,'[{"type":"moved","member":"solo","move":"8d+5c","ms":0,"covered":false}]');
INSERT INTO "log" VALUES('07536c59bc4c5d5c860d9ee3',26,1798726964422,'solo','6b1b4671a264',4,'[{"type":"moved","member":"solo","move":"draw","ms":0,"covered":false}]');
INSERT INTO "log" VALUES('07536c59bc4c5d5c860d9ee3',27,1798726964426,'solo','cb704b0f4a9d',4,'[{"type":"moved","member":"solo","move":"3c+Th","ms":0,"covered":false}]');
INSERT INTO "log" VALUES('07536c59bc4c5d5c860d9ee3',28,1798726964428,'solo','af6117afc282',4,'[{"type":"moved","member":"solo","move":"draw","ms":0,"covered":false}]');
INSERT INTO "log" VALUES('07536c59bc4c5d5c860d9ee3',29,1798726964430,'solo','4ab04cf773b0',4,'[{"type":"moved","member":"solo","move":"8h+5s","ms":0,"covered":false}]');
INSERT INTO "log" VALUES('07536c59bc4c5d5c860d9ee3',30,1798726964431,'solo','3a1695336abe',4,'[{"type":"moved","member":"solo","move":"draw","ms":0,"covered":false}]');
INSERT INTO "log" VALUES('07536c59bc4c5d5c860d9ee3',31,1798726964432,'solo','6e823cba23bf',4,'[{"type":"moved","member":"solo","move":"draw","ms":0,"covered":false}]');
INSERT INTO "log" VALUES('07536c59bc4c5d5c860d9ee3',32,1798726964434,'solo','d0c584b35656',4,'[{"type":"moved","member":"solo","move":"5h+8s","ms":0,"covered":false}]');
INSERT INTO "log" VALUES('232f0886f4817dafb26f6fc2',1,1798726964515,'solo','MluE4G7IiS2h',4,'[{"type":"snapshot","kind":"solo","settings":{"rules":{"game":"pyramid","passes":2,"open_stock":false,"covered_partner":false,"clear_all":false,"draw":1,"face_down":false},"mode":"solo","time_limit":null,"deals":"any","rounds":0},"members":[{"id":"solo","status":"seated","colour":0,"bot":null,"wins":0,"points":0,"ms":0}],"host":"solo","locked":true,"hosts_away":[],"host_key":null,"chat_off":false},{"type":"round_dealt","number":1,"mode":"solo","rules":{"game":"pyramid","passes":2,"open_stock":false,"covered_partner":false,"clear_all":false,"draw":1,"face_down":false},"cards":"3d 8s 4s 9d 5d 8h 6h 2c 2s 2d Qh Td Ah Qs 9h Tc 7s Qc Ts Kc 6c Ks Kd 5h 9c Qd Jh 5c Jc Ad 7h As 4h 8c Jd 8d 9s 7c Th 3h Kh 4c 3s 2h 4d 3c 6d 7d Js Ac 6s 5s","deal_number":7,"ranked":false,"daily":null,"starts_at":1798726964515,"ends_at":null,"players":["solo"]},{"type":"shelved","set_aside":false}]');
INSERT INTO "log" VALUES('232f0886f4817dafb26f6fc2',2,1798726964529,'solo','5f01f0177ffe',4,'[{"type":"moved","member":"solo","move":"draw","ms":0,"covered":false}]');
INSERT INTO "log" VALUES('232f0886f4817dafb26f6fc2',3,1798726964531,'solo','12ca83d17688',4,'[{"type":"board_ended","member":"solo","state":"gave_up","ms":0}]');
INSERT INTO "log" VALUES('232f0886f4817dafb26f6fc2',4,1798726964540,NULL,'zCL5r5T4BTLc',4,'[{"type":"shelved","set_aside":true}]');
INSERT INTO "log" VALUES('232f0886f4817dafb26f6fc2',5,1798726964540,NULL,'4iLFhyhJrcoi',4,'[{"type":"shelved","set_aside":true}]');
INSERT INTO "log" VALUES('248bcd50f4c5cd261a9611f4',1,1798726970475,'solo','JFdMQnEaozyi',4,'[{"type":"snapshot","kind":"solo","settings":{"rules":{"game":"giza","passes":1,"open_stock":false,"covered_partner":false,"clear_all":true,"draw":1,"face_down":false},"mode":"solo","time_limit":null,"deals":"any","rounds":0},"members":[{"id":"solo","status":"seated","colour":0,"bot":null,"wins":0,"points":0,"ms":0}],"host":"solo","locked":true,"hosts_away":[],"host_key":null,"chat_off":false},{"type":"round_dealt","number":1,"mode":"solo","rules":{"game":"giza","passes":1,"open_stock":false,"covered_partner":false,"clear_all":true,"draw":1,"face_down":false},"cards":"Ks Qc 3d Js 5d Kd 6s 3s 2c Ac Kh 8c Ah 9d 6c 5c 6d Ts Qs 4d 4h 2s Qh 7s 9s 5s As 8h 8d 4c 5h 3c Tc Th 7c 3h 7h 2h Jh Td Jc Qd Kc 2d 8s 6h 9h Jd 9c 7d 4s Ad","deal_number":4,"ranked":false,"daily":null,"starts_at":1798726970475,"ends_at":null,"players":["solo"]},{"type":"shelved","set_aside":false}]');
INSERT INTO "log" VALUES('248bcd50f4c5cd261a9611f4',2,1798726970500,'solo','3ffab9c0cf26',4,'[{"type":"moved","member":"solo","move":"7s+6h","ms":0,"covered":false}]');
INSERT INTO "log" VALUES('248bcd50f4c5cd261a9611f4',3,1798726970504,'solo','571396700e08',4,'[{"type":"moved","member":"solo","move":"2s+Jd","ms":0,"covered":false}]');
INSERT INTO "log" VALUES('248bcd50f4c5cd261a9611f4',4,1798726970511,'solo','787b769f44ea',4,'[{"type":"moved","member":"solo","move":"9h+4s","ms":0,"covered":false}]');
INSERT INTO "log" VALUES('248bcd50f4c5cd261a9611f4',5,1798726970518,'solo','75f6dbbd8713',4,'[{"type":"undone","member":"solo","moves":1,"ms":0}]');
INSERT INTO "log" VALUES('268ba084371a1c3259a02203',1,1798726964604,'solo','7B5pqqMmX8Ev',4,'[{"type":"snapshot","kind":"solo","settings":{"rules":{"game":"pyramid","passes":3,"open_stock":false,"covered_partner":false,"clear_all":false,"draw":1,"face_down":false},"mode":"solo","time_limit":null,"deals":"any","rounds":0},"members":[{"id":"solo","status":"seated","colour":0,"bot":null,"wins":0,"points":0,"ms":0}],"host":"solo","locked":true,"hosts_away":[],"host_key":null,"chat_off":false},{"type":"round_dealt","number":1,"mode":"solo","rules":{"game":"pyramid","passes":3,"open_stock":false,"covered_partner":false,"clear_all":false,"draw":1,"face_down":false},"cards":"5c 8s 7d 2d 6h 9h 6d Ac Jh 2h 8c Ah 7c 8h 6s Qd 4s 7s Kd Jd As Ad 2s 4c Ts 3h Qc 9d 4h Qh 5h Ks 6c 3s Th 5d 5s Tc Td 9c 9s 3c Kh Kc 2c 3d Jc 8d Qs Js 4d 7h","deal_number":9,"ranked":false,"daily":null,"starts_at":1798726964604,"ends_at":null,"players":["solo"]},{"type":"shelved","set_aside":false}]');
INSERT INTO "log" VALUES('268ba084371a1c3259a02203',2,1798726964636,'solo','fe6ec0513208',4,'[{"type":"moved","member":"solo","move":"draw","ms":0,"covered":false}]');
INSERT INTO "log" VALUES('49jd-94dk-dwsz',1,1798726967168,NULL,'0MNcm_hhm5W1',4,'[{"type":"snapshot","kind":"friends","settings":{"rules":{"game":"pyramid","passes":3,"open_stock":false,"covered_partner":false,"clear_all":false,"draw":1,"face_down":false},"mode":"race","time_limit":300,"deals":"any","rounds":0},"members":[],"host":null,"locked":false,"hosts_away":["vaSE-ZM5.d04ee01d8fa962f9"],"host_key":null,"chat_off":false}]');
INSERT INTO "log" VALUES('49jd-94dk-dwsz',2,1798726967189,'vaSE-ZM5.d04ee01d8fa962f9','649f8a9d1ff1',4,'[{"type":"placed","member":"vaSE-ZM5.d04ee01d8fa962f9","status":"seated","colour":0,"bot":null},{"type":"host_passed","member":"vaSE-ZM5.d04ee01d8fa962f9","hosts_away":[]}]');
INSERT INTO "log" VALUES('49jd-94dk-dwsz',3,1798726967211,'SioXtVnP','7e21a1fa911b',4,'[{"type":"placed","member":"SioXtVnP","status":"seated","colour":1,"bot":null}]');
INSERT INTO "log" VALUES('49jd-94dk-dwsz',4,1798726967216,'vaSE-ZM5.d04ee01d8fa962f9','4d4ba3359267',4,'[{"type":"snapshot","kind":"friends","settings":{"rules":{"game":"pyramid","passes":3,"open_stock":false,"covered_partner":false,"clear_all":false,"draw":1,"face_down":false},"mode":"race","time_limit":300,"deals":"any","rounds":0},"members":[{"id":"vaSE-ZM5.d04ee01d8fa962f9","status":"seated","colour":0,"bot":null,"wins":0,"points":0,"ms":0},{"id":"SioXtVnP","status":"seated","colour":1,"bot":null,"wins":0,"points":0,"ms":0}],"host":"vaSE-ZM5.d04ee01d8fa962f9","locked":false,"hosts_away":[],"host_key":null,"chat_off":false},{"type":"round_dealt","number":1,"mode":"race","rules":{"game":"pyramid","passes":3,"open_stock":false,"covered_partner":false,"clear_all":false,"draw":1,"face_down":false},"cards":"Qh 7d 6s 9h 4c 5h 8c 6h Ad 4h Kc 9s Td Qc Js 5d 2s 4d 8s 2c 3d 5s Tc 5c As Kd 4s 3s 2h 9c Jh 7s Ks Jc 9d Ah Ts 7c 3h Th 8d 8h Qs 2d Jd Kh 6c 3c 7h 6d Qd Ac","deal_number":null,"ranked":true,"daily":null,"starts_at":1798726970216,"ends_at":1798727270216,"players":["vaSE-ZM5.d04ee01d8fa962f9","SioXtVnP"]}]');
INSERT INTO "log" VALUES('49jd-94dk-dwsz',5,1798726970233,NULL,'t6cFdEDW-y3f',4,'[{"type":"play_began"}]');
INSERT INTO "log" VALUES('49jd-94dk-dwsz',6,1798726970262,'vaSE-ZM5.d04ee01d8fa962f9','8e7efc01ae45',4,'[{"type":"said","member":"vaSE-ZM5.d04ee01d8fa962f9"}]');
INSERT INTO "log" VALUES('49jd-94dk-dwsz',7,1798726970268,'vaSE-ZM5.d04ee01d8fa962f9','bca7c54fd02c',4,'[{"type":"moved","member":"vaSE-ZM5.d04ee01d8fa962f9","move":"draw","ms":52,"covered":false}]');
INSERT INTO "log" VALUES('49jd-94dk-dwsz',8,1798726970273,'vaSE-ZM5.d04ee01d8fa962f9','074046c83195',4,'[{"type":"board_ended","member":"vaSE-ZM5.d04ee01d8fa962f9","state":"gave_up","ms":57}]');
INSERT INTO "log" VALUES('49jd-94dk-dwsz',9,1798726970280,'SioXtVnP','7f5b3d5e3d5c',4,'[{"type":"said","member":"SioXtVnP"}]');
INSERT INTO "log" VALUES('49jd-94dk-dwsz',10,1798726970285,'SioXtVnP','bb3931ebc750',4,'[{"type":"moved","member":"SioXtVnP","move":"draw","ms":69,"covered":false}]');
INSERT INTO "log" VALUES('49jd-94dk-dwsz',11,1798726970290,'SioXtVnP','7dce61fcae33',4,'[{"type":"board_ended","member":"SioXtVnP","state":"gave_up","ms":74},{"type":"round_ended","winners":[]}]');
INSERT INTO "log" VALUES('4a2c1c4e6e4c7c1693820326',1,1798726899384,'solo','open',4,'[{"type":"snapshot","kind":"solo","settings":{"rules":{"game":"pyramid","passes":3,"open_stock":false,"covered_partner":false,"clear_all":false,"draw":1,"face_down":false},"mode":"solo","time_limit":null,"deals":"any","rounds":0},"members":[{"id":"solo","status":"seated","colour":0,"bot":null,"wins":0,"points":0,"ms":0}],"host":"solo","locked":true,"hosts_away":[],"host_key":null,"chat_off":false},{"type":"round_dealt","number":1,"mode":"solo","rules":{"game":"pyramid","passes":3,"open_stock":false,"covered_partner":false,"clear_all":false,"draw":1,"face_down":false},"cards":"Qd Qc Kc 3c 4c 2c Kd 5c 4d Jd Js 6h Qs 6d 2d 9c Td Jc 8c 6c 8s 4s 5d Qh 7s 9d Ks 7c 6s 4h Ac 8h Ah 9s Tc 2s 3s Ts 9h 2h 3h Ad 7h 3d 5h 8d Kh 7d As 5s Th Jh","deal_number":2,"ranked":false,"daily":null,"starts_at":1798726899384,"ends_at":null,"players":["solo"]},{"type":"board_of_run","terms":{"level":null,"deals":[],"allowance":3,"goal":null,"par":null},"first_deal":2,"earlier":{"boards":0,"points":0,"taken":0,"moves":0,"dealt":0},"ms":0,"assisted":false},{"type":"shelved","set_aside":false}]');
INSERT INTO "log" VALUES('4a2c1c4e6e4c7c1693820326',2,1798726899384,'solo','80781b6ad0db',4,'[{"type":"moved","member":"solo","move":"4s+9d","ms":0,"covered":false}]');
INSERT INTO "log" VALUES('4a2c1c4e6e4c7c1693820326',3,1798726900384,'solo','db2d10ef3883',4,'[{"type":"moved","member":"solo","move":"Ks","ms":1000,"covered":false}]');
INSERT INTO "log" VALUES('4a2c1c4e6e4c7c1693820326',4,1798726901384,'solo','2eca694ff53b',4,'[{"type":"moved","member":"solo","move":"draw","ms":2000,"covered":false}]');
INSERT INTO "log" VALUES('4a2c1c4e6e4c7c1693820326',5,1798726902384,'solo','4c3a84c89fe3',4,'[{"type":"moved","member":"solo","move":"6c+7s","ms":3000,"covered":false}]');
INSERT INTO "log" VALUES('4a2c1c4e6e4c7c1693820326',6,1798726903384,'solo','f21152802640',4,'[{"type":"moved","member":"solo","move":"7c+6s","ms":4000,"covered":false}]');
INSERT INTO "log" VALUES('4a2c1c4e6e4c7c1693820326',7,1798726904384,'solo','b775c8a95f43',4,'[{"type":"moved","member":"solo","move":"8s+5d","ms":5000,"covered":false}]');
INSERT INTO "log" VALUES('4a2c1c4e6e4c7c1693820326',8,1798726905384,'solo','79cb10b973a8',4,'[{"type":"moved","member":"solo","move":"draw","ms":6000,"covered":false}]');
INSERT INTO "log" VALUES('4a2c1c4e6e4c7c1693820326',9,1798726906384,'solo','8396554d9268',4,'[{"type":"moved","member":"solo","move":"9c+4h","ms":7000,"covered":false}]');
INSERT INTO "log" VALUES('4a2c1c4e6e4c7c1693820326',10,1798726907384,'solo','23ccba4c6bce',4,'[{"type":"moved","member":"solo","move":"draw","ms":8000,"covered":false}]');
INSERT INTO "log" VALUES('4a2c1c4e6e4c7c1693820326',11,1798726908384,'solo','0ed9d31fc7d5',4,'[{"type":"moved","member":"solo","move":"Qh+Ac","ms":9000,"covered":false}]');
INSERT INTO "log" VALUES('4a2c1c4e6e4c7c1693820326',12,1798726909384,'solo','24eb2f152a00',4,'[{"type":"moved","member":"solo","move":"2d+Jc","ms":10000,"covered":false}]');
INSERT INTO "log" VALUES('4a2c1c4e6e4c7c1693820326',13,1798726910384,'solo','3478706fcbc7',4,'[{"type":"moved","member":"solo","move":"draw","ms":11000,"covered":false}]');
INSERT INTO "log" VALUES('4a2c1c4e6e4c7c1693820326',14,1798726911384,'solo','5d198e1338d4',4,'[{"type":"moved","member":"solo","move":"draw","ms":12000,"covered":false}]');
INSERT INTO "log" VALUES('4a2c1c4e6e4c7c1693820326',15,1798726912384,'solo','1951651230fa',4,'[{"type":"moved","member":"solo","move":"draw","ms":13000,"covered":false}]');
INSERT INTO "log" VALUES('4a2c1c4e6e4c7c1693820326',16,1798726913384,'solo','19663985beb5',4,'[{"type":"moved","member":"solo","move":"draw","ms":14000,"covered":false}]');
INSERT INTO "log" VALUES('4a2c1c4e6e4c7c1693820326',17,1798726914384,'solo','feb4bfd9b90e',4,'[{"type":"moved","member":"solo","move":"draw","ms":15000,"covered":false}]');
INSERT INTO "log" VALUES('4a2c1c4e6e4c7c1693820326',18,1798726915384,'solo','b2f0377b11d8',4,'[{"type":"moved","member":"solo","move":"draw","ms":16000,"covered":false}]');
INSERT INTO "log" VALUES('4a2c1c4e6e4c7c1693820326',19,1798726916384,'solo','70146ed3ae2a',4,'[{"type":"moved","member":"solo","move":"Td+3s","ms":17000,"covered":false}]');
INSERT INTO "log" VALUES('4a2c1c4e6e4c7c1693820326',20,1798726917384,'solo','05d91f45bc1c',4,'[{"type":"moved","member":"solo","move":"Js+2s","ms":18000,"covered":false}]');
INSERT INTO "log" VALUES('4a2c1c4e6e4c7c1693820326',21,1798726918384,'solo','99342de5d095',4,'[{"type":"moved","member":"solo","move":"draw","ms":19000,"covered":false}]');
INSERT INTO "log" VALUES('4a2c1c4e6e4c7c1693820326',22,1798726919384,'solo','b0cefb5cacf4',4,'[{"type":"moved","member":"solo","move":"draw","ms":20000,"covered":false}]');
INSERT INTO "log" VALUES('4a2c1c4e6e4c7c1693820326',23,1798726920384,'solo','3372f1da58b4',4,'[{"type":"moved","member":"solo","move":"draw","ms":21000,"covered":false}]');
INSERT INTO "log" VALUES('4a2c1c4e6e4c7c1693820326',24,1798726921384,'solo','f2b0e7c81833',4,'[{"type":"moved","member":"solo","move":"draw","ms":22000,"covered":false}]');
INSERT INTO "log" VALUES('4a2c1c4e6e4c7c1693820326',25,1798726922384,'solo','448698871d01',4,'[{"type":"moved","member":"solo","move":"draw","ms":23000,"covered":false}]');
INSERT INTO "log" VALUES('4a2c1c4e6e4c7c1693820326',26,1798726923384,'solo','f322860b8d05',4,'[{"type":"moved","member":"solo","move":"draw","ms":24000,"covered":false}]');
INSERT INTO "log" VALUES('4a2c1c4e6e4c7c1693820326',27,1798726924384,'solo','d81d4b3309e5',4,'[{"type":"moved","member":"solo","move":"6h+7h","ms":25000,"covered":false}]');
INSERT INTO "log" VALUES('4a2c1c4e6e4c7c1693820326',28,1798726925384,'solo','336a8b5e99d2',4,'[{"type":"moved","member":"solo","move":"Kd","ms":26000,"covered":false}]');
INSERT INTO "log" VALUES('4a2c1c4e6e4c7c1693820326',29,1798726926384,'solo','5da6068d950f',4,'[{"type":"moved","member":"solo","move":"draw","ms":27000,"covered":false}]');
INSERT INTO "log" VALUES('4a2c1c4e6e4c7c1693820326',30,1798726927384,'solo','0313496e847f',4,'[{"type":"moved","member":"solo","move":"draw","ms":28000,"covered":false}]');
INSERT INTO "log" VALUES('4a2c1c4e6e4c7c1693820326',31,1798726928384,'solo','0b46152d18e2',4,'[{"type":"moved","member":"solo","move":"8c+5h","ms":29000,"covered":false}]');
INSERT INTO "log" VALUES('4a2c1c4e6e4c7c1693820326',32,1798726929384,'solo','c3bc3e0b2652',4,'[{"type":"moved","member":"solo","move":"draw","ms":30000,"covered":false}]');
INSERT INTO "log" VALUES('4a2c1c4e6e4c7c1693820326',33,1798726930384,'solo','89599544e791',4,'[{"type":"moved","member":"solo","move":"draw","ms":31000,"covered":false}]');
INSERT INTO "log" VALUES('4a2c1c4e6e4c7c1693820326',34,1798726931384,'solo','af61cd607923',4,'[{"type":"moved","member":"solo","move":"Kh","ms":32000,"covered":false}]');
INSERT INTO "log" VALUES('4a2c1c4e6e4c7c1693820326',35,1798726932384,'solo','adc5f1b30128',4,'[{"type":"moved","member":"solo","move":"draw","ms":33000,"covered":false}]');
INSERT INTO "log" VALUES('4a2c1c4e6e4c7c1693820326',36,1798726933384,'solo','2250c0c7075b',4,'[{"type":"moved","member":"solo","move":"6d+7d","ms":34000,"covered":false}]');
INSERT INTO "log" VALUES('4a2c1c4e6e4c7c1693820326',37,1798726934384,'solo','39376edf298a',4,'[{"type":"moved","member":"solo","move":"draw","ms":35000,"covered":false}]');
INSERT INTO "log" VALUES('4a2c1c4e6e4c7c1693820326',38,1798726935384,'solo','53088254520c',4,'[{"type":"moved","member":"solo","move":"Qs+As","ms":36000,"covered":false}]');
INSERT INTO "log" VALUES('4a2c1c4e6e4c7c1693820326',39,1798726936384,'solo','6ec403a0ee84',4,'[{"type":"moved","member":"solo","move":"5c+8d","ms":37000,"covered":false}]');
INSERT INTO "log" VALUES('4a2c1c4e6e4c7c1693820326',40,1798726937384,'solo','39fa6f962efd',4,'[{"type":"moved","member":"solo","move":"draw","ms":38000,"covered":false}]');
INSERT INTO "log" VALUES('4a2c1c4e6e4c7c1693820326',41,1798726938384,'solo','75a332112629',4,'[{"type":"moved","member":"solo","move":"draw","ms":39000,"covered":false}]');
INSERT INTO "log" VALUES('4a2c1c4e6e4c7c1693820326',42,1798726939384,'solo','741b11ea0737',4,'[{"type":"moved","member":"solo","move":"3c+Th","ms":40000,"covered":false}]');
INSERT INTO "log" VALUES('4a2c1c4e6e4c7c1693820326',43,1798726940384,'solo','7722ba004b88',4,'[{"type":"moved","member":"solo","move":"draw","ms":41000,"covered":false}]');
INSERT INTO "log" VALUES('4a2c1c4e6e4c7c1693820326',44,1798726941384,'solo','9a60d67fed1d',4,'[{"type":"moved","member":"solo","move":"redeal","ms":42000,"covered":false}]');
INSERT INTO "log" VALUES('4a2c1c4e6e4c7c1693820326',45,1798726942384,'solo','c397957679f5',4,'[{"type":"moved","member":"solo","move":"draw","ms":43000,"covered":false}]');
INSERT INTO "log" VALUES('4a2c1c4e6e4c7c1693820326',46,1798726943384,'solo','52a0851cfc11',4,'[{"type":"moved","member":"solo","move":"draw","ms":44000,"covered":false}]');
INSERT INTO "log" VALUES('4a2c1c4e6e4c7c1693820326',47,1798726944384,'solo','60bd5857804d',4,'[{"type":"moved","member":"solo","move":"draw","ms":45000,"covered":false}]');
INSERT INTO "log" VALUES('4a2c1c4e6e4c7c1693820326',48,1798726945384,'solo','29c9a021c485',4,'[{"type":"moved","member":"solo","move":"4d+9s","ms":46000,"covered":false}]');
INSERT INTO "log" VALUES('4a2c1c4e6e4c7c1693820326',49,1798726946384,'solo','fb99ff7238cf',4,'[{"type":"moved","member":"solo","move":"draw","ms":47000,"covered":false}]');
INSERT INTO "log" VALUES('4a2c1c4e6e4c7c1693820326',50,1798726947384,'solo','9fb710ed5687',4,'[{"type":"moved","member":"solo","move":"draw","ms":48000,"covered":false}]');
INSERT INTO "log" VALUES('4a2c1c4e6e4c7c1693820326',51,1798726948384,'solo','3938b5a1156e',4,'[{"type":"moved","member":"solo","move":"draw","ms":49000,"covered":false}]');
INSERT INTO "log" VALUES('4a2c1c4e6e4c7c1693820326',52,1798726949384,'solo','cc1157118b19',4,'[{"type":"moved","member":"solo","move":"4c+9h","ms":50000,"covered":false}]');
INSERT INTO "log" VALUES('4a2c1c4e6e4c7c1693820326',53,1798726950384,'solo','b8347a1cac1c',4,'[{"type":"moved","member":"solo","move":"draw","ms":51000,"covered":false}]');
INSERT INTO "log" VALUES('4a2c1c4e6e4c7c1693820326',54,1798726951384,'solo','fd53284b348b',4,'[{"type":"moved","member":"solo","move":"Jd+2h","ms":52000,"covered":false}]');
INSERT INTO "log" VALUES('4a2c1c4e6e4c7c1693820326',55,1798726952384,'solo','2e5551a7f9ef',4,'[{"type":"moved","member":"solo","move":"draw","ms":53000,"covered":false}]');
INSERT INTO "log" VALUES('4a2c1c4e6e4c7c1693820326',56,1798726953384,'solo','3c717d2fb944',4,'[{"type":"moved","member":"solo","move":"draw","ms":54000,"covered":false}]');
INSERT INTO "log" VALUES('4a2c1c4e6e4c7c1693820326',57,1798726954384,'solo','2009e3215478',4,'[{"type":"moved","member":"solo","move":"Qc+Ad","ms":55000,"covered":false}]');
INSERT INTO "log" VALUES('4a2c1c4e6e4c7c1693820326',58,1798726955384,'solo','533188981c4b',4,'[{"type":"moved","member":"solo","move":"draw","ms":56000,"covered":false}]');
INSERT INTO "log" VALUES('4a2c1c4e6e4c7c1693820326',59,1798726956384,'solo','295d21ed9b2c',4,'[{"type":"moved","member":"solo","move":"draw","ms":57000,"covered":false}]');
INSERT INTO "log" VALUES('4a2c1c4e6e4c7c1693820326',60,1798726957384,'solo','4cb84c1a40c7',4,'[{"type":"moved","member":"solo","move":"draw","ms":58000,"covered":false}]');
INSERT INTO "log" VALUES('4a2c1c4e6e4c7c1693820326',61,1798726958384,'solo','9cc21a1b2b7b',4,'[{"type":"moved","member":"solo","move":"2c+Jh","ms":59000,"covered":false}]');
INSERT INTO "log" VALUES('4a2c1c4e6e4c7c1693820326',62,1798726959384,'solo','ef73bf17bdfc',4,'[{"type":"moved","member":"solo","move":"Kc","ms":60000,"covered":false}]');
INSERT INTO "log" VALUES('4a2c1c4e6e4c7c1693820326',63,1798726960384,'solo','372534d7f781',4,'[{"type":"moved","member":"solo","move":"redeal","ms":61000,"covered":false}]');
INSERT INTO "log" VALUES('4a2c1c4e6e4c7c1693820326',64,1798726961384,'solo','b0b39f48178e',4,'[{"type":"moved","member":"solo","move":"draw","ms":62000,"covered":false}]');
INSERT INTO "log" VALUES('4a2c1c4e6e4c7c1693820326',65,1798726962384,'solo','abf1e607e2a0',4,'[{"type":"moved","member":"solo","move":"draw","ms":63000,"covered":false}]');
INSERT INTO "log" VALUES('4a2c1c4e6e4c7c1693820326',66,1798726963384,'solo','3de863962161',4,'[{"type":"moved","member":"solo","move":"Qd+Ah","ms":64000,"covered":false}]');
INSERT INTO "log" VALUES('4a2c1c4e6e4c7c1693820326',67,1798726964384,'solo','9c67ffe4da45',4,'[{"type":"snapshot","kind":"solo","settings":{"rules":{"game":"pyramid","passes":3,"open_stock":false,"covered_partner":false,"clear_all":false,"draw":1,"face_down":false},"mode":"solo","time_limit":null,"deals":"any","rounds":0},"members":[{"id":"solo","status":"seated","colour":0,"bot":null,"wins":0,"points":0,"ms":0}],"host":"solo","locked":true,"hosts_away":[],"host_key":null,"chat_off":false},{"type":"round_dealt","number":2,"mode":"solo","rules":{"game":"pyramid","passes":3,"open_stock":false,"covered_partner":false,"clear_all":false,"draw":1,"face_down":false},"cards":"Qd Qc Kc 3c 4c 2c Kd 5c 4d Jd Js 6h Qs 6d 2d 9c Td Jc 8c 6c 8s 4s 5d Qh 7s 9d Ks 7c 6s 4h Ac 8h Ah 9s Tc 2s 3s Ts 9h 2h 3h Ad 7h 3d 5h 8d Kh 7d As 5s Th Jh","deal_number":2,"ranked":false,"daily":null,"starts_at":1798726899384,"ends_at":null,"players":["solo"]},{"type":"board_of_run","terms":{"level":null,"deals":[],"allowance":3,"goal":null,"par":null},"first_deal":2,"earlier":{"boards":1,"points":1275,"taken":0,"moves":65,"dealt":1},"ms":65000,"assisted":false}]');
INSERT INTO "log" VALUES('4a2c1c4e6e4c7c1693820326',68,1798726965384,'solo','b10267eb5e8d',4,'[{"type":"moved","member":"solo","move":"draw","ms":66000,"covered":false}]');
INSERT INTO "log" VALUES('4a2c1c4e6e4c7c1693820326',69,1798726966384,'solo','0ecab7d0e6c2',4,'[{"type":"run_ended","member":"solo","ms":67000}]');
INSERT INTO "log" VALUES('6e3a15d42597de8fc74f1e93',1,1798726967120,'solo','nqmEqOKElmRs',4,'[{"type":"snapshot","kind":"solo","settings":{"rules":{"game":"pyramid","passes":3,"open_stock":false,"covered_partner":false,"clear_all":false,"draw":1,"face_down":false},"mode":"solo","time_limit":null,"deals":"any","rounds":0},"members":[{"id":"solo","status":"seated","colour":0,"bot":null,"wins":0,"points":0,"ms":0}],"host":"solo","locked":true,"hosts_away":[],"host_key":null,"chat_off":false},{"type":"round_dealt","number":1,"mode":"solo","rules":{"game":"pyramid","passes":3,"open_stock":false,"covered_partner":false,"clear_all":false,"draw":1,"face_down":false},"cards":"4d Kc As 3c Qh Js 5h 6s 5c 6c Tc Kd Jd 6d 8d 9d Qc 8c Qd 7d 9s Ts 9c 3s 4c Ad Ac Jh Jc Kh 8h 9h Ah 3d Qs 2h 6h Ks 2d 4h 7c Td 3h 8s 2c 2s 7h 5d 5s Th 7s 4s","deal_number":null,"ranked":true,"daily":"2026-12-31","starts_at":1798726967120,"ends_at":1798765200000,"players":["solo"]},{"type":"shelved","set_aside":false}]');
INSERT INTO "log" VALUES('6e3a15d42597de8fc74f1e93',2,1798726967149,'solo','9d8ea49bea82',4,'[{"type":"moved","member":"solo","move":"draw","ms":29,"covered":false}]');
INSERT INTO "log" VALUES('6e3a15d42597de8fc74f1e93',3,1798726967159,'solo','eef9afaa8b64',4,'[{"type":"board_ended","member":"solo","state":"gave_up","ms":39}]');
INSERT INTO "log" VALUES('9b50c6a6f7ad6621345aa394',1,1798726964536,'solo','JOog92tdzXCa',4,'[{"type":"snapshot","kind":"solo","settings":{"rules":{"game":"pyramid","passes":3,"open_stock":false,"covered_partner":false,"clear_all":false,"draw":1,"face_down":false},"mode":"solo","time_limit":null,"deals":"any","rounds":0},"members":[{"id":"solo","status":"seated","colour":0,"bot":null,"wins":0,"points":0,"ms":0}],"host":"solo","locked":true,"hosts_away":[],"host_key":null,"chat_off":false},{"type":"round_dealt","number":1,"mode":"solo","rules":{"game":"pyramid","passes":3,"open_stock":false,"covered_partner":false,"clear_all":false,"draw":1,"face_down":false},"cards":"4c 5h 3s Td Kd 3d Kc Ah 8s 2d 3c Jc 4d 5s 6h 6d 7d Ks 8h 9c 9h Tc Qd 4s Qh Qs 7h 7c Ts 7s 8d 2h Jh 9s 9d 5c 5d As 3h 2s Qc 2c 4h 6c Ac Th Js Ad 6s Kh 8c Jd","deal_number":8,"ranked":false,"daily":null,"starts_at":1798726964536,"ends_at":null,"players":["solo"]},{"type":"shelved","set_aside":false}]');
INSERT INTO "log" VALUES('9b50c6a6f7ad6621345aa394',2,1798726964550,'solo','f9baf0c13161',4,'[{"type":"moved","member":"solo","move":"draw","ms":0,"covered":false}]');
INSERT INTO "log" VALUES('9b50c6a6f7ad6621345aa394',3,1798726964611,NULL,'jL2vYzdSYpeo',4,'[{"type":"shelved","set_aside":true}]');
INSERT INTO "log" VALUES('9b50c6a6f7ad6621345aa394',4,1798726964611,NULL,'q8VI6uxkuRwS',4,'[{"type":"shelved","set_aside":true}]');
INSERT INTO "log" VALUES('c91c4229a124634515e271ea',1,1798726898384,'solo','open',4,'[{"type":"snapshot","kind":"solo","settings":{"rules":{"game":"pyramid","passes":3,"open_stock":false,"covered_partner":false,"clear_all":false,"draw":1,"face_down":false},"mode":"solo","time_limit":null,"deals":"any","rounds":0},"members":[{"id":"solo","status":"seated","colour":0,"bot":null,"wins":0,"points":0,"ms":0}],"host":"solo","locked":true,"hosts_away":[],"host_key":null,"chat_off":false},{"type":"round_dealt","number":1,"mode":"solo","rules":{"game":"pyramid","passes":3,"open_stock":false,"covered_partner":false,"clear_all":false,"draw":1,"face_down":false},"cards":"Qd Qc Kc 3c 4c 2c Kd 5c 4d Jd Js 6h Qs 6d 2d 9c Td Jc 8c 6c 8s 4s 5d Qh 7s 9d Ks 7c 6s 4h Ac 8h Ah 9s Tc 2s 3s Ts 9h 2h 3h Ad 7h 3d 5h 8d Kh 7d As 5s Th Jh","deal_number":2,"ranked":false,"daily":null,"starts_at":1798726898384,"ends_at":null,"players":["solo"]},{"type":"board_of_run","terms":{"level":null,"deals":[],"allowance":3,"goal":null,"par":null},"first_deal":2,"earlier":{"boards":0,"points":0,"taken":0,"moves":0,"dealt":0},"ms":0,"assisted":false},{"type":"shelved","set_aside":false}]');
INSERT INTO "log" VALUES('c91c4229a124634515e271ea',2,1798726898384,'solo','3296ff57c1e0',4,'[{"type":"moved","member":"solo","move":"4s+9d","ms":0,"covered":false}]');
INSERT INTO "log" VALUES('c91c4229a124634515e271ea',3,1798726899384,'solo','31ec253bdc65',4,'[{"type":"moved","member":"solo","move":"Ks","ms":1000,"covered":false}]');
INSERT INTO "log" VALUES('c91c4229a124634515e271ea',4,1798726900384,'solo','508fb3d70bde',4,'[{"type":"moved","member":"solo","move":"draw","ms":2000,"covered":false}]');
INSERT INTO "log" VALUES('c91c4229a124634515e271ea',5,1798726901384,'solo','6c07d0e414b8',4,'[{"type":"moved","member":"solo","move":"6c+7s","ms":3000,"covered":false}]');
INSERT INTO "log" VALUES('c91c4229a124634515e271ea',6,1798726902384,'solo','8d969e31aff4',4,'[{"type":"moved","member":"solo","move":"7c+6s","ms":4000,"covered":false}]');
INSERT INTO "log" VALUES('c91c4229a124634515e271ea',7,1798726903384,'solo','1bbbc34c0b48',4,'[{"type":"moved","member":"solo","move":"8s+5d","ms":5000,"covered":false}]');
INSERT INTO "log" VALUES('c91c4229a124634515e271ea',8,1798726904384,'solo','1c4e40efea48',4,'[{"type":"moved","member":"solo","move":"draw","ms":6000,"covered":false}]');
INSERT INTO "log" VALUES('c91c4229a124634515e271ea',9,1798726905384,'solo','4feb8c43a1a6',4,'[{"type":"moved","member":"solo","move":"9c+4h","ms":7000,"covered":false}]');
INSERT INTO "log" VALUES('c91c4229a124634515e271ea',10,1798726906384,'solo','a9cbfad1a1dc',4,'[{"type":"moved","member":"solo","move":"draw","ms":8000,"covered":false}]');
INSERT INTO "log" VALUES('c91c4229a124634515e271ea',11,1798726907384,'solo','08a64f123ca4',4,'[{"type":"moved","member":"solo","move":"Qh+Ac","ms":9000,"covered":false}]');
INSERT INTO "log" VALUES('c91c4229a124634515e271ea',12,1798726908384,'solo','358293a89551',4,'[{"type":"moved","member":"solo","move":"2d+Jc","ms":10000,"covered":false}]');
INSERT INTO "log" VALUES('c91c4229a124634515e271ea',13,1798726909384,'solo','12e7722ff431',4,'[{"type":"moved","member":"solo","move":"draw","ms":11000,"covered":false}]');
INSERT INTO "log" VALUES('c91c4229a124634515e271ea',14,1798726910384,'solo','990c270fdb25',4,'[{"type":"moved","member":"solo","move":"draw","ms":12000,"covered":false}]');
INSERT INTO "log" VALUES('c91c4229a124634515e271ea',15,1798726911384,'solo','3125fde1e62e',4,'[{"type":"moved","member":"solo","move":"draw","ms":13000,"covered":false}]');
INSERT INTO "log" VALUES('c91c4229a124634515e271ea',16,1798726912384,'solo','f8b79bd2471d',4,'[{"type":"moved","member":"solo","move":"draw","ms":14000,"covered":false}]');
INSERT INTO "log" VALUES('c91c4229a124634515e271ea',17,1798726913384,'solo','77508e7e1227',4,'[{"type":"moved","member":"solo","move":"draw","ms":15000,"covered":false}]');
INSERT INTO "log" VALUES('c91c4229a124634515e271ea',18,1798726914384,'solo','0efecb315341',4,'[{"type":"moved","member":"solo","move":"draw","ms":16000,"covered":false}]');
INSERT INTO "log" VALUES('c91c4229a124634515e271ea',19,1798726915384,'solo','549fb8c684ad',4,'[{"type":"moved","member":"solo","move":"Td+3s","ms":17000,"covered":false}]');
INSERT INTO "log" VALUES('c91c4229a124634515e271ea',20,1798726916384,'solo','51f31e2c79ef',4,'[{"type":"moved","member":"solo","move":"Js+2s","ms":18000,"covered":false}]');
INSERT INTO "log" VALUES('c91c4229a124634515e271ea',21,1798726917384,'solo','1464f51d2c1e',4,'[{"type":"moved","member":"solo","move":"draw","ms":19000,"covered":false}]');
INSERT INTO "log" VALUES('c91c4229a124634515e271ea',22,1798726918384,'solo','c8eb6a6493b3',4,'[{"type":"moved","member":"solo","move":"draw","ms":20000,"covered":false}]');
INSERT INTO "log" VALUES('c91c4229a124634515e271ea',23,1798726919384,'solo','d5ce92274ddb',4,'[{"type":"moved","member":"solo","move":"draw","ms":21000,"covered":false}]');
INSERT INTO "log" VALUES('c91c4229a124634515e271ea',24,1798726920384,'solo','a530e5975ed3',4,'[{"type":"moved","member":"solo","move":"draw","ms":22000,"covered":false}]');
INSERT INTO "log" VALUES('c91c4229a124634515e271ea',25,1798726921384,'solo','d2e57aa3e2b7',4,'[{"type":"moved","member":"solo","move":"draw","ms":23000,"covered":false}]');
INSERT INTO "log" VALUES('c91c4229a124634515e271ea',26,1798726922384,'solo','f01f922279f6',4,'[{"type":"moved","member":"solo","move":"draw","ms":24000,"covered":false}]');
INSERT INTO "log" VALUES('c91c4229a124634515e271ea',27,1798726923384,'solo','17f874b8baf9',4,'[{"type":"moved","member":"solo","move":"6h+7h","ms":25000,"covered":false}]');
INSERT INTO "log" VALUES('c91c4229a124634515e271ea',28,1798726924384,'solo','c7a5ebaa43b8',4,'[{"type":"moved","member":"solo","move":"Kd","ms":26000,"covered":false}]');
INSERT INTO "log" VALUES('c91c4229a124634515e271ea',29,1798726925384,'solo','ef09913c4cf7',4,'[{"type":"moved","member":"solo","move":"draw","ms":27000,"covered":false}]');
INSERT INTO "log" VALUES('c91c4229a124634515e271ea',30,1798726926384,'solo','56640bced8aa',4,'[{"type":"moved","member":"solo","move":"draw","ms":28000,"covered":false}]');
INSERT INTO "log" VALUES('c91c4229a124634515e271ea',31,1798726927384,'solo','677c534cf520',4,'[{"type":"moved","member":"solo","move":"8c+5h","ms":29000,"covered":false}]');
INSERT INTO "log" VALUES('c91c4229a124634515e271ea',32,1798726928384,'solo','9968ef8bb040',4,'[{"type":"moved","member":"solo","move":"draw","ms":30000,"covered":false}]');
INSERT INTO "log" VALUES('c91c4229a124634515e271ea',33,1798726929384,'solo','89bf24b7763d',4,'[{"type":"moved","member":"solo","move":"draw","ms":31000,"covered":false}]');
INSERT INTO "log" VALUES('c91c4229a124634515e271ea',34,1798726930384,'solo','b7749ea8060e',4,'[{"type":"moved","member":"solo","move":"Kh","ms":32000,"covered":false}]');
INSERT INTO "log" VALUES('c91c4229a124634515e271ea',35,1798726931384,'solo','b53199c7b334',4,'[{"type":"moved","member":"solo","move":"draw","ms":33000,"covered":false}]');
INSERT INTO "log" VALUES('c91c4229a124634515e271ea',36,1798726932384,'solo','2aaae0554ad7',4,'[{"type":"moved","member":"solo","move":"6d+7d","ms":34000,"covered":false}]');
INSERT INTO "log" VALUES('c91c4229a124634515e271ea',37,1798726933384,'solo','01f838212084',4,'[{"type":"moved","member":"solo","move":"draw","ms":35000,"covered":false}]');
INSERT INTO "log" VALUES('c91c4229a124634515e271ea',38,1798726934384,'solo','2fc4239700f9',4,'[{"type":"moved","member":"solo","move":"Qs+As","ms":36000,"covered":false}]');
INSERT INTO "log" VALUES('c91c4229a124634515e271ea',39,1798726935384,'solo','40c2d444f720',4,'[{"type":"moved","member":"solo","move":"5c+8d","ms":37000,"covered":false}]');
INSERT INTO "log" VALUES('c91c4229a124634515e271ea',40,1798726936384,'solo','d9358559db90',4,'[{"type":"moved","member":"solo","move":"draw","ms":38000,"covered":false}]');
INSERT INTO "log" VALUES('c91c4229a124634515e271ea',41,1798726937384,'solo','48e8b25ef632',4,'[{"type":"moved","member":"solo","move":"draw","ms":39000,"covered":false}]');
INSERT INTO "log" VALUES('c91c4229a124634515e271ea',42,1798726938384,'solo','ca70eb2cf33a',4,'[{"type":"moved","member":"solo","move":"3c+Th","ms":40000,"covered":false}]');
INSERT INTO "log" VALUES('c91c4229a124634515e271ea',43,1798726939384,'solo','cf226bb3924a',4,'[{"type":"moved","member":"solo","move":"draw","ms":41000,"covered":false}]');
INSERT INTO "log" VALUES('c91c4229a124634515e271ea',44,1798726940384,'solo','40cac1a8b42f',4,'[{"type":"moved","member":"solo","move":"redeal","ms":42000,"covered":false}]');
INSERT INTO "log" VALUES('c91c4229a124634515e271ea',45,1798726941384,'solo','e34d3faf95e0',4,'[{"type":"moved","member":"solo","move":"draw","ms":43000,"covered":false}]');
INSERT INTO "log" VALUES('c91c4229a124634515e271ea',46,1798726942384,'solo','67050a8ac21d',4,'[{"type":"moved","member":"solo","move":"draw","ms":44000,"covered":false}]');
INSERT INTO "log" VALUES('c91c4229a124634515e271ea',47,1798726943384,'solo','b06d4924fbb4',4,'[{"type":"moved","member":"solo","move":"draw","ms":45000,"covered":false}]');
INSERT INTO "log" VALUES('c91c4229a124634515e271ea',48,1798726944384,'solo','ce5a942c30df',4,'[{"type":"moved","member":"solo","move":"4d+9s","ms":46000,"covered":false}]');
INSERT INTO "log" VALUES('c91c4229a124634515e271ea',49,1798726945384,'solo','215dabad8304',4,'[{"type":"moved","member":"solo","move":"draw","ms":47000,"covered":false}]');
INSERT INTO "log" VALUES('c91c4229a124634515e271ea',50,1798726946384,'solo','4b2f881997d7',4,'[{"type":"moved","member":"solo","move":"draw","ms":48000,"covered":false}]');
INSERT INTO "log" VALUES('c91c4229a124634515e271ea',51,1798726947384,'solo','cd3d0f51facb',4,'[{"type":"moved","member":"solo","move":"draw","ms":49000,"covered":false}]');
INSERT INTO "log" VALUES('c91c4229a124634515e271ea',52,1798726948384,'solo','bd1432f79a7c',4,'[{"type":"moved","member":"solo","move":"4c+9h","ms":50000,"covered":false}]');
INSERT INTO "log" VALUES('c91c4229a124634515e271ea',53,1798726949384,'solo','cc9b62fecb36',4,'[{"type":"moved","member":"solo","move":"draw","ms":51000,"covered":false}]');
INSERT INTO "log" VALUES('c91c4229a124634515e271ea',54,1798726950384,'solo','5a1e7a056dd4',4,'[{"type":"moved","member":"solo","move":"Jd+2h","ms":52000,"covered":false}]');
INSERT INTO "log" VALUES('c91c4229a124634515e271ea',55,1798726951384,'solo','d3046c7b6709',4,'[{"type":"moved","member":"solo","move":"draw","ms":53000,"covered":false}]');
INSERT INTO "log" VALUES('c91c4229a124634515e271ea',56,1798726952384,'solo','31aa2f1a188c',4,'[{"type":"moved","member":"solo","move":"draw","ms":54000,"covered":false}]');
INSERT INTO "log" VALUES('c91c4229a124634515e271ea',57,1798726953384,'solo','a084e9142799',4,'[{"type":"moved","member":"solo","move":"Qc+Ad","ms":55000,"covered":false}]');
INSERT INTO "log" VALUES('c91c4229a124634515e271ea',58,1798726954384,'solo','c465569aa2c8',4,'[{"type":"moved","member":"solo","move":"draw","ms":56000,"covered":false}]');
INSERT INTO "log" VALUES('c91c4229a124634515e271ea',59,1798726955384,'solo','318d330aa5a9',4,'[{"type":"moved","member":"solo","move":"draw","ms":57000,"covered":false}]');
INSERT INTO "log" VALUES('c91c4229a124634515e271ea',60,1798726956384,'solo','693c87c61e05',4,'[{"type":"moved","member":"solo","move":"draw","ms":58000,"covered":false}]');
INSERT INTO "log" VALUES('c91c4229a124634515e271ea',61,1798726957384,'solo','e3b7d4b3f1ea',4,'[{"type":"moved","member":"solo","move":"2c+Jh","ms":59000,"covered":false}]');
INSERT INTO "log" VALUES('c91c4229a124634515e271ea',62,1798726958384,'solo','8ec24b9b49bd',4,'[{"type":"moved","member":"solo","move":"Kc","ms":60000,"covered":false}]');
INSERT INTO "log" VALUES('c91c4229a124634515e271ea',63,1798726959384,'solo','b0a4808aab06',4,'[{"type":"moved","member":"solo","move":"redeal","ms":61000,"covered":false}]');
INSERT INTO "log" VALUES('c91c4229a124634515e271ea',64,1798726960384,'solo','ecbb92b91497',4,'[{"type":"moved","member":"solo","move":"draw","ms":62000,"covered":false}]');
INSERT INTO "log" VALUES('c91c4229a124634515e271ea',65,1798726961384,'solo','7209af087017',4,'[{"type":"moved","member":"solo","move":"draw","ms":63000,"covered":false}]');
INSERT INTO "log" VALUES('c91c4229a124634515e271ea',66,1798726962384,'solo','a899f6a9e71f',4,'[{"type":"moved","member":"solo","move":"Qd+Ah","ms":64000,"covered":false}]');
INSERT INTO "log" VALUES('c91c4229a124634515e271ea',67,1798726963384,'solo','d9f44140b093',4,'[{"type":"snapshot","kind":"solo","settings":{"rules":{"game":"pyramid","passes":3,"open_stock":false,"covered_partner":false,"clear_all":false,"draw":1,"face_down":false},"mode":"solo","time_limit":null,"deals":"any","rounds":0},"members":[{"id":"solo","status":"seated","colour":0,"bot":null,"wins":0,"points":0,"ms":0}],"host":"solo","locked":true,"hosts_away":[],"host_key":null,"chat_off":false},{"type":"round_dealt","number":2,"mode":"solo","rules":{"game":"pyramid","passes":3,"open_stock":false,"covered_partner":false,"clear_all":false,"draw":1,"face_down":false},"cards":"Kc 2d Qc 7h 6s 8h Th 4d 7d Jh 9d Js Qs 8s 9c Qd Tc Qh Ts 5d 6h Ks 7c Ad 4h As Jd 8d Ac 6d 3d Kh 6c Td 2s 3c 9h Kd 7s 3s 9s 2c 3h 4c Ah 2h Jc 5h 8c 4s 5s 5c","deal_number":3,"ranked":false,"daily":null,"starts_at":1798726898384,"ends_at":null,"players":["solo"]},{"type":"board_of_run","terms":{"level":null,"deals":[],"allowance":3,"goal":null,"par":null},"first_deal":2,"earlier":{"boards":1,"points":1275,"taken":0,"moves":65,"dealt":1},"ms":65000,"assisted":false}]');
INSERT INTO "log" VALUES('c91c4229a124634515e271ea',68,1798726964384,'solo','1218a8670a13',4,'[{"type":"moved","member":"solo","move":"draw","ms":66000,"covered":false}]');
INSERT INTO "log" VALUES('c91c4229a124634515e271ea',69,1798726965384,'solo','2a29bbbc8a29',4,'[{"type":"moved","member":"solo","move":"draw","ms":67000,"covered":false}]');
INSERT INTO "log" VALUES('c91c4229a124634515e271ea',70,1798726966384,'solo','9a9012b0043d',4,'[{"type":"undone","member":"solo","moves":1,"ms":68000}]');
INSERT INTO "log" VALUES('e691eaa751443bbc3d12b3c1',1,1798726926383,'solo','open',4,'[{"type":"snapshot","kind":"solo","settings":{"rules":{"game":"pyramid","passes":3,"open_stock":false,"covered_partner":false,"clear_all":false,"draw":1,"face_down":false},"mode":"solo","time_limit":null,"deals":"any","rounds":0},"members":[{"id":"solo","status":"seated","colour":0,"bot":null,"wins":0,"points":0,"ms":0}],"host":"solo","locked":true,"hosts_away":[],"host_key":null,"chat_off":false},{"type":"round_dealt","number":1,"mode":"solo","rules":{"game":"pyramid","passes":3,"open_stock":false,"covered_partner":false,"clear_all":false,"draw":1,"face_down":false},"cards":"Kh Jh 8h 5h Ts 7c 2d Jd 3c 6s As 7s Js 8d 2h Ah Qd 9h 9d 9c 8c 5c 2s 4h 5d 7d 9s 6h 4c 2c 6d Kd Qs Tc 3d 7h Td Qc 4s 6c 4d 3h 3s Ac Qh 8s Ks Ad Th Jc 5s Kc","deal_number":1819850096,"ranked":false,"daily":null,"starts_at":1798726926383,"ends_at":null,"players":["solo"]},{"type":"board_of_run","terms":{"level":2,"deals":[1819850096],"allowance":1,"goal":{"kind":"rank","need":3,"rank":"J"},"par":44},"first_deal":1819850096,"earlier":{"boards":0,"points":0,"taken":0,"moves":0,"dealt":0},"ms":0,"assisted":false},{"type":"shelved","set_aside":false}]');
INSERT INTO "log" VALUES('e691eaa751443bbc3d12b3c1',2,1798726926383,'solo','0d6afcb2751f',4,'[{"type":"solution_seen","member":"solo"}]');
INSERT INTO "log" VALUES('e691eaa751443bbc3d12b3c1',3,1798726927383,'solo','4025b63ea4f6',4,'[{"type":"moved","member":"solo","move":"4h+9s","ms":1000,"covered":false}]');
INSERT INTO "log" VALUES('e691eaa751443bbc3d12b3c1',4,1798726928383,'solo','c738b9e5de90',4,'[{"type":"moved","member":"solo","move":"7d+6h","ms":2000,"covered":false}]');
INSERT INTO "log" VALUES('e691eaa751443bbc3d12b3c1',5,1798726929383,'solo','e127523503b7',4,'[{"type":"moved","member":"solo","move":"8c+5d","ms":3000,"covered":false}]');
INSERT INTO "log" VALUES('e691eaa751443bbc3d12b3c1',6,1798726930383,'solo','b716afa85f78',4,'[{"type":"moved","member":"solo","move":"draw","ms":4000,"covered":false}]');
INSERT INTO "log" VALUES('e691eaa751443bbc3d12b3c1',7,1798726931383,'solo','0b82afc9b69d',4,'[{"type":"moved","member":"solo","move":"9c+4c","ms":5000,"covered":false}]');
INSERT INTO "log" VALUES('e691eaa751443bbc3d12b3c1',8,1798726932383,'solo','0d67fd2a12e5',4,'[{"type":"moved","member":"solo","move":"draw","ms":6000,"covered":false}]');
INSERT INTO "log" VALUES('e691eaa751443bbc3d12b3c1',9,1798726933383,'solo','5e6d83515abc',4,'[{"type":"moved","member":"solo","move":"draw","ms":7000,"covered":false}]');
INSERT INTO "log" VALUES('e691eaa751443bbc3d12b3c1',10,1798726934383,'solo','a2da00802c8a',4,'[{"type":"moved","member":"solo","move":"draw","ms":8000,"covered":false}]');
INSERT INTO "log" VALUES('e691eaa751443bbc3d12b3c1',11,1798726935383,'solo','e07e5a099484',4,'[{"type":"moved","member":"solo","move":"Kd","ms":9000,"covered":false}]');
INSERT INTO "log" VALUES('e691eaa751443bbc3d12b3c1',12,1798726936383,'solo','7654b8a0902f',4,'[{"type":"moved","member":"solo","move":"draw","ms":10000,"covered":false}]');
INSERT INTO "log" VALUES('e691eaa751443bbc3d12b3c1',13,1798726937383,'solo','2f351674802a',4,'[{"type":"moved","member":"solo","move":"draw","ms":11000,"covered":false}]');
INSERT INTO "log" VALUES('e691eaa751443bbc3d12b3c1',14,1798726938383,'solo','c40b3fa5dd7a',4,'[{"type":"moved","member":"solo","move":"draw","ms":12000,"covered":false}]');
INSERT INTO "log" VALUES('e691eaa751443bbc3d12b3c1',15,1798726939383,'solo','f3bfcce4b496',4,'[{"type":"moved","member":"solo","move":"draw","ms":13000,"covered":false}]');
INSERT INTO "log" VALUES('e691eaa751443bbc3d12b3c1',16,1798726940383,'solo','34b6e2d9bfbe',4,'[{"type":"moved","member":"solo","move":"draw","ms":14000,"covered":false}]');
INSERT INTO "log" VALUES('e691eaa751443bbc3d12b3c1',17,1798726941383,'solo','f4ed25a2b214',4,'[{"type":"moved","member":"solo","move":"draw","ms":15000,"covered":false}]');
INSERT INTO "log" VALUES('e691eaa751443bbc3d12b3c1',18,1798726942383,'solo','5c240edb7115',4,'[{"type":"moved","member":"solo","move":"draw","ms":16000,"covered":false}]');
INSERT INTO "log" VALUES('e691eaa751443bbc3d12b3c1',19,1798726943383,'solo','828185f4fae9',4,'[{"type":"moved","member":"solo","move":"9d+4s","ms":17000,"covered":false}]');
INSERT INTO "log" VALUES('e691eaa751443bbc3d12b3c1',20,1798726944383,'solo','268106dc7c22',4,'[{"type":"moved","member":"solo","move":"8d+5c","ms":18000,"covered":false}]');
INSERT INTO "log" VALUES('e691eaa751443bbc3d12b3c1',21,1798726945383,'solo','e8f15743c7bd',4,'[{"type":"moved","member":"solo","move":"draw","ms":19000,"covered":false}]');
INSERT INTO "log" VALUES('e691eaa751443bbc3d12b3c1',22,1798726946383,'solo','42baabcf7777',4,'[{"type":"moved","member":"solo","move":"draw","ms":20000,"covered":false}]');
INSERT INTO "log" VALUES('e691eaa751443bbc3d12b3c1',23,1798726947383,'solo','c3afead43586',4,'[{"type":"moved","member":"solo","move":"9h+4d","ms":21000,"covered":false}]');
INSERT INTO "log" VALUES('e691eaa751443bbc3d12b3c1',24,1798726948383,'solo','25705e16091c',4,'[{"type":"moved","member":"solo","move":"Js+2s","ms":22000,"covered":false}]');
INSERT INTO "log" VALUES('e691eaa751443bbc3d12b3c1',25,1798726949383,'solo','25017aed509e',4,'[{"type":"moved","member":"solo","move":"Ah+Qd","ms":23000,"covered":false}]');
INSERT INTO "log" VALUES('e691eaa751443bbc3d12b3c1',26,1798726950383,'solo','298d1ee14bca',4,'[{"type":"moved","member":"solo","move":"7s+6c","ms":24000,"covered":false}]');
INSERT INTO "log" VALUES('e691eaa751443bbc3d12b3c1',27,1798726951383,'solo','8e6325de4114',4,'[{"type":"moved","member":"solo","move":"Jd+2h","ms":25000,"covered":false}]');
INSERT INTO "log" VALUES('e691eaa751443bbc3d12b3c1',28,1798726952383,'solo','06fd55f41629',4,'[{"type":"moved","member":"solo","move":"As+Qc","ms":26000,"covered":false}]');
INSERT INTO "log" VALUES('e691eaa751443bbc3d12b3c1',29,1798726953383,'solo','cca149d13509',4,'[{"type":"moved","member":"solo","move":"3c+Td","ms":27000,"covered":false}]');
INSERT INTO "log" VALUES('e691eaa751443bbc3d12b3c1',30,1798726954383,'solo','c83ddb8401ad',4,'[{"type":"moved","member":"solo","move":"6s+7h","ms":28000,"covered":false}]');
INSERT INTO "log" VALUES('e691eaa751443bbc3d12b3c1',31,1798726955383,'solo','e07ac8734205',4,'[{"type":"moved","member":"solo","move":"Ts+3d","ms":29000,"covered":false}]');
INSERT INTO "log" VALUES('e691eaa751443bbc3d12b3c1',32,1798726956383,'solo','426ad12dd6d9',4,'[{"type":"moved","member":"solo","move":"draw","ms":30000,"covered":false}]');
INSERT INTO "log" VALUES('e691eaa751443bbc3d12b3c1',33,1798726957383,'solo','889dbaa29d8e',4,'[{"type":"moved","member":"solo","move":"draw","ms":31000,"covered":false}]');
INSERT INTO "log" VALUES('e691eaa751443bbc3d12b3c1',34,1798726958383,'solo','5156009cd233',4,'[{"type":"moved","member":"solo","move":"draw","ms":32000,"covered":false}]');
INSERT INTO "log" VALUES('e691eaa751443bbc3d12b3c1',35,1798726959383,'solo','e2a7b8e55a40',4,'[{"type":"moved","member":"solo","move":"draw","ms":33000,"covered":false}]');
INSERT INTO "log" VALUES('e691eaa751443bbc3d12b3c1',36,1798726960383,'solo','a6d35e7bae18',4,'[{"type":"moved","member":"solo","move":"draw","ms":34000,"covered":false}]');
INSERT INTO "log" VALUES('e691eaa751443bbc3d12b3c1',37,1798726961383,'solo','ba6c04efabf4',4,'[{"type":"moved","member":"solo","move":"draw","ms":35000,"covered":false}]');
INSERT INTO "log" VALUES('e691eaa751443bbc3d12b3c1',38,1798726962383,'solo','104a835cf91a',4,'[{"type":"moved","member":"solo","move":"Ks","ms":36000,"covered":false}]');
INSERT INTO "log" VALUES('e691eaa751443bbc3d12b3c1',39,1798726963383,'solo','f5bbe2cf9150',4,'[{"type":"moved","member":"solo","move":"draw","ms":37000,"covered":false}]');
INSERT INTO "log" VALUES('e691eaa751443bbc3d12b3c1',40,1798726964383,'solo','42f9c3eb8c8e',4,'[{"type":"moved","member":"solo","move":"draw","ms":38000,"covered":false}]');
INSERT INTO "log" VALUES('e691eaa751443bbc3d12b3c1',41,1798726965383,'solo','ee3dd9babe5d',4,'[{"type":"moved","member":"solo","move":"draw","ms":39000,"covered":false}]');
INSERT INTO "log" VALUES('e691eaa751443bbc3d12b3c1',42,1798726966383,'solo','079ceeba0ced',4,'[{"type":"moved","member":"solo","move":"2d+Jc","ms":40000,"covered":false}]');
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
INSERT INTO "members" VALUES('07536c59bc4c5d5c860d9ee3','solo','bbf5454e50413b4a52c118e409c5f3e2','','pharaoh',1,1,1798726964346,NULL,0,NULL,NULL);
INSERT INTO "members" VALUES('232f0886f4817dafb26f6fc2','solo','bbf5454e50413b4a52c118e409c5f3e2','','pyramid',0,1,1798726964515,NULL,0,NULL,NULL);
INSERT INTO "members" VALUES('248bcd50f4c5cd261a9611f4','solo','bbf5454e50413b4a52c118e409c5f3e2','','giza',1,1,1798726970475,NULL,0,NULL,NULL);
INSERT INTO "members" VALUES('268ba084371a1c3259a02203','solo','bbf5454e50413b4a52c118e409c5f3e2','','pyramid',1,1,1798726964604,NULL,0,NULL,NULL);
INSERT INTO "members" VALUES('49jd-94dk-dwsz','SioXtVnP','guest-6178372aacb92336f07a32290e9d03a3','Zoë',NULL,0,3,1798726967211,NULL,0,NULL,NULL);
INSERT INTO "members" VALUES('49jd-94dk-dwsz','vaSE-ZM5.d04ee01d8fa962f9','bbf5454e50413b4a52c118e409c5f3e2','Keeper',NULL,0,2,1798726967189,NULL,0,NULL,NULL);
INSERT INTO "members" VALUES('4a2c1c4e6e4c7c1693820326','solo','bbf5454e50413b4a52c118e409c5f3e2','','run:pyramid?',1,1,1798726899384,NULL,0,NULL,NULL);
INSERT INTO "members" VALUES('6e3a15d42597de8fc74f1e93','solo','bbf5454e50413b4a52c118e409c5f3e2','','pyramid/2026-12-31',1,1,1798726967120,NULL,0,NULL,NULL);
INSERT INTO "members" VALUES('9b50c6a6f7ad6621345aa394','solo','bbf5454e50413b4a52c118e409c5f3e2','','pyramid',0,1,1798726964536,NULL,0,NULL,NULL);
INSERT INTO "members" VALUES('c91c4229a124634515e271ea','solo','bbf5454e50413b4a52c118e409c5f3e2','','run:pyramid?',1,1,1798726898384,NULL,0,NULL,NULL);
INSERT INTO "members" VALUES('e691eaa751443bbc3d12b3c1','solo','bbf5454e50413b4a52c118e409c5f3e2','','level:2',1,1,1798726926383,NULL,0,NULL,NULL);
CREATE TABLE players (
	id TEXT NOT NULL, 
	preferences TEXT NOT NULL, 
	active_at BIGINT NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "players" VALUES('bbf5454e50413b4a52c118e409c5f3e2','{"theme":"day","nickname":"Keeper"}',1798726970475);
INSERT INTO "players" VALUES('guest-6178372aacb92336f07a32290e9d03a3','{"nickname":"Zoë"}',1798726967211);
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
INSERT INTO "results" VALUES('07536c59bc4c5d5c860d9ee3','solo',1,1,'solo','pharaoh','',137,'9d44337567382012000d211a',NULL,0,'won',28,28,31,0,0,0,1,1,1798726964346,1798726964434,NULL);
INSERT INTO "results" VALUES('232f0886f4817dafb26f6fc2','solo',1,1,'solo','pyramid','passes=2',7,'5358e64c0d37c86bb9b465ed',NULL,0,'gave_up',0,28,1,0,0,0,1,1,1798726964515,1798726964531,NULL);
INSERT INTO "results" VALUES('49jd-94dk-dwsz','SioXtVnP',1,4,'race','pyramid','',NULL,'a207cdee62215e712a665ac8',NULL,1,'gave_up',0,28,1,74,0,0,0,2,1798726970216,1798726970290,NULL);
INSERT INTO "results" VALUES('49jd-94dk-dwsz','vaSE-ZM5.d04ee01d8fa962f9',1,4,'race','pyramid','',NULL,'a207cdee62215e712a665ac8',NULL,1,'gave_up',0,28,1,57,0,0,0,2,1798726970216,1798726970290,NULL);
INSERT INTO "results" VALUES('6e3a15d42597de8fc74f1e93','solo',1,1,'solo','pyramid','',NULL,'68571a2153b62b284a4bf12f','2026-12-31',1,'gave_up',0,28,1,39,0,0,1,1,1798726967120,1798726967159,NULL);
INSERT INTO "results" VALUES('9b50c6a6f7ad6621345aa394','solo',1,1,'solo','pyramid','',8,'f25c6e46d514f7d808fccf77',NULL,0,'left',0,28,1,0,0,0,1,1,1798726964536,1798726964611,NULL);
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
INSERT INTO "runs" VALUES('bbf5454e50413b4a52c118e409c5f3e2','22c0abfd6217ce2c8936724c','pyramid','{}',1275,1,0,'[2]','[["4s+9d","Ks","draw","6c+7s","7c+6s","8s+5d","draw","9c+4h","draw","Qh+Ac","2d+Jc","draw","draw","draw","draw","draw","draw","Td+3s","Js+2s","draw","draw","draw","draw","draw","draw","6h+7h","Kd","draw","draw","8c+5h","draw","draw","Kh","draw","6d+7d","draw","Qs+As","5c+8d","draw","draw","3c+Th","draw","redeal","draw","draw","draw","4d+9s","draw","draw","draw","4c+9h","draw","Jd+2h","draw","draw","Qc+Ad","draw","draw","draw","2c+Jh","Kc","redeal","draw","draw","Qd+Ah"]]',1798726970373);
INSERT INTO "runs" VALUES('bbf5454e50413b4a52c118e409c5f3e2','74b84ee88a4b78fe677201c0','pyramid','{}',1275,1,0,'[2,2]','[["4s+9d","Ks","draw","6c+7s","7c+6s","8s+5d","draw","9c+4h","draw","Qh+Ac","2d+Jc","draw","draw","draw","draw","draw","draw","Td+3s","Js+2s","draw","draw","draw","draw","draw","draw","6h+7h","Kd","draw","draw","8c+5h","draw","draw","Kh","draw","6d+7d","draw","Qs+As","5c+8d","draw","draw","3c+Th","draw","redeal","draw","draw","draw","4d+9s","draw","draw","draw","4c+9h","draw","Jd+2h","draw","draw","Qc+Ad","draw","draw","draw","2c+Jh","Kc","redeal","draw","draw","Qd+Ah"],["draw"]]',1798726966384);
CREATE TABLE sessions (
	token_hash TEXT NOT NULL, 
	player_id TEXT NOT NULL, 
	created_at BIGINT NOT NULL, 
	PRIMARY KEY (token_hash)
);
INSERT INTO "sessions" VALUES('e1a91c881db3628989b4519c9a310fab87e6b10aad86d70c4799c29ed193138a','bbf5454e50413b4a52c118e409c5f3e2',1798726964490);
INSERT INTO "sessions" VALUES('4555facdb598e8d61e6bc4a6ec5ab3906f0e346179407ab759dec9ebce71c1e5','bbf5454e50413b4a52c118e409c5f3e2',1798726964564);
CREATE TABLE solutions_seen (
	player_id TEXT NOT NULL, 
	level TEXT NOT NULL, 
	at BIGINT NOT NULL, 
	PRIMARY KEY (player_id, level)
);
INSERT INTO "solutions_seen" VALUES('bbf5454e50413b4a52c118e409c5f3e2','2',1798726926383);
CREATE TABLE spells (
	began_at BIGINT NOT NULL, 
	seen_at BIGINT NOT NULL, 
	PRIMARY KEY (began_at)
);
INSERT INTO "spells" VALUES(0,1798986170532);
CREATE TABLE tables (
	code TEXT NOT NULL, 
	kind TEXT NOT NULL, 
	snapshot_seq INTEGER NOT NULL, 
	due_at BIGINT, 
	created_at BIGINT NOT NULL, 
	PRIMARY KEY (code)
);
INSERT INTO "tables" VALUES('07536c59bc4c5d5c860d9ee3','solo',1,NULL,1798726964346);
INSERT INTO "tables" VALUES('232f0886f4817dafb26f6fc2','solo',1,NULL,1798726964515);
INSERT INTO "tables" VALUES('9b50c6a6f7ad6621345aa394','solo',1,NULL,1798726964536);
INSERT INTO "tables" VALUES('268ba084371a1c3259a02203','solo',1,NULL,1798726964604);
INSERT INTO "tables" VALUES('6e3a15d42597de8fc74f1e93','solo',1,NULL,1798726967120);
INSERT INTO "tables" VALUES('49jd-94dk-dwsz','friends',4,NULL,1798726967168);
INSERT INTO "tables" VALUES('e691eaa751443bbc3d12b3c1','solo',1,NULL,1798726926383);
INSERT INTO "tables" VALUES('4a2c1c4e6e4c7c1693820326','solo',67,NULL,1798726899384);
INSERT INTO "tables" VALUES('c91c4229a124634515e271ea','solo',67,NULL,1798726898384);
INSERT INTO "tables" VALUES('248bcd50f4c5cd261a9611f4','solo',1,NULL,1798726970475);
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
INSERT INTO "tries" VALUES('4a2c1c4e6e4c7c1693820326',NULL,'pyramid','',2,'ended',0,28,0,1275,1,2,66,67000,0,1798726899384,1798726966384);
INSERT INTO "tries" VALUES('c91c4229a124634515e271ea',NULL,'pyramid','',2,'playing',0,28,0,1275,1,2,66,68000,1,1798726898384,1798726966384);
INSERT INTO "tries" VALUES('e691eaa751443bbc3d12b3c1','2','pyramid','',1819850096,'won',23,28,2,340,0,1,40,40000,1,1798726926383,1798726966383);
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
CREATE INDEX ix_reports_player_id ON reports (player_id);
CREATE INDEX ix_reports_reporter_id ON reports (reporter_id);
CREATE INDEX ix_reports_subject ON reports (subject);
CREATE INDEX ix_reports_at ON reports (at);
CREATE INDEX ix_report_lines_player_id ON report_lines (player_id);
CREATE INDEX ix_acts_subject ON acts (subject);
CREATE INDEX ix_acts_player_id ON acts (player_id);
CREATE INDEX ix_acts_until ON acts (until);
CREATE INDEX ix_acts_table_code ON acts (table_code);
CREATE INDEX ix_acts_at ON acts (at);
CREATE INDEX ix_members_replies_to ON members (replies_to) WHERE replies_to IS NOT NULL;
COMMIT;
