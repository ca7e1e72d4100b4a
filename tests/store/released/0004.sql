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
INSERT INTO "accounts" VALUES('b5334c0c0b21dc0bb2615d10e4658fc0','keeper','keeper','$argon2id$v=19$m=32768,t=3,p=1$SwKeGVP/rscms7XQKUFNiA$LRz2s590rvYWPcAhnAArLnHoFx7UcczG1W1pYQxKH7M','339c05a793fc9f62a6700e700fb8c459376ce3887a856e6da38bd309f7fb74d0',1798562229821);
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0004');
CREATE TABLE chat (
	table_code TEXT NOT NULL, 
	id BIGINT NOT NULL, 
	at BIGINT NOT NULL, 
	kind TEXT NOT NULL, 
	member TEXT, 
	text TEXT NOT NULL, message_key TEXT, message_values TEXT, 
	PRIMARY KEY (table_code, id)
);
INSERT INTO "chat" VALUES('k6r6-68gk-79sx',200,1798562231413,'joined','eEFM58_H.bb18cb36a5d99102','','seated','{}');
INSERT INTO "chat" VALUES('k6r6-68gk-79sx',300,1798562231425,'joined','0sF_AWal','','seated','{}');
INSERT INTO "chat" VALUES('k6r6-68gk-79sx',600,1798562234451,'said','eEFM58_H.bb18cb36a5d99102','Good luck 🂡',NULL,NULL);
INSERT INTO "chat" VALUES('k6r6-68gk-79sx',900,1798562234492,'said','0sF_AWal','Good luck 🂡',NULL,NULL);
INSERT INTO "chat" VALUES('k6r6-68gk-79sx',1100,1798562234511,'result',NULL,'','no_score','{"round":1}');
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
INSERT INTO "daily_deals" VALUES('2026-12-29','pyramid','Ad 9c Ts 2c 7h Th Jd Jc 5c 4s Js 9h 6s 2d 5s 3s 8d 7c 4c 6c 4d 7s Ac 4h 5h 3d 7d Ks Qh 3c 3h Kd Kc 9d Qd Jh Kh Qc 6d Td Ah 2s Tc As 8h 2h 9s 5d Qs 8s 6h 8c','{"bots":{"casual":{"score":21,"moves":70},"steady":{"score":28,"moves":64},"expert":{"score":28,"moves":54}},"fewest_moves":53}');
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
INSERT INTO "level_results" VALUES('b5334c0c0b21dc0bb2615d10e4658fc0','1',3,0,'[["Kh","Kc","9h+4d","draw","draw","draw","draw","draw","draw","draw","draw","draw","6h+7d","8s+5c","Kd","draw","draw","draw","draw","5s+8d"]]',1798562234566);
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
INSERT INTO "log" VALUES('0e59770d5515afebc65376d5',1,1798562229484,'solo','EwQ8NZGWhjm9',3,'[{"type":"snapshot","kind":"solo","settings":{"rules":{"game":"pharaoh","passes":1,"open_stock":false,"covered_partner":false,"clear_all":false,"draw":1,"face_down":false},"mode":"solo","time_limit":null,"deals":"any"},"members":[{"id":"solo","status":"seated","colour":0,"bot":null,"wins":0,"points":0}],"host":"solo","locked":true,"hosts_away":[]},{"type":"round_dealt","number":1,"mode":"solo","rules":{"game":"pharaoh","passes":1,"open_stock":false,"covered_partner":false,"clear_all":false,"draw":1,"face_down":false},"cards":"5h 8h 8d 5c 4s Qc Ad Kh Ks Ah 2c 4h 9c 4d 7d 4c 9h Ac 5d 8c Jd Tc 6h 3d Qd As Jh 3h Ts Qs 6s Jc 3c 2h 9s 3s 7s Qh Kc 9d Th 5s 7h 8s Td 2s 6d Js Kd 7c 6c 2d","deal_number":137,"ranked":false,"daily":null,"starts_at":1798562229484,"ends_at":null,"players":["solo"]},{"type":"shelved","set_aside":false}]');
INSERT INTO "log" VALUES('0e59770d5515afebc65376d5',2,1798562229513,'solo','f97261c936f2',3,'[{"type":"moved","member":"solo","move":"Tc+3d","ms":0,"covered":false}]');
INSERT INTO "log" VALUES('0e59770d5515afebc65376d5',3,1798562229515,'solo','9d14437a7063',3,'[{"type":"moved","member":"solo","move":"3h+Ts","ms":0,"covered":false}]');
INSERT INTO "log" VALUES('0e59770d5515afebc65376d5',4,1798562229517,'solo','e6e10b85a31a',3,'[{"type":"moved","member":"solo","move":"Qd+As","ms":0,"covered":false}]');
INSERT INTO "log" VALUES('0e59770d5515afebc65376d5',5,1798562229523,'solo','1422b7e1d9a8',3,'[{"type":"moved","member":"solo","move":"Jh+2h","ms":0,"covered":false}]');
INSERT INTO "log" VALUES('0e59770d5515afebc65376d5',6,1798562229527,'solo','21cf80519d3c',3,'[{"type":"moved","member":"solo","move":"Ac+Qs","ms":0,"covered":false}]');
INSERT INTO "log" VALUES('0e59770d5515afebc65376d5',7,1798562229531,'solo','b2036241ac36',3,'[{"type":"moved","member":"solo","move":"5d+8c","ms":0,"covered":false}]');
INSERT INTO "log" VALUES('0e59770d5515afebc65376d5',8,1798562229534,'solo','f08fd5b3ccba',3,'[{"type":"moved","member":"solo","move":"4d+9s","ms":0,"covered":false}]');
INSERT INTO "log" VALUES('0e59770d5515afebc65376d5',9,1798562229539,'solo','ebfe8bb66bfa',3,'[{"type":"moved","member":"solo","move":"draw","ms":0,"covered":false}]');
INSERT INTO "log" VALUES('0e59770d5515afebc65376d5',10,1798562229543,'solo','83db2261c35d',3,'[{"type":"moved","member":"solo","move":"draw","ms":0,"covered":false}]');
INSERT INTO "log" VALUES('0e59770d5515afebc65376d5',11,1798562229547,'solo','0b56655ad135',3,'[{"type":"moved","member":"solo","move":"6h+7s","ms":0,"covered":false}]');
INSERT INTO "log" VALUES('0e59770d5515afebc65376d5',12,1798562229551,'solo','4636a529c5d3',3,'[{"type":"moved","member":"solo","move":"4c+9h","ms":0,"covered":false}]');
INSERT INTO "log" VALUES('0e59770d5515afebc65376d5',13,1798562229555,'solo','dd5bd2f167d5',3,'[{"type":"moved","member":"solo","move":"2c+Jd","ms":0,"covered":false}]');
INSERT INTO "log" VALUES('0e59770d5515afebc65376d5',14,1798562229557,'solo','b4e4414a62c4',3,'[{"type":"moved","member":"solo","move":"4h+9c","ms":0,"covered":false}]');
INSERT INTO "log" VALUES('0e59770d5515afebc65376d5',15,1798562229559,'solo','876537d99493',3,'[{"type":"moved","member":"solo","move":"Ks","ms":0,"covered":false}]');
INSERT INTO "log" VALUES('0e59770d5515afebc65376d5',16,1798562229563,'solo','066917df8836',3,'[{"type":"moved","member":"solo","move":"Kh","ms":0,"covered":false}]');
INSERT INTO "log" VALUES('0e59770d5515afebc65376d5',17,1798562229567,'solo','d5ab4dd592de',3,'[{"type":"moved","member":"solo","move":"7d+6s","ms":0,"covered":false}]');
INSERT INTO "log" VALUES('0e59770d5515afebc65376d5',18,1798562229571,'solo','d01e22600ef3',3,'[{"type":"moved","member":"solo","move":"draw","ms":0,"covered":false}]');
INSERT INTO "log" VALUES('0e59770d5515afebc65376d5',19,1798562229575,'solo','324ab324ef58',3,'[{"type":"moved","member":"solo","move":"Ah+Qh","ms":0,"covered":false}]');
INSERT INTO "log" VALUES('0e59770d5515afebc65376d5',20,1798562229579,'solo','813aa9a18cd2',3,'[{"type":"moved","member":"solo","move":"Qc+Ad","ms":0,"covered":false}]');
INSERT INTO "log" VALUES('0e59770d5515afebc65376d5',21,1798562229583,'solo','561d2e44181c',3,'[{"type":"moved","member":"solo","move":"draw","ms":0,"covered":false}]');
INSERT INTO "log" VALUES('0e59770d5515afebc65376d5',22,1798562229586,'solo','f63e2205f93d',3,'[{"type":"moved","member":"solo","move":"Kc","ms":0,"covered":false}]');
INSERT INTO "log" VALUES('0e59770d5515afebc65376d5',23,1798562229591,'solo','d1c56dc2e07f',3,'[{"type":"moved","member":"solo","move":"draw","ms":0,"covered":false}]');
INSERT INTO "log" VALUES('0e59770d5515afebc65376d5',24,1798562229595,'solo','df07746bed9a',3,'[{"type":"moved","member":"solo","move":"4s+9d","ms":0,"covered":false}]');
INSERT INTO "log" VALUES('0e59770d5515afebc65376d5',25,1798562229599,'solo','1854c552d203',3,'[{"type":"moved","member":"solo","move":"8d+5c","ms":0,"covered":false}]');
INSERT INTO "log" VALUES('0e59770d5515afebc65376d5',26,1798562229603,'solo','af06f6bf8969',3,'[{"type":"moved","member":"solo","move":"draw","ms":0,"covered":false}]');
INSERT INTO "log" VALUES('0e59770d5515afebc65376d5',27,1798562229607,'solo','5cc69a19860c',3,'[{"type":"moved","member":"solo","move":"3c+Th","ms":0,"covered":false}]');
INSERT INTO "log" VALUES('0e59770d5515afebc65376d5',28,1798562229611,'solo','7941de214cb2',3,'[{"type":"moved","member":"solo","move":"draw","ms":0,"covered":false}]');
INSERT INTO "log" VALUES('0e59770d5515afebc65376d5',29,1798562229615,'solo','3808f806a99c',3,'[{"type":"moved","member":"solo","move":"8h+5s","ms":0,"covered":false}]');
INSERT INTO "log" VALUES('0e59770d5515afebc65376d5',30,1798562229618,'solo','98286827ae8a',3,'[{"type":"moved","member":"solo","move":"draw","ms":0,"covered":false}]');
INSERT INTO "log" VALUES('0e59770d5515afebc65376d5',31,1798562229623,'solo','d2b059f095e0',3,'[{"type":"moved","member":"solo","move":"draw","ms":0,"covered":false}]');
INSERT INTO "log" VALUES('0e59770d5515afebc65376d5',32,1798562229627,'solo','7edf193a8ba6',3,'[{"type":"moved","member":"solo","move":"5h+8s","ms":0,"covered":false}]');
INSERT INTO "log" VALUES('376326db0cd3c923b6d6f2d2',1,1798562229848,'solo','lf95TDKm1vjP',3,'[{"type":"snapshot","kind":"solo","settings":{"rules":{"game":"pyramid","passes":2,"open_stock":false,"covered_partner":false,"clear_all":false,"draw":1,"face_down":false},"mode":"solo","time_limit":null,"deals":"any"},"members":[{"id":"solo","status":"seated","colour":0,"bot":null,"wins":0,"points":0}],"host":"solo","locked":true,"hosts_away":[]},{"type":"round_dealt","number":1,"mode":"solo","rules":{"game":"pyramid","passes":2,"open_stock":false,"covered_partner":false,"clear_all":false,"draw":1,"face_down":false},"cards":"3d 8s 4s 9d 5d 8h 6h 2c 2s 2d Qh Td Ah Qs 9h Tc 7s Qc Ts Kc 6c Ks Kd 5h 9c Qd Jh 5c Jc Ad 7h As 4h 8c Jd 8d 9s 7c Th 3h Kh 4c 3s 2h 4d 3c 6d 7d Js Ac 6s 5s","deal_number":7,"ranked":false,"daily":null,"starts_at":1798562229848,"ends_at":null,"players":["solo"]},{"type":"shelved","set_aside":false}]');
INSERT INTO "log" VALUES('376326db0cd3c923b6d6f2d2',2,1798562229864,'solo','18528237376d',3,'[{"type":"moved","member":"solo","move":"draw","ms":0,"covered":false}]');
INSERT INTO "log" VALUES('376326db0cd3c923b6d6f2d2',3,1798562229867,'solo','16df4e9c4f18',3,'[{"type":"board_ended","member":"solo","state":"gave_up","ms":0}]');
INSERT INTO "log" VALUES('376326db0cd3c923b6d6f2d2',4,1798562229884,NULL,'c48EXacy27B2',3,'[{"type":"shelved","set_aside":true}]');
INSERT INTO "log" VALUES('376326db0cd3c923b6d6f2d2',5,1798562229890,NULL,'wdNFN_0zgFhs',3,'[{"type":"shelved","set_aside":true}]');
INSERT INTO "log" VALUES('74ad35e39af0b04d144a3fef',1,1798562229873,'solo','vEZbzAxfIa-p',3,'[{"type":"snapshot","kind":"solo","settings":{"rules":{"game":"pyramid","passes":3,"open_stock":false,"covered_partner":false,"clear_all":false,"draw":1,"face_down":false},"mode":"solo","time_limit":null,"deals":"any"},"members":[{"id":"solo","status":"seated","colour":0,"bot":null,"wins":0,"points":0}],"host":"solo","locked":true,"hosts_away":[]},{"type":"round_dealt","number":1,"mode":"solo","rules":{"game":"pyramid","passes":3,"open_stock":false,"covered_partner":false,"clear_all":false,"draw":1,"face_down":false},"cards":"4c 5h 3s Td Kd 3d Kc Ah 8s 2d 3c Jc 4d 5s 6h 6d 7d Ks 8h 9c 9h Tc Qd 4s Qh Qs 7h 7c Ts 7s 8d 2h Jh 9s 9d 5c 5d As 3h 2s Qc 2c 4h 6c Ac Th Js Ad 6s Kh 8c Jd","deal_number":8,"ranked":false,"daily":null,"starts_at":1798562229873,"ends_at":null,"players":["solo"]},{"type":"shelved","set_aside":false}]');
INSERT INTO "log" VALUES('74ad35e39af0b04d144a3fef',2,1798562229901,'solo','8ed7cb64ce6d',3,'[{"type":"moved","member":"solo","move":"draw","ms":0,"covered":false}]');
INSERT INTO "log" VALUES('74ad35e39af0b04d144a3fef',3,1798562230108,NULL,'yvs7uGWP2cKN',3,'[{"type":"shelved","set_aside":true}]');
INSERT INTO "log" VALUES('74ad35e39af0b04d144a3fef',4,1798562230108,NULL,'xZ-EUDP5DNnd',3,'[{"type":"shelved","set_aside":true}]');
INSERT INTO "log" VALUES('7c2af4bf620c66970b42fb7f',1,1798562234640,'solo','EzCkomf9-Ui0',3,'[{"type":"snapshot","kind":"solo","settings":{"rules":{"game":"giza","passes":1,"open_stock":false,"covered_partner":false,"clear_all":true,"draw":1,"face_down":false},"mode":"solo","time_limit":null,"deals":"any"},"members":[{"id":"solo","status":"seated","colour":0,"bot":null,"wins":0,"points":0}],"host":"solo","locked":true,"hosts_away":[]},{"type":"round_dealt","number":1,"mode":"solo","rules":{"game":"giza","passes":1,"open_stock":false,"covered_partner":false,"clear_all":true,"draw":1,"face_down":false},"cards":"Ks Qc 3d Js 5d Kd 6s 3s 2c Ac Kh 8c Ah 9d 6c 5c 6d Ts Qs 4d 4h 2s Qh 7s 9s 5s As 8h 8d 4c 5h 3c Tc Th 7c 3h 7h 2h Jh Td Jc Qd Kc 2d 8s 6h 9h Jd 9c 7d 4s Ad","deal_number":4,"ranked":false,"daily":null,"starts_at":1798562234640,"ends_at":null,"players":["solo"]},{"type":"shelved","set_aside":false}]');
INSERT INTO "log" VALUES('7c2af4bf620c66970b42fb7f',2,1798562234671,'solo','a8338b8a3ecf',3,'[{"type":"moved","member":"solo","move":"7s+6h","ms":0,"covered":false}]');
INSERT INTO "log" VALUES('7c2af4bf620c66970b42fb7f',3,1798562234679,'solo','24ed63d61ee9',3,'[{"type":"moved","member":"solo","move":"2s+Jd","ms":0,"covered":false}]');
INSERT INTO "log" VALUES('7c2af4bf620c66970b42fb7f',4,1798562234683,'solo','97611bae0487',3,'[{"type":"moved","member":"solo","move":"9h+4s","ms":0,"covered":false}]');
INSERT INTO "log" VALUES('7c2af4bf620c66970b42fb7f',5,1798562234707,'solo','b0eccd30c5bd',3,'[{"type":"undone","member":"solo","moves":1,"ms":0}]');
INSERT INTO "log" VALUES('9ba6de429670730b3a9a636d',1,1798562231357,'solo','w51fWBV6mH9S',3,'[{"type":"snapshot","kind":"solo","settings":{"rules":{"game":"pyramid","passes":3,"open_stock":false,"covered_partner":false,"clear_all":false,"draw":1,"face_down":false},"mode":"solo","time_limit":null,"deals":"any"},"members":[{"id":"solo","status":"seated","colour":0,"bot":null,"wins":0,"points":0}],"host":"solo","locked":true,"hosts_away":[]},{"type":"round_dealt","number":1,"mode":"solo","rules":{"game":"pyramid","passes":3,"open_stock":false,"covered_partner":false,"clear_all":false,"draw":1,"face_down":false},"cards":"Ad 9c Ts 2c 7h Th Jd Jc 5c 4s Js 9h 6s 2d 5s 3s 8d 7c 4c 6c 4d 7s Ac 4h 5h 3d 7d Ks Qh 3c 3h Kd Kc 9d Qd Jh Kh Qc 6d Td Ah 2s Tc As 8h 2h 9s 5d Qs 8s 6h 8c","deal_number":null,"ranked":true,"daily":"2026-12-29","starts_at":1798562231357,"ends_at":1798592400000,"players":["solo"]},{"type":"shelved","set_aside":false}]');
INSERT INTO "log" VALUES('9ba6de429670730b3a9a636d',2,1798562231374,'solo','57636091ad0c',3,'[{"type":"moved","member":"solo","move":"draw","ms":17,"covered":false}]');
INSERT INTO "log" VALUES('9ba6de429670730b3a9a636d',3,1798562231383,'solo','5b017a6f2a32',3,'[{"type":"board_ended","member":"solo","state":"gave_up","ms":26}]');
INSERT INTO "log" VALUES('ae835c1784db0467a97d14ea',1,1798562230100,'solo','ncysnU8hCBDe',3,'[{"type":"snapshot","kind":"solo","settings":{"rules":{"game":"pyramid","passes":3,"open_stock":false,"covered_partner":false,"clear_all":false,"draw":1,"face_down":false},"mode":"solo","time_limit":null,"deals":"any"},"members":[{"id":"solo","status":"seated","colour":0,"bot":null,"wins":0,"points":0}],"host":"solo","locked":true,"hosts_away":[]},{"type":"round_dealt","number":1,"mode":"solo","rules":{"game":"pyramid","passes":3,"open_stock":false,"covered_partner":false,"clear_all":false,"draw":1,"face_down":false},"cards":"5c 8s 7d 2d 6h 9h 6d Ac Jh 2h 8c Ah 7c 8h 6s Qd 4s 7s Kd Jd As Ad 2s 4c Ts 3h Qc 9d 4h Qh 5h Ks 6c 3s Th 5d 5s Tc Td 9c 9s 3c Kh Kc 2c 3d Jc 8d Qs Js 4d 7h","deal_number":9,"ranked":false,"daily":null,"starts_at":1798562230100,"ends_at":null,"players":["solo"]},{"type":"shelved","set_aside":false}]');
INSERT INTO "log" VALUES('ae835c1784db0467a97d14ea',2,1798562230120,'solo','5a5ee19907c4',3,'[{"type":"moved","member":"solo","move":"draw","ms":0,"covered":false}]');
INSERT INTO "log" VALUES('k6r6-68gk-79sx',1,1798562231402,NULL,'ZR4w56130jm8',3,'[{"type":"snapshot","kind":"friends","settings":{"rules":{"game":"pyramid","passes":3,"open_stock":false,"covered_partner":false,"clear_all":false,"draw":1,"face_down":false},"mode":"race","time_limit":300,"deals":"any"},"members":[],"host":null,"locked":false,"hosts_away":["eEFM58_H.bb18cb36a5d99102"]}]');
INSERT INTO "log" VALUES('k6r6-68gk-79sx',2,1798562231413,'eEFM58_H.bb18cb36a5d99102','adeb6db20eac',3,'[{"type":"placed","member":"eEFM58_H.bb18cb36a5d99102","status":"seated","colour":0,"bot":null},{"type":"host_passed","member":"eEFM58_H.bb18cb36a5d99102","hosts_away":[]}]');
INSERT INTO "log" VALUES('k6r6-68gk-79sx',3,1798562231425,'0sF_AWal','8f06e6dbfa52',3,'[{"type":"placed","member":"0sF_AWal","status":"seated","colour":1,"bot":null}]');
INSERT INTO "log" VALUES('k6r6-68gk-79sx',4,1798562231432,'eEFM58_H.bb18cb36a5d99102','dfcefb788a15',3,'[{"type":"snapshot","kind":"friends","settings":{"rules":{"game":"pyramid","passes":3,"open_stock":false,"covered_partner":false,"clear_all":false,"draw":1,"face_down":false},"mode":"race","time_limit":300,"deals":"any"},"members":[{"id":"eEFM58_H.bb18cb36a5d99102","status":"seated","colour":0,"bot":null,"wins":0,"points":0},{"id":"0sF_AWal","status":"seated","colour":1,"bot":null,"wins":0,"points":0}],"host":"eEFM58_H.bb18cb36a5d99102","locked":false,"hosts_away":[]},{"type":"round_dealt","number":1,"mode":"race","rules":{"game":"pyramid","passes":3,"open_stock":false,"covered_partner":false,"clear_all":false,"draw":1,"face_down":false},"cards":"7c Th 5d 3d 2s Ks 6d 4c 9d Jd Qs 5s Td 9c 5h 8h Qd 9s Kd 6c 2h 9h 5c Jh Ah Ac 6h 3c Jc Kc 2c 8s Tc Js 7d 2d 4d Qc 4s 7s 3h 6s Qh 4h 8d Ts 3s 8c 7h Kh As Ad","deal_number":null,"ranked":true,"daily":null,"starts_at":1798562234432,"ends_at":1798562534432,"players":["eEFM58_H.bb18cb36a5d99102","0sF_AWal"]}]');
INSERT INTO "log" VALUES('k6r6-68gk-79sx',5,1798562234436,NULL,'_0FbID5FXbm3',3,'[{"type":"play_began"}]');
INSERT INTO "log" VALUES('k6r6-68gk-79sx',6,1798562234451,'eEFM58_H.bb18cb36a5d99102','09870292fdd0',3,'[{"type":"said","member":"eEFM58_H.bb18cb36a5d99102"}]');
INSERT INTO "log" VALUES('k6r6-68gk-79sx',7,1798562234455,'eEFM58_H.bb18cb36a5d99102','a77b8a307706',3,'[{"type":"moved","member":"eEFM58_H.bb18cb36a5d99102","move":"draw","ms":23,"covered":false}]');
INSERT INTO "log" VALUES('k6r6-68gk-79sx',8,1798562234475,'eEFM58_H.bb18cb36a5d99102','b7a18ba497b4',3,'[{"type":"board_ended","member":"eEFM58_H.bb18cb36a5d99102","state":"gave_up","ms":43}]');
INSERT INTO "log" VALUES('k6r6-68gk-79sx',9,1798562234492,'0sF_AWal','ba752f56037f',3,'[{"type":"said","member":"0sF_AWal"}]');
INSERT INTO "log" VALUES('k6r6-68gk-79sx',10,1798562234503,'0sF_AWal','9712ec41776d',3,'[{"type":"moved","member":"0sF_AWal","move":"draw","ms":71,"covered":false}]');
INSERT INTO "log" VALUES('k6r6-68gk-79sx',11,1798562234511,'0sF_AWal','75faad4847a0',3,'[{"type":"board_ended","member":"0sF_AWal","state":"gave_up","ms":79},{"type":"round_ended","winners":[]}]');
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
INSERT INTO "members" VALUES('0e59770d5515afebc65376d5','solo','b5334c0c0b21dc0bb2615d10e4658fc0','','pharaoh',1,1,1798562229484,NULL);
INSERT INTO "members" VALUES('376326db0cd3c923b6d6f2d2','solo','b5334c0c0b21dc0bb2615d10e4658fc0','','pyramid',0,1,1798562229848,NULL);
INSERT INTO "members" VALUES('74ad35e39af0b04d144a3fef','solo','b5334c0c0b21dc0bb2615d10e4658fc0','','pyramid',0,1,1798562229873,NULL);
INSERT INTO "members" VALUES('7c2af4bf620c66970b42fb7f','solo','b5334c0c0b21dc0bb2615d10e4658fc0','','giza',1,1,1798562234640,NULL);
INSERT INTO "members" VALUES('9ba6de429670730b3a9a636d','solo','b5334c0c0b21dc0bb2615d10e4658fc0','','pyramid/2026-12-29',1,1,1798562231357,NULL);
INSERT INTO "members" VALUES('ae835c1784db0467a97d14ea','solo','b5334c0c0b21dc0bb2615d10e4658fc0','','pyramid',1,1,1798562230100,NULL);
INSERT INTO "members" VALUES('k6r6-68gk-79sx','0sF_AWal','guest-79129ac3f272cf5631cef970b7629bcd','Zoë',NULL,0,3,1798562231425,NULL);
INSERT INTO "members" VALUES('k6r6-68gk-79sx','eEFM58_H.bb18cb36a5d99102','b5334c0c0b21dc0bb2615d10e4658fc0','Keeper',NULL,0,2,1798562231413,NULL);
CREATE TABLE players (
	id TEXT NOT NULL, 
	preferences TEXT NOT NULL, 
	active_at BIGINT NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "players" VALUES('b5334c0c0b21dc0bb2615d10e4658fc0','{"theme":"day","nickname":"Keeper"}',1798562234640);
INSERT INTO "players" VALUES('guest-79129ac3f272cf5631cef970b7629bcd','{"nickname":"Zoë"}',1798562231425);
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
INSERT INTO "results" VALUES('0e59770d5515afebc65376d5','solo',1,1,'solo','pharaoh','',137,'9d44337567382012000d211a',NULL,0,'won',28,28,31,0,0,0,1,1,1798562229484,1798562229627,NULL);
INSERT INTO "results" VALUES('376326db0cd3c923b6d6f2d2','solo',1,1,'solo','pyramid','passes=2',7,'5358e64c0d37c86bb9b465ed',NULL,0,'gave_up',0,28,1,0,0,0,1,1,1798562229848,1798562229867,NULL);
INSERT INTO "results" VALUES('74ad35e39af0b04d144a3fef','solo',1,1,'solo','pyramid','',8,'f25c6e46d514f7d808fccf77',NULL,0,'left',0,28,1,0,0,0,1,1,1798562229873,1798562230108,NULL);
INSERT INTO "results" VALUES('9ba6de429670730b3a9a636d','solo',1,1,'solo','pyramid','',NULL,'56a84d80fb8992f317b3479b','2026-12-29',1,'gave_up',0,28,1,26,0,0,1,1,1798562231357,1798562231383,NULL);
INSERT INTO "results" VALUES('k6r6-68gk-79sx','0sF_AWal',1,4,'race','pyramid','',NULL,'03d36b1988437c3940e2ee38',NULL,1,'gave_up',0,28,1,79,0,0,0,2,1798562234432,1798562234511,NULL);
INSERT INTO "results" VALUES('k6r6-68gk-79sx','eEFM58_H.bb18cb36a5d99102',1,4,'race','pyramid','',NULL,'03d36b1988437c3940e2ee38',NULL,1,'gave_up',0,28,1,43,0,0,0,2,1798562234432,1798562234511,NULL);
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
INSERT INTO "runs" VALUES('b5334c0c0b21dc0bb2615d10e4658fc0','22c0abfd6217ce2c8936724c','pyramid','{}',1275,1,0,'[2]','[["4s+9d","Ks","draw","6c+7s","7c+6s","8s+5d","draw","9c+4h","draw","Qh+Ac","2d+Jc","draw","draw","draw","draw","draw","draw","Td+3s","Js+2s","draw","draw","draw","draw","draw","draw","6h+7h","Kd","draw","draw","8c+5h","draw","draw","Kh","draw","6d+7d","draw","Qs+As","5c+8d","draw","draw","3c+Th","draw","redeal","draw","draw","draw","4d+9s","draw","draw","draw","4c+9h","draw","Jd+2h","draw","draw","Qc+Ad","draw","draw","draw","2c+Jh","Kc","redeal","draw","draw","Qd+Ah"]]',1798562234610);
CREATE TABLE sessions (
	token_hash TEXT NOT NULL, 
	player_id TEXT NOT NULL, 
	created_at BIGINT NOT NULL, 
	PRIMARY KEY (token_hash)
);
INSERT INTO "sessions" VALUES('122e8e27d5bef61f0906c1c593dac8a84bbd2acf645eadca534c117d6954b4d8','b5334c0c0b21dc0bb2615d10e4658fc0',1798562229821);
INSERT INTO "sessions" VALUES('7e5515a723036a5b0ae74411d8456ac754dc0928534b92ba1eaedc33d53f7caa','b5334c0c0b21dc0bb2615d10e4658fc0',1798562230074);
CREATE TABLE tables (
	code TEXT NOT NULL, 
	kind TEXT NOT NULL, 
	snapshot_seq INTEGER NOT NULL, 
	due_at BIGINT, 
	created_at BIGINT NOT NULL, 
	PRIMARY KEY (code)
);
INSERT INTO "tables" VALUES('0e59770d5515afebc65376d5','solo',1,NULL,1798562229484);
INSERT INTO "tables" VALUES('376326db0cd3c923b6d6f2d2','solo',1,NULL,1798562229848);
INSERT INTO "tables" VALUES('74ad35e39af0b04d144a3fef','solo',1,NULL,1798562229873);
INSERT INTO "tables" VALUES('ae835c1784db0467a97d14ea','solo',1,NULL,1798562230100);
INSERT INTO "tables" VALUES('9ba6de429670730b3a9a636d','solo',1,NULL,1798562231357);
INSERT INTO "tables" VALUES('k6r6-68gk-79sx','friends',4,NULL,1798562231402);
INSERT INTO "tables" VALUES('7c2af4bf620c66970b42fb7f','solo',1,NULL,1798562234640);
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
COMMIT;
